package io.graflo.build.write;

import io.graflo.read.SourceResolver;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.Column;
import io.graflo.spi.Cursors;
import io.graflo.spi.Rows;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.table.ExactRows;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a stored table, with each value of its column's Java type whichever store it comes from. */
public final class StoredRows implements Rows {
    private final TableState table;
    private final Rows rows;

    /** Starts reading. */
    public StoredRows(TableStore store, TableState table) {
        this(table, store.read(table));
    }

    /** Converts some rows that a store has read of that table. */
    public StoredRows(TableState table, Rows rows) {
        this.table = table;
        this.rows = rows;
    }

    /** The table as an input of a resource or a pipeline. */
    public static SourceSplit feed(TableStore store, TableState table) {
        return new SourceSplit() {
            @Override
            public String name() {
                return table.name();
            }

            @Override
            public long size() {
                return SourceResolver.sizeOf(table.rows(), table.columns().size());
            }

            @Override
            public SplitReader open(Input input, Format format) {
                return SourceResolver.bind(new StoredRows(store, table), input);
            }
        };
    }

    /** The rows that are left, as maps. The stream does not close them. */
    public static Stream<Map<String, ?>> maps(Rows rows) {
        Layout layout = new Input(Slots.of(List.of()), Projection.WHOLE, List.of()).bind(rows.columns());
        return Cursors.stream(
                () -> {
                    @Nullable Object[] values = rows.next();
                    return values == null ? null : layout.row(values);
                },
                () -> {});
    }

    @Override
    public List<String> columns() {
        return Column.names(table.columns());
    }

    @Override
    public List<Column> describe() {
        return table.columns();
    }

    @Override
    public List<Long> starts() {
        return rows.starts();
    }

    @Override
    public void startAt(long row) {
        rows.startAt(row);
    }

    @Override
    public void keepJsonSpelling() {
        if (rows instanceof ExactRows exact) {
            exact.readExactly(table.columns().stream().map(Column::type).toList());
        } else {
            rows.keepJsonSpelling();
        }
    }

    @Override
    public boolean skipAllBut(boolean[] read) {
        return rows.skipAllBut(read);
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        @Nullable Object[] values = rows.next();
        for (int i = 0; values != null && i < values.length; i++) {
            Object converted = table.columns().get(i).type().convert(values[i]);
            // What others put into a database, such as a date of 'infinity', stays as it was read.
            if (!(converted instanceof Invalid)) {
                values[i] = converted;
            }
        }
        return values;
    }

    @Override
    public long size() {
        return table.rows();
    }

    @Override
    public void close() {
        rows.close();
    }
}
