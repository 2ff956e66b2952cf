package a;

public class First {}
