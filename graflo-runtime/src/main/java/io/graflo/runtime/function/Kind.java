package io.graflo.runtime.function;

/** The kinds of value that a parameter or result of type {@code Object} can be narrowed to. */
public enum Kind {
    NULL,
    BOOLEAN,
    /** As a parameter, also a whole decimal. */
    INTEGER,
    /** A float or a decimal. */
    FLOAT,
    /** As a parameter, also a date, a time or a UUID. */
    STRING,
    /** Any list. */
    LIST,
    /** A list that holds only integers. */
    INTEGERS,
    /** A list that holds only strings. */
    STRINGS,
    MAP
}
