package io.graflo.cli;

import java.io.Serial;

/** The command line is wrong. */
final class UsageException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    UsageException(String message) {
        super(message);
    }
}
