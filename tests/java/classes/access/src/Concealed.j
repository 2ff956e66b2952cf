.class public Concealed
.super java/lang/Object

.method public static call()V
    .limit stack 1
    invokestatic jdk/internal/misc/VM/isBooted()Z
    return
.end method

.method public static array()V
    .limit stack 1
    iconst_1
    anewarray [Lsun/nio/ch/DirectBuffer;
    return
.end method

.method public static exportedByOption()V
    .limit stack 1
    ldc "1.2.3"
    invokestatic sun/security/util/ObjectIdentifier/of(Ljava/lang/String;)Lsun/security/util/ObjectIdentifier;
    return
.end method
