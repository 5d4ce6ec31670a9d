package io.graflo.spool;

import io.graflo.table.Cells;
import io.graflo.table.Column;
import io.graflo.table.TableData;
import java.util.ArrayList;
import java.util.List;

/** Offers places of blocks to a store, as rows. Where groups end depends on the blocks alone. */
public final class Groups {
    private static final int MAX_ROWS = 120_000;
    private static final long MAX_BYTES = 32 << 20;

    private Groups() {}

    /** Places that hold rows. */
    public static TableData rows(List<Block.Selection> selections, List<Column> columns) {
        return of(selections, columns, false);
    }

    /** Places that hold marks. */
    public static TableData marks(List<Block.Selection> selections, List<Column> columns) {
        return of(selections, columns, true);
    }

    private static TableData of(List<Block.Selection> selections, List<Column> columns, boolean marks) {
        List<TableData.Group> groups = new ArrayList<>();
        List<Block.Selection> parts = new ArrayList<>();
        int rows = 0;
        long bytes = 0;
        for (Block.Selection part : selections) {
            int kept = part.size();
            if (kept > 0) {
                parts.add(kept == part.block().size() ? new Block.Selection(part.block(), null) : part);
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

    private record Group(List<Block.Selection> parts, int rows, boolean marks) implements TableData.Group {
        @Override
        public Cells cells(Column column) {
            return new SpooledCells(parts, marks ? Block.markColumn(column.name()) : column.name(), column.type());
        }
    }
}
