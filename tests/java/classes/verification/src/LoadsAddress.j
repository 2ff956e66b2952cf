.class public LoadsAddress
.super java/lang/Object

.method public static run()V
    .limit locals 1
    jsr Subroutine
    return
Subroutine:
    astore_0
    aload_0
    pop
    ret 0
.end method
