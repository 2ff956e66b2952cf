; try { try { 100 / n } finally { n < 0 and 1 throw, 2 leaves, the rest return from a nested subroutine } }
; catch (NullPointerException e) { -1 }
.class public Old
.super java/lang/Object

.method public static run(I)I
    .limit stack 3
    .limit locals 5
Body:
    .line 10
    bipush 100
    iload_0
    idiv
    istore_1
BodyEnd:
    jsr Finally
    iload_1
    ireturn
Abrupt:
    astore_2
    jsr Finally
    aload_2
    athrow
Finally:
    .line 20
    astore_3
    iload_0
    tableswitch 1
        Throw
        Leave
        Nest
        default : Done
Throw:
    aconst_null
    athrow
Nest:
    jsr Inner
    sipush 999
    ireturn
Done:
    iload_0
    ifge Nest
    .line 30
    iload_0
    newarray int
    pop
    goto Nest
Inner:
    astore 4
    ret 3
Caught:
    pop
Leave:
    iload_0
    ineg
    ireturn
    .catch all from Body to BodyEnd using Abrupt
    .catch java/lang/NullPointerException from Body to Caught using Caught
.end method
