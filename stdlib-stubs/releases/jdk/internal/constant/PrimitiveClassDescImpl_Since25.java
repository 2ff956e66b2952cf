package jdk.internal.constant;

/** Only a name for the class, which JDK 17 lacks. */
class PrimitiveClassDescImpl_Since25 {}
