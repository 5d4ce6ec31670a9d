package io.graflo.build.spool;

import io.graflo.run.WorkerPool;
import io.graflo.spi.Column;
import io.graflo.spi.table.ColumnCells;
import io.graflo.spi.table.TableData;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Offers places of blocks to a store, as rows. Where groups end depends on the blocks alone. */
public final class RowGroups {
    private static final int MAX_ROWS = 120_000;
    private static final long MAX_BYTES = 32 << 20;

    private RowGroups() {}

    /** Places that hold rows. */
    public static TableData rows(List<SpoolBlock.Selection> selections, List<Column> columns) {
        return of(selections, columns, false);
    }

    /** Places that hold marks. */
    public static TableData marks(List<SpoolBlock.Selection> selections, List<Column> columns) {
        return of(selections, columns, true);
    }

    /** The same rows, of which the workers map only as many groups at once as the heap has room for. */
    public static TableData onWorkers(TableData data, WorkerPool workers) {
        return new TableData(data.columns(), data.groups(), new TableData.GroupMapper() {
            @Override
            public <R> void map(
                    List<TableData.Group> groups, Function<TableData.Group, R> function, Consumer<R> results) {
                workers.inOrder(groups, 3 * MAX_BYTES, function, results);
            }
        });
    }

    private static TableData of(List<SpoolBlock.Selection> selections, List<Column> columns, boolean marks) {
        List<TableData.Group> groups = new ArrayList<>();
        List<SpoolBlock.Selection> parts = new ArrayList<>();
        int rows = 0;
        long bytes = 0;
        for (SpoolBlock.Selection part : selections) {
            int kept = part.size();
            if (kept > 0) {
                parts.add(kept == part.block().size() ? new SpoolBlock.Selection(part.block(), null) : part);
                rows += kept;
                bytes += (long) part.block().bytes() * kept / part.block().size();
            }
            if (rows >= MAX_ROWS || bytes >= MAX_BYTES) {
                groups.add(new Group(List.copyOf(parts), rows, marks));
                parts.clear();
                rows = 0;
                bytes = 0;
            }
        }
        if (rows > 0) {
            groups.add(new Group(parts, rows, marks));
        }
        return new TableData(columns, groups);
    }

    private record Group(List<SpoolBlock.Selection> parts, int rows, boolean marks) implements TableData.Group {
        @Override
        public ColumnCells cells(Column column) {
            return new SpooledCells(parts, marks ? SpoolBlock.markColumn(column.name()) : column.name(), column.type());
        }
    }
}
