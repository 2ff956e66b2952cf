package b;

public class Second {}
