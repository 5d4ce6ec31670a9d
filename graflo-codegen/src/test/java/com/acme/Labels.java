package com.acme;

import java.time.LocalDate;
import java.util.UUID;

/** Overloads that nothing chooses between when the type of a field is not known. */
public final class Labels {
    private Labels() {}

    public static String label(LocalDate day) {
        return "day " + day;
    }

    public static String label(UUID id) {
        return "id " + id;
    }
}
