; One method is unsound, so none may run.
.class public Broken
.super java/lang/Object
.field public static count I

.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method public static harmless()I
    iconst_1
    ireturn
.end method

.method public static forge()Ljava/lang/Object;
    iconst_1
    areturn
.end method
