package io.graflo.testing;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** Functions of the test manifests that depend on a service. While it is down, each fails on rows with its own word. */
public final class Outage {
    public static final AtomicBoolean DOWN = new AtomicBoolean();

    /** What {@link #stamp} gives. */
    public static final AtomicLong CLOCK = new AtomicLong();

    private Outage() {}

    private static void failIf(boolean affected) {
        if (affected && DOWN.get()) {
            throw new IllegalStateException("the service is down");
        }
    }

    public static long number(long n, String v) {
        failIf(v.equals("garbled"));
        return n;
    }

    public static long time(long at, String v) {
        failIf(v.equals("undated"));
        return at;
    }

    public static String stamp(String v) {
        return "run " + CLOCK.get();
    }

    public static String fragileStamp(String v) {
        failIf(true);
        return stamp(v);
    }

    public static List<Map<String, Object>> pass(List<Map<String, Object>> rows) {
        failIf(rows.stream().anyMatch(row -> "frail".equals(row.get("v"))));
        return rows;
    }

    public static List<Map<String, Object>> stampAll(List<Map<String, Object>> rows) {
        rows.forEach(row -> row.put("stamp", stamp("")));
        return pass(rows);
    }
}
