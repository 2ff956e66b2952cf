.class public WrongConstant
.super java/lang/Object

.method public static run()V
    .limit stack 1
    invokestatic java/util/List/of()Ljava/util/List;
    return
.end method
