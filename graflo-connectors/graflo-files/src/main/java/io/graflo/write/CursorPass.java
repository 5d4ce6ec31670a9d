package io.graflo.write;

import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Rows;
import io.graflo.spool.Block;
import io.graflo.spool.SpooledCells;
import io.graflo.table.Bookmark;
import io.graflo.table.Cells;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.DataType;
import io.graflo.table.StoredRows;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Drops the rows that a cursor has passed, and those tied with it that are stored already, and finds the new maximum. */
final class CursorPass {
    private final Write write;
    private final Column column;
    private final List<Column> identifying;
    private final @Nullable Cursor floor;
    private final Ties ties;
    private @Nullable Cursor max;
    private long passedOver;

    /** A pass over rows with those columns, one of which is the cursor. */
    CursorPass(Write write, List<Column> columns, Column column, Bookmark from) {
        this.write = write;
        this.column = column;
        identifying = identifying(write, columns);
        floor = from.cursor() == null ? null : Cursor.of(from.cursor());
        max = floor;
        ties = new Ties(from.ties());
    }

    /** Whether tied rows must be known again. With a key to merge by or a parent key, they replace themselves. */
    static boolean keepsTies(Write write) {
        return write.mode() == Write.Mode.APPEND && write.parentKey().isEmpty();
    }

    private static List<Column> identifying(Write write, List<Column> columns) {
        return columns.stream()
                .filter(each -> write.key().isEmpty()
                        ? !each.name().equals(Commit.VERSION_COLUMN)
                        : write.key().contains(each.name()))
                .toList();
    }

    /** The bookmark of a table that was stored without this cursor, found by reading it. */
    static Bookmark scan(TableStore store, TableState table, Write write, String cursor) {
        List<String> names = Column.names(table.columns());
        int position = names.indexOf(cursor);
        List<Column> identifying = identifying(write, table.columns());
        int[] positions = identifying.stream()
                .mapToInt(each -> names.indexOf(each.name()))
                .toArray();
        Ties ties = new Ties("");
        Cursor max = null;
        try (Rows rows = new StoredRows(store, table)) {
            for (@Nullable Object[] row = rows.next(); row != null && position >= 0; row = rows.next()) {
                @Nullable Object[] values = row;
                Cursor own = values[position] == null ? null : Cursor.of(values[position]);
                int order = own == null ? -1 : max == null ? 1 : own.compareTo(max);
                if (order > 0) {
                    max = own;
                    ties.restart();
                }
                if (order >= 0 && keepsTies(write)) {
                    ties.add(ties.print(identifying, i -> values[positions[i]]));
                }
            }
        }
        Bookmark old = table.bookmark();
        return new Bookmark(cursor, max == null ? null : max.text(), ties.finish(), old.tapState(), old.tapVersion());
    }

    /**
     * Goes through the run's blocks.
     *
     * @param unseen says which blocks hold records that the floor does not apply to
     */
    void run(List<Block> blocks, Predicate<Block> unseen) {
        List<Cursor> highest = new ArrayList<>();
        for (Block block : blocks) {
            Cursor own = filter(block, unseen.test(block) ? null : floor);
            max = Cursor.max(max, own);
            highest.add(own);
        }
        if (!write.parentKey().isEmpty()) {
            blocks.forEach(this::passMarks);
        }
        Cursor top = max;
        if (top != null && keepsTies(write)) {
            if (floor == null || top.compareTo(floor) > 0) {
                ties.restart();
            }
            for (int i = 0; i < blocks.size(); i++) {
                if (highest.get(i) != null && highest.get(i).compareTo(top) == 0) {
                    rowsAt(blocks.get(i), top, (place, print) -> ties.add(print));
                }
            }
        }
    }

    private @Nullable Cursor filter(Block block, @Nullable Cursor least) {
        Cells cells = block.cells(column.name(), column.type());
        Cursor highest = null;
        boolean tied = false;
        for (int place = 0; place < block.size(); place++) {
            if (cells.next() && !block.isDropped(place)) {
                Cursor own = Cursor.of(cells.value());
                int order = least == null ? 1 : own.compareTo(least);
                // A record with a parent key is old or new as a whole, which its mark decides.
                if (order < 0 && write.parentKey().isEmpty()) {
                    passOver(block, place);
                }
                tied |= order == 0;
                highest = Cursor.max(highest, own);
            }
        }
        if (tied && least != null && keepsTies(write)) {
            rowsAt(block, least, (place, print) -> {
                if (ties.match(print)) {
                    passOver(block, place);
                }
            });
        }
        return highest;
    }

    private void passOver(Block block, int place) {
        block.drop(place);
        passedOver++;
    }

    /** A record whose list is now empty moves the cursor too. */
    private void passMarks(Block block) {
        Cells cells = block.cells(Block.markColumn(Parents.CURSOR), DataType.TEXT);
        for (int place = 0; place < block.size(); place++) {
            if (cells.next() && !block.isDropped(place)) {
                Cursor own = Cursor.of(cells.value());
                max = max != null && max.isLike(own) ? Cursor.max(max, own) : max;
            }
        }
    }

    private void rowsAt(Block block, Cursor at, BiConsumer<Integer, Long> each) {
        Cells cursor = block.cells(column.name(), column.type());
        List<SpooledCells> cells = identifying.stream()
                .map(part -> block.cells(part.name(), part.type()))
                .toList();
        boolean[] present = new boolean[cells.size()];
        for (int place = 0; place < block.size(); place++) {
            for (int i = 0; i < present.length; i++) {
                present[i] = cells.get(i).next();
            }
            if (cursor.next()
                    && !block.isDropped(place)
                    && Cursor.of(cursor.value()).compareTo(at) == 0) {
                each.accept(
                        place,
                        ties.print(identifying, i -> present[i] ? cells.get(i).value() : null));
            }
        }
    }

    /** How many rows were dropped. */
    long passedOver() {
        return passedOver;
    }

    /** The bookmark with the new maximum. */
    Bookmark advance(Bookmark old) {
        return new Bookmark(
                column.name(), max == null ? null : max.text(), ties.finish(), old.tapState(), old.tapVersion());
    }
}
