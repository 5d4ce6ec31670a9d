package com.acme;

public final class Names {
    public static String tidy(String text) {
        return text.strip();
    }
}
