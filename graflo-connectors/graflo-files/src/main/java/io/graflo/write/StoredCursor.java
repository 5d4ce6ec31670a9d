package io.graflo.write;

import io.graflo.spi.Rows;
import io.graflo.table.Bookmark;
import io.graflo.table.Column;
import io.graflo.table.StoredRows;
import io.graflo.table.TableState;
import org.jspecify.annotations.Nullable;

/** Finds where a run goes on from. The cursor is the highest value among the stored rows, so it never outlives them. */
final class StoredCursor {
    private StoredCursor() {}

    static Bookmark start(Destination destination) {
        TableState table = destination.previous();
        Bookmark stored = table.bookmark();
        String name = destination.write().cursor();
        if (destination.replaces()) {
            return Bookmark.NONE;
        }
        Column column = name == null ? null : Column.find(table.columns(), name);
        if (column == null || table.rows() == 0) {
            return stored.withCursor(null, null, null);
        }
        Cursor noted = column.name().equals(stored.cursorColumn()) ? Cursor.parse(stored.cursor()) : null;
        Cursor highest = noted != null && !destination.store().merges() ? noted : highest(destination, column);
        boolean agrees = noted != null && highest != null && noted.compareTo(highest) == 0;
        return stored.withCursor(name, highest == null ? null : highest.text(), agrees ? stored.window() : null);
    }

    private static @Nullable Cursor highest(Destination destination, Column column) {
        TableState table = destination.previous();
        int position = table.columns().indexOf(column);
        boolean textual = ColumnPlanner.isTextCursor(destination.output());
        Cursor highest = null;
        try (Rows rows = new StoredRows(table, destination.store().readHighest(table, column))) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                Cursor own = row[position] == null ? null : Cursor.of(row[position]);
                // A stray "n/a" that someone stored is no maximum, and the run stops at the first that arrives.
                highest = own != null && (textual || !own.isText()) ? Cursor.max(highest, own) : highest;
            }
        }
        return highest;
    }
}
