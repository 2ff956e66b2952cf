package library;

/** On the class path, in a package that a module has. */
public class Hidden {}
