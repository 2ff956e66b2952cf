module unused {}
