package parts;

public class Part {}
