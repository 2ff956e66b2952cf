.class public abstract Implementer
.super java/lang/Object
.implements sun/nio/ch/DirectBuffer
