package b;

public class First {}
