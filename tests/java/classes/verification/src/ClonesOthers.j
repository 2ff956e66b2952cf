.class public ClonesOthers
.super java/lang/Object

.method public static run()V
    .limit stack 1
    ldc "text"
    invokevirtual java/lang/Object/clone()Ljava/lang/Object;
    return
.end method
