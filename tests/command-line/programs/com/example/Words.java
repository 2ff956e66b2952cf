package com.example;

class Words {
    static String greeting() {
        return "hello";
    }
}
