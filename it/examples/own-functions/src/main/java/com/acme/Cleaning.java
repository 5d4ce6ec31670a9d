package com.acme;

import java.util.Locale;

/** The functions that the manifest calls. */
public final class Cleaning {
    private Cleaning() {}

    /** Its components fill a call's outputs, in order. */
    public record Tag(String site, int number) {}

    /** Reads a machine's tag, such as {@code lyon-007}. */
    public static Tag splitTag(String tag) {
        int dash = tag.lastIndexOf('-');
        if (dash < 0) {
            throw new IllegalArgumentException("a tag looks like lyon-007");
        }
        return new Tag(tag.substring(0, dash).toUpperCase(Locale.ROOT), Integer.parseInt(tag.substring(dash + 1)));
    }

    /** The temperature in Celsius, rounded to that many digits. */
    public static double toCelsius(double fahrenheit, int digits) {
        double scale = Math.pow(10, digits);
        return Math.round((fahrenheit - 32) / 1.8 * scale) / scale;
    }
}
