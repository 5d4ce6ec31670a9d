package com.acme;

public final class Own {
    public static String twice(String text) {
        return text + text;
    }
}
