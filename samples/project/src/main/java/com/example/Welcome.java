package com.example;

/** Greets whoever is named. The folder builds it with CMake, Maven or Gradle. */
public class Welcome {
    public static void main(String[] arguments) {
        System.out.println("Welcome, " + (arguments.length > 0 ? arguments[0] : "stranger") + "!");
    }
}
