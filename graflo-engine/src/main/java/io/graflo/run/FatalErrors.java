package io.graflo.run;

import io.graflo.spi.RunStoppedException;
import java.io.Serial;

/** Stops a run, naming the record, when the work on it ends in an {@link Error} or its thread is interrupted. */
public final class FatalErrors {
    /** Leaves the work on a record. It is an error so that it is caught where those are, and nowhere before. */
    private static final class Interrupted extends Error {
        @Serial
        private static final long serialVersionUID = 1L;
    }

    /** Memory ran out at a record, which may well not be the cause. The command knows what else to try. */
    private static final class OutOfMemoryAtRecord extends OutOfMemoryError {
        @Serial
        private static final long serialVersionUID = 1L;

        OutOfMemoryAtRecord(String place, Error cause) {
            super(place);
            initCause(cause);
        }
    }

    private FatalErrors() {}

    /**
     * Throws an error if the thread is interrupted. That clears the flag, under which the error file could not be
     * written and the target not rolled back.
     */
    public static void checkInterrupt() {
        if (Thread.interrupted()) {
            throw new Interrupted();
        }
    }

    static boolean isInterrupt(Error error) {
        return error instanceof Interrupted;
    }

    /**
     * What stops the run for an error that was caught at that place, such as {@code a.csv:7}.
     *
     * @throws OutOfMemoryError if it is one, for {@link #outOfMemory}
     */
    public static RunStoppedException stop(String place, Error error) {
        if (isInterrupt(error)) {
            return new RunStoppedException(
                    place + ": the run was interrupted while it worked on this record", new InterruptedException());
        }
        if (error instanceof OutOfMemoryError) {
            throw new OutOfMemoryAtRecord(place, error);
        }
        return new RunStoppedException(place + ": the run stopped at this record: " + withCause(error), error);
    }

    /** What stops a command that ran out of memory, with the record if it is known, and the ways out. */
    public static RunStoppedException outOfMemory(OutOfMemoryError error, String ways) {
        return new RunStoppedException(
                (error instanceof OutOfMemoryAtRecord ? error.getMessage() + ": " : "") + "out of memory in a heap of "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MB: " + ways,
                error);
    }

    /** What a user's method threw, and the line of the user's code that it came from, in one line. */
    public static String describe(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null || !frame.getModuleName().startsWith("java.")) {
                return thrown + " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return thrown.toString();
    }

    /** The error with its cause, as of a static initializer. */
    private static String withCause(Error error) {
        Throwable cause = error.getCause();
        return cause == null ? describe(error) : error + ", caused by " + describe(cause);
    }
}
