package io.graflo.build.stage;

/** Describes what a user's method threw. */
public final class ExceptionText {
    private ExceptionText() {}

    /** The exception and the line of the user's code that it came from, in one line. */
    public static String describe(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getModuleName() == null || !frame.getModuleName().startsWith("java.")) {
                return thrown + " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return thrown.toString();
    }
}
