package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import io.graflo.spi.Rows;
import io.graflo.table.Column;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows that another module reads from a table or a file, bound to a resource. */
final class RowSource implements RecordSource {
    private static final int CHUNK_ROWS = 2000;

    private final String name;
    private final Rows rows;
    private final Layout layout;
    private final List<String> notes;
    private final Set<String> skipped = new HashSet<>();
    private long read;
    private long limit = Long.MAX_VALUE;
    private boolean exhausted;

    RowSource(String name, Rows rows, ReadRequest request) {
        Input input = request.input();
        this.name = name;
        this.rows = rows;
        Header header = new Header(rows.columns(), request);
        layout = input.bind(header.columns());
        notes = header.notes();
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
    public String name() {
        return name;
    }

    @Override
    public @Nullable Chunk next() {
        List<ListedRecords.Entry> records = new ArrayList<>();
        while (!exhausted && records.size() < CHUNK_ROWS) {
            @Nullable Object[] values = read + records.size() < limit ? rows.next() : null;
            if (values == null) {
                exhausted = true;
            } else {
                records.add(new ListedRecords.Entry(layout.row(values)));
            }
        }
        read += records.size();
        return records.isEmpty() ? null : () -> new ListedRecords(records, 0, skipped);
    }

    @Override
    public Typing typing() {
        return Typing.TYPED;
    }

    @Override
    public List<Column> describe() {
        List<Column> described = rows.describe();
        return IntStream.range(0, described.size())
                .mapToObj(i -> described.get(i).named(layout.columns().get(i)))
                .toList();
    }

    @Override
    public List<FilePart> parts(long bytes) {
        List<FilePart> parts = new ArrayList<>();
        FilePart rest = FilePart.WHOLE;
        for (long start : rows.starts()) {
            if (Feeds.sizeOf(start - rest.start(), layout.columns().size()) >= bytes) {
                parts.add(rest.endingAt(start));
                rest = new FilePart(start, Long.MAX_VALUE, 0, false);
            }
        }
        parts.add(rest);
        return parts;
    }

    @Override
    public void confine(FilePart part) {
        rows.startAt(part.start());
        limit = part.end() - part.start();
    }

    @Override
    public double progress() {
        return rows.size() > 0 ? (double) read / rows.size() : -1;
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
