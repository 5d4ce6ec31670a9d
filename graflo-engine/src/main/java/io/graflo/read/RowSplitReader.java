package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ListedRecords;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that another module reads from a table or a file, bound to a resource. */
final class RowSplitReader implements SplitReader {

    private final Rows rows;
    private final Layout layout;
    private final List<String> notes;
    private final Set<String> skipped = new HashSet<>();
    private final Set<String> absent;

    /** The position of the column whose equal values make rows one change, or -1. */
    private final int changeColumn;

    private @Nullable Object change;
    private long read;
    private long limit = Long.MAX_VALUE;
    private boolean exhausted;

    RowSplitReader(Rows rows, ReadRequest request, int changeColumn) {
        this.changeColumn = changeColumn;
        Input input = request.input();
        this.rows = rows;
        ColumnMatcher header = new ColumnMatcher(rows.columns(), request);
        layout = input.bind(header.columns());
        notes = header.notes();
        absent = header.absent();
        boolean[] wanted = new boolean[header.columns().size()];
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = input.read(header.columns().get(i)) != null;
        }
        if (rows.skipAllBut(wanted)) {
            for (int i = 0; i < wanted.length; i++) {
                if (!wanted[i]) {
                    skipped.add(header.columns().get(i));
                }
            }
        }
    }

    @Override
    public @Nullable InputChunk next() {
        List<SourceRecord> records = new ArrayList<>();
        BitSet continuing = new BitSet();
        BitSet undated = new BitSet();
        while (!exhausted && records.size() < ListedRecords.CHUNK_SIZE) {
            @Nullable Object[] values = read + records.size() < limit ? rows.next() : null;
            if (values == null) {
                exhausted = true;
            } else {
                if (changeColumn >= 0) {
                    continuing.set(
                            records.size(), read + records.size() > 0 && Objects.equals(change, values[changeColumn]));
                    change = values[changeColumn];
                    undated.set(records.size(), change == null);
                }
                records.add(SourceRecord.of(layout.row(values), 0));
            }
        }
        read += records.size();
        return records.isEmpty()
                ? null
                : () -> new ListedRecords(records, 0) {
                    @Override
                    public boolean continuesChange() {
                        return continuing.get(index());
                    }

                    @Override
                    public boolean isUndated() {
                        return undated.get(index());
                    }

                    /** Skipped fields were not read, so they are left out rather than shown as null. */
                    @Override
                    public Object whole() {
                        Map<String, ?> fields = new LinkedHashMap<>(Objects.requireNonNull(record()));
                        fields.keySet().removeAll(skipped);
                        return fields;
                    }
                };
    }

    @Override
    public ValueTyping typing() {
        return ValueTyping.TYPED;
    }

    @Override
    public List<Column> describe() {
        List<Column> described = rows.describe();
        return IntStream.range(0, described.size())
                .mapToObj(i -> described.get(i).named(layout.columns().get(i)))
                .toList();
    }

    @Override
    public List<SplitRange> parts(long bytes) {
        List<SplitRange> parts = new ArrayList<>();
        SplitRange rest = SplitRange.WHOLE;
        for (long start : rows.starts()) {
            if (SourceResolver.sizeOf(start - rest.start(), layout.columns().size()) >= bytes) {
                parts.add(rest.endingAt(start));
                rest = new SplitRange(start, Long.MAX_VALUE, 0, false);
            }
        }
        parts.add(rest);
        return parts;
    }

    @Override
    public void confine(SplitRange part) {
        rows.startAt(part.start());
        limit = part.end() - part.start();
    }

    @Override
    public double progress() {
        return rows.size() > 0 ? (double) read / rows.size() : -1;
    }

    @Override
    public Set<String> absent() {
        return absent;
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public void close() {
        rows.close();
    }
}
