.class public OwnParent
.super OwnParent
