package io.graflo.runtime.dataset;

import java.io.Serial;

/** Two names of the source end as one column, in one row or in two; or it has too many to tell. The run stops. */
public final class NameClashException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    /** The clash of two source names, which the message gives in alphabetical order. */
    public NameClashException(String column, String one, String other) {
        super(one.compareTo(other) > 0 ? message(column, other, one) : message(column, one, other));
    }

    NameClashException(String message) {
        super(message);
    }

    private static String message(String column, String first, String second) {
        return first + " and " + second + " both become the column '" + column + "'; exclude or rename one of them";
    }
}
