package io.graflo.spi.source;

/** How much a source's values say of their types, which decides what is learned from them. */
public enum ValueTyping {
    /** Every value is text, which may spell a number, a truth value, a date or a timestamp. */
    TEXT,
    /** Text may spell a date or a timestamp, and a float was written as a decimal. */
    JSON,
    /** Each value is what it is. */
    TYPED
}
