package io.graflo.spi;

import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** A run cannot go on. The message is written for the user, and is printed without a stack trace. */
public final class RunStoppedException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    /** Stops the run for that reason. */
    public RunStoppedException(String message) {
        super(message);
    }

    /** Stops the run for that reason, which already says what matters of the cause. */
    public RunStoppedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
