package com.example;

/** Inherits its main method. */
public class Heir extends Greeter {}
