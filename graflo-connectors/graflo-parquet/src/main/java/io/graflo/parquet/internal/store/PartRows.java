package io.graflo.parquet.internal.store;

import io.graflo.parquet.internal.read.ParquetFormat;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a table's files, one file after the other. */
final class PartRows implements Rows {
    private final List<String> columns;
    private final Iterator<Path> files;
    private @Nullable Rows current;
    private boolean @Nullable [] read;
    private boolean keepsJsonSpelling;
    private long skipped;
    private long left = Long.MAX_VALUE;

    PartRows(List<String> columns, List<Path> files) {
        this.columns = columns;
        this.files = files.iterator();
    }

    /** That many rows of one file, from the start of a row group. */
    PartRows(List<String> columns, Path file, long start, long rows) {
        this(columns, List.of(file));
        skipped = start;
        left = rows;
    }

    @Override
    public List<String> columns() {
        return columns;
    }

    @Override
    public List<Long> starts() {
        List<Long> starts = new ArrayList<>();
        for (long before = 0; files.hasNext(); ) {
            Rows rows = open(files.next());
            if (before > 0) {
                starts.add(before);
            }
            for (long start : rows.starts()) {
                starts.add(before + start);
            }
            before += rows.size();
        }
        return starts;
    }

    @Override
    public void startAt(long row) {
        for (long before = row; before > 0; ) {
            Rows rows = open(files.next());
            rows.startAt(Math.min(before, rows.size()));
            before -= rows.size();
        }
    }

    @Override
    public void keepJsonSpelling() {
        keepsJsonSpelling = true;
    }

    @Override
    public boolean skipAllBut(boolean[] wanted) {
        read = wanted.clone();
        return true;
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        if (left-- <= 0) {
            return null;
        }
        @Nullable Object[] row = current == null ? null : current.next();
        while (row == null && files.hasNext()) {
            row = open(files.next()).next();
        }
        return row;
    }

    private Rows open(Path file) {
        close();
        Rows rows;
        try {
            rows = new ParquetFormat().open(file);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + file, e);
        }
        current = rows;
        if (!rows.columns().equals(columns)) {
            throw new RunStoppedException(
                    file
                            + " has other columns than its dataset; remove it, or build with --full, which discards every stored row");
        }
        if (keepsJsonSpelling) {
            rows.keepJsonSpelling();
        }
        if (read != null) {
            rows.skipAllBut(read);
        }
        rows.startAt(skipped);
        return rows;
    }

    @Override
    public void close() {
        if (current != null) {
            current.close();
            current = null;
        }
    }
}
