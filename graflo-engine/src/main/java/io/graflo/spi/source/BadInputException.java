package io.graflo.spi.source;

import io.graflo.runtime.binding.Format.Setting;
import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** Input that cannot be read on. Whoever knows where the chunk starts turns this into a message with file and line. */
public final class BadInputException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final long line;
    private final transient @Nullable Setting advice;

    /** A fault on that line of the chunk, counted from 1; 0 stands for no line. */
    public BadInputException(long line, String message) {
        this(line, message, null);
    }

    /** A fault that a key of {@code format} would probably settle, which the message names too. */
    public BadInputException(long line, String message, @Nullable Setting advice) {
        super(message);
        this.line = line;
        this.advice = advice;
    }

    /** The key of {@code format} to try, with its possible values, of which the first is the likeliest; or null. */
    public @Nullable Setting advice() {
        return advice;
    }

    /** The line within the chunk, or 0. */
    public long line() {
        return line;
    }
}
