; Whether the class is a Number cannot be told without it.
.class public NeedsMissing
.super java/lang/Object

.method public static run()V
    return
.end method

.method public static pass(Lno/Such;)Ljava/lang/Number;
    aload_0
    areturn
.end method
