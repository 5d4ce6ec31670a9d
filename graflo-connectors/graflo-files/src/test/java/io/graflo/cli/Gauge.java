package io.graflo.cli;

/** A user's function that fails in the way that its input names. */
public final class Gauge {
    private Gauge() {}

    private static final class Calibration {
        static final long OFFSET = Long.parseLong("unset");

        private Calibration() {}
    }

    /** The number in the text. */
    public static long read(String value) throws InterruptedException {
        return switch (value) {
            case "assert" -> throw new AssertionError("no gauge");
            case "recurse" -> read(value) + 1;
            case "initialize" -> Calibration.OFFSET;
            case "interrupted" -> throw new InterruptedException();
            case "flag" -> {
                Thread.currentThread().interrupt();
                yield 0;
            }
            default -> Long.parseLong(value);
        };
    }
}
