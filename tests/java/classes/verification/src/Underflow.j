.class public Underflow
.super java/lang/Object

.method public static run()V
    pop
    return
.end method
