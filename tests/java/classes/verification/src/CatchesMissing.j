.class public CatchesMissing
.super java/lang/Object

.method public static run()V
    .catch no/Such from Start to End using End
Start:
    return
End:
    return
.end method
