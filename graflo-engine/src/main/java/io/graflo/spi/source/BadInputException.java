package io.graflo.spi.source;

import java.io.Serial;

/** Input that cannot be read on. Whoever knows where the chunk starts turns this into a message with file and line. */
public final class BadInputException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final long line;

    /** A fault on that line of the chunk, counted from 1; 0 stands for no line. */
    public BadInputException(long line, String message) {
        super(message);
        this.line = line;
    }

    /** The line within the chunk, or 0. */
    public long line() {
        return line;
    }
}
