/* A comment may come before the package declaration; even one that says
package org.decoy;
*/
package com.example;

public class Greeter {
    public static void main(String[] arguments) {
        System.out.println(Words.greeting() + " " + String.join(",", arguments));
    }
}
