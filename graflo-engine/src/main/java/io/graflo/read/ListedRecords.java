package io.graflo.read;

import io.graflo.spi.source.RecordCursor;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Records that are in memory already. */
final class ListedRecords implements RecordCursor {
    /** What the methods of {@link RecordCursor} give for one record. */
    record Entry(@Nullable Map<String, ?> record, @Nullable Object whole, long line, String fault) {

        Entry(Map<String, ?> row) {
            this(row, row, 0, "");
        }
    }

    private final List<Entry> entries;
    private final long lines;
    private final Set<String> skipped;
    private int index = -1;

    ListedRecords(List<Entry> entries, long lines) {
        this(entries, lines, Set.of());
    }

    /** The skipped fields were not read, so a whole record leaves them out rather than show them as null. */
    ListedRecords(List<Entry> entries, long lines, Set<String> skipped) {
        this.skipped = skipped;
        this.entries = entries;
        this.lines = lines;
    }

    @Override
    public boolean next() {
        return ++index < entries.size();
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return entries.get(index).record();
    }

    @Override
    public String fault() {
        return entries.get(index).fault();
    }

    @Override
    public @Nullable Object whole() {
        Object whole = entries.get(index).whole();
        if (skipped.isEmpty() || !(whole instanceof Map<?, ?> fields)) {
            return whole;
        }
        Map<Object, @Nullable Object> read = new LinkedHashMap<>(fields);
        read.keySet().removeAll(skipped);
        return read;
    }

    @Override
    public long line() {
        return entries.get(index).line();
    }

    @Override
    public long lines() {
        return lines;
    }
}
