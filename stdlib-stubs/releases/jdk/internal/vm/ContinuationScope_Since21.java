package jdk.internal.vm;

/** Only gives javac the name. */
class ContinuationScope_Since21 {}
