package com.acme.shared;

public final class Text {
    public static String suffixed(String text, String suffix) {
        return text + suffix;
    }
}
