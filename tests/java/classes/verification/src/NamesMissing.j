; Nothing here makes verification load the class.
.class public NamesMissing
.super java/lang/Object

.method public static run()V
    return
.end method

.method public static pass(Lno/Such;)Ljava/lang/Object;
    aload_0
    invokevirtual no/Such/touch()V
    aload_0
    areturn
.end method
