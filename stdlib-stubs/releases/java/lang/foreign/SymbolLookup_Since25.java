package java.lang.foreign;

/** Only gives javac the name. */
public interface SymbolLookup_Since25 {}
