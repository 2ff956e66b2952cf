.class public LosesAddress
.super java/lang/Object

.method public static run()V
    .limit locals 1
    jsr Subroutine
    return
Subroutine:
    astore_0
    aconst_null
    astore_0
    ret 0
.end method
