package io.graflo.spi.source;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A cursor over records that are in memory already. */
public class ListedRecords implements RecordCursor {
    /** How many records make a chunk. */
    public static final int CHUNK_SIZE = 2000;

    private final List<SourceRecord> records;
    private final long lines;
    private int index = -1;

    /** The lines of the next chunk count on from {@code lines}. */
    public ListedRecords(List<SourceRecord> records, long lines) {
        this.records = records;
        this.lines = lines;
    }

    /** The position of the current record in the list. */
    protected final int index() {
        return index;
    }

    @Override
    public boolean next() {
        return ++index < records.size();
    }

    @Override
    public @Nullable Map<String, ?> record() {
        return records.get(index).fields();
    }

    @Override
    public String fault() {
        return records.get(index).fault();
    }

    @Override
    public @Nullable Object whole() {
        return records.get(index).whole();
    }

    @Override
    public long line() {
        return records.get(index).line();
    }

    @Override
    public long lines() {
        return lines;
    }
}
