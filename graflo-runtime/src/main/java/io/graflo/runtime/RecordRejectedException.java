package io.graflo.runtime;

import java.io.Serial;

/** A record yields nothing. Bad data is expected, so this has no stack trace; a function's own exception is its cause. */
public final class RecordRejectedException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private final Failure failure;

    /** Rejects a record for that reason. */
    public RecordRejectedException(Failure failure) {
        super(null, failure.exception(), false, false);
        this.failure = failure;
    }

    /** Why the record was rejected. */
    public Failure failure() {
        return failure;
    }

    @Override
    public String getMessage() {
        return failure.toString();
    }
}
