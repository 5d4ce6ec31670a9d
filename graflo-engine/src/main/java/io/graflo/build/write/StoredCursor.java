package io.graflo.build.write;

import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import org.jspecify.annotations.Nullable;

/** Finds where a run goes on from. The cursor is the highest value among the stored rows, so it never outlives them. */
final class StoredCursor {
    private StoredCursor() {}

    static ResumePoint start(TableDestination destination, TableStore store) {
        TableState table = destination.previous();
        ResumePoint stored = table.bookmark();
        String name = destination.write().cursor();
        if (destination.replaces()) {
            return ResumePoint.NONE;
        }
        Column column = name == null ? null : Column.find(table.columns(), name);
        if (column == null || table.rows() == 0) {
            return stored.withCursor(null, null, null);
        }
        CursorValue noted = column.name().equals(stored.cursorColumn()) ? CursorValue.parse(stored.cursor()) : null;
        CursorValue highest = noted != null && !store.merges() ? noted : highest(destination, store, column);
        boolean agrees = noted != null && highest != null && noted.compareTo(highest) == 0;
        return stored.withCursor(name, highest == null ? null : highest.text(), agrees ? stored.window() : null);
    }

    private static @Nullable CursorValue highest(TableDestination destination, TableStore store, Column column) {
        TableState table = destination.previous();
        int position = table.columns().indexOf(column);
        boolean textual = ColumnPlanner.isTextCursor(destination.output());
        CursorValue highest = null;
        try (Rows rows = new StoredRows(table, store.readHighest(table, column))) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                CursorValue own = row[position] == null ? null : CursorValue.of(row[position]);
                // A stray "n/a" that someone stored is no maximum, and the run stops at the first that arrives.
                highest = own != null && (textual || !own.isText()) ? CursorValue.max(highest, own) : highest;
            }
        }
        return highest;
    }
}
