package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import org.jspecify.annotations.Nullable;

/** Learns the type that {@code build} would give a column, and keeps none of its values. */
public final class ColumnLearner {
    private final ColumnWriter writer;

    /** Learns from a source that types its values, and writes its numbers, in that way. */
    public ColumnLearner(ValueTyping typing, @Nullable NumberStyle numbers) {
        writer = new ColumnWriter(new JsonBuffer(), typing, numbers, null);
    }

    /** Takes one more value into account. */
    public void see(Object value) {
        writer.write(0, value);
        writer.out.truncate(0);
    }

    /** What the values so far have been. */
    public ColumnProfile profile() {
        return writer.profile();
    }
}
