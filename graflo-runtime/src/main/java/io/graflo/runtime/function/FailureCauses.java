package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;

/** The failures that several functions share. */
final class FailureCauses {
    static final Invalid NOT_TEXT = new Invalid("expected text");
    static final Invalid NOT_A_NUMBER = new Invalid("expected a number");
    static final Invalid NOT_AN_INTEGER = new Invalid("expected an integer");
    static final Invalid NOT_A_BOOLEAN = new Invalid("expected true or false for the option");
    static final Invalid NOT_TEXTS = new Invalid("expected a list of text");
    static final Invalid NO_ITEMS = new Invalid("expected text, a list or a map");
    static final Invalid NOT_FINITE = new Invalid("not a finite number");
    static final Invalid TOO_WIDE = new Invalid("the integer does not fit 64 bits");
    static final Invalid EMPTY_SEPARATOR = new Invalid("the separator is empty");

    private FailureCauses() {}
}
