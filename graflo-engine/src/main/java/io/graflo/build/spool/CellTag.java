package io.graflo.build.spool;

/**
 * The first byte of a spooled value: its kind, and flags for what follows. A decimal's scale comes first, in one byte.
 * A value that was read from text has that text too, in case its column ends as text.
 */
final class CellTag {
    static final int NULL = 0;
    static final int BOOLEAN = 1;
    static final int INTEGER = 2;
    static final int FLOAT = 3;
    static final int DECIMAL = 4;
    static final int LONG_DECIMAL = 5;
    static final int TEXT = 6;
    static final int JSON = 7;
    static final int DATE = 8;
    static final int TIMESTAMP = 9;
    static final int LOCAL_TIMESTAMP = 10;
    static final int KIND = 0x0f;

    /** Eight bytes follow. */
    static final int HAS_NUMBER = 0x10;

    /** Then UTF-8 follows, after its length. */
    static final int HAS_TEXT = 0x20;

    private CellTag() {}
}
