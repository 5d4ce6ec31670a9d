package io.graflo.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** Takes the place of the JDK's logging in tests, so that runs print nothing and a test can read what its own logged. */
public final class RecordedLog extends System.LoggerFinder {
    private static final ThreadLocal<List<String>> LINES = new ThreadLocal<>();

    /** What this thread logs meanwhile, each line with its logger and level. */
    public static List<String> of(Runnable work) {
        List<String> lines = new ArrayList<>();
        LINES.set(lines);
        try {
            work.run();
            return lines;
        } finally {
            LINES.remove();
        }
    }

    @Override
    public System.Logger getLogger(String name, Module module) {
        return new System.Logger() {
            @Override
            public String getName() {
                return name;
            }

            @Override
            public boolean isLoggable(Level level) {
                return LINES.get() != null;
            }

            @Override
            public void log(Level level, @Nullable ResourceBundle bundle, String text, @Nullable Throwable thrown) {
                if (isLoggable(level)) {
                    LINES.get().add(name + " " + level + " " + text);
                }
            }

            @Override
            public void log(Level level, @Nullable ResourceBundle bundle, String text, Object @Nullable ... values) {
                log(level, bundle, text, (Throwable) null);
            }
        };
    }
}
