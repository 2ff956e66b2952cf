.class public Handmade
.super java/lang/Object
.implements Main$Odd

.method public <init>()V
    aload_0
    invokespecial java/lang/Object/<init>()V
    return
.end method

.method public flag(I)Z
    .limit locals 2
    iload_1
    ireturn
.end method

.method public synchronized small(I)B
    .limit locals 2
    iload_1
    ireturn
.end method

.method public letter(I)C
    .limit locals 400
    iload_1
    istore 399
    iinc 399 -300
    iload 399
    ireturn
.end method

; Variable 2 is a reference on one path and a bad address on the other, and the operands are mixed.
.method public reuse(Z)Ljava/lang/Object;
    .limit locals 4
    .limit stack 6
    iload_1
    ifeq Number
    ldc "text"
    astore_2
    goto Merged
Number:
    ldc2_w 4294967304
    lstore_2
Merged:
    iload_1
    iload_1
    invokestatic java/lang/String/valueOf(I)Ljava/lang/String;
    swap
    ldc2_w 4294967304
    dup2_x2
    invokestatic Main/collect()V
    pop2
    pop
    areturn
.end method

.method public relay(DDDDDDDDFJIIIILjava/lang/String;)D
    .limit locals 25
    .limit stack 24
    dload 1
    dload 3
    dload 5
    dload 7
    dload 9
    dload 11
    dload 13
    dload 15
    fload 17
    lload 18
    iload 20
    iload 21
    iload 22
    iload 23
    aload 24
    invokestatic Main/receive(DDDDDDDDFJIIIILjava/lang/String;)D
    dreturn
.end method

; The receiver does not implement the interface.
.method public unreachable()V
    aload_0
    invokeinterface java/lang/Runnable/run()V 1
    return
.end method
