package io.graflo.singer;

import io.graflo.read.Records;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Records that a tap sent. Their lines count from the start of its output. */
final class TapRecords implements Records {
    record Entry(Map<String, ?> record, long line, @Nullable Long version) {}

    private final List<Entry> entries;
    private int index = -1;

    TapRecords(List<Entry> entries) {
        this.entries = entries;
    }

    @Override
    public boolean next() {
        return ++index < entries.size();
    }

    @Override
    public Map<String, ?> record() {
        return entries.get(index).record();
    }

    @Override
    public @Nullable Long version() {
        return entries.get(index).version();
    }

    @Override
    public String fault() {
        return "";
    }

    @Override
    public Object whole() {
        return record();
    }

    @Override
    public long line() {
        return entries.get(index).line();
    }

    @Override
    public long lines() {
        return 0;
    }
}
