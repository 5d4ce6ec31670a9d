package com.acme;

public final class Fixtures {
    public static String marked(String text) {
        return "test:" + text;
    }
}
