package io.graflo.runtime.function;

/** The kinds of value that a parameter or result of type {@code Object} can be narrowed to. */
public enum Kind {
    NULL,
    BOOLEAN,
    INTEGER,
    FLOAT,
    STRING,
    /** Any list. */
    LIST,
    /** A list that holds only integers. */
    INTEGERS,
    /** A list that holds only strings. */
    STRINGS,
    MAP
}
