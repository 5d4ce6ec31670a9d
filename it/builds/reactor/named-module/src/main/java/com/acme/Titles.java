package com.acme;

import io.graflo.runtime.Default;

public final class Titles {
    private Titles() {}

    public static String quoted(String title, @Default("x") String mark) {
        return mark + title + mark;
    }
}
