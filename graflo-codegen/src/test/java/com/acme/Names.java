package com.acme;

import io.graflo.runtime.Default;
import java.util.Optional;

/** The functions that docs/own-functions.md shows. */
public final class Names {
    private Names() {}

    public record Parts(String first, String last) {}

    public static String joinName(String first, String last, @Default(" ") String sep) {
        return first + sep + last;
    }

    public static Optional<Parts> splitName(String full) {
        int space = full.indexOf(' ');
        return space < 0
                ? Optional.empty()
                : Optional.of(new Parts(full.substring(0, space), full.substring(space + 1)));
    }

    public static int age(int born, int year) {
        return year - born;
    }
}
