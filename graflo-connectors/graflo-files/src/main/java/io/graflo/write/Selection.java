package io.graflo.write;

import io.graflo.run.Run;
import io.graflo.runtime.dataset.Write;
import io.graflo.spool.Block;
import io.graflo.spool.Groups;
import io.graflo.spool.Spool;
import io.graflo.table.Bookmark;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which of a run's rows are stored, and which stored rows go, by Singer version, cursor, parent key and key. */
final class Selection {
    private final Destination destination;
    private final Run run;
    private final Spool spool;
    private final Write write;
    private final List<Block> arrived;
    private final List<Column> columns;
    private final List<Block> all = new ArrayList<>();
    private Bookmark bookmark = Bookmark.NONE;
    private TableData parents = TableData.NONE;
    private @Nullable Long olderThan;
    private boolean rewrites;
    private long written;

    Selection(Destination destination, Run run, Spool spool, List<Block> arrived, List<Column> columns) {
        this.destination = destination;
        this.run = run;
        this.spool = spool;
        this.arrived = arrived;
        this.columns = columns;
        write = destination.output().write();
    }

    void select(Bookmark from, @Nullable Long activated) {
        Long active = from.tapVersion();
        if (activated != null) {
            arrived.stream()
                    .filter(block -> block.version() != null && block.version() < activated)
                    .forEach(Block::dropAll);
            olderThan = !destination.replaces() && (active == null || activated > active) ? activated : null;
        }
        // A new version comes whole, and the stored rows will be retired, so its cursor starts again.
        Predicate<Block> unseen =
                block -> olderThan != null || (active != null && block.version() != null && block.version() > active);
        bookmark = from;
        Column cursor = write.cursor() == null ? null : Column.find(columns, write.cursor());
        if (cursor != null) {
            CursorPass pass = new CursorPass(write, columns, cursor, from);
            pass.run(arrived, unseen);
            bookmark = pass.advance(from);
            if (pass.passedOver() > 0) {
                run.tally()
                        .dropped(destination.output().name() + ": rows that the cursor has passed", pass.passedOver());
            }
        }
        reloadIfNeeded();
        int stored = all.size();
        all.addAll(arrived);
        Cursor floor = from.cursor() == null ? null : Cursor.of(from.cursor());
        merge(new Merge(spool, all, stored, cursor), block -> unseen.test(block) ? null : floor);
        written = Groups.rows(arrived, columns).size();
    }

    private void reloadIfNeeded() {
        TableState previous = destination.previous();
        boolean merges =
                (write.mode() == Write.Mode.UPSERT || !write.parentKey().isEmpty())
                        && Groups.rows(arrived, columns).size()
                                        + Groups.marks(arrived, columns).size()
                                > 0;
        rewrites = !destination.replaces()
                && !destination.store().merges()
                && (merges || olderThan != null || !Column.sameLayout(columns, previous.columns()));
        if (rewrites && previous.rows() > 0) {
            run.progress("reading the stored rows of " + previous.name(), -1);
            all.addAll(Reload.blocks(destination.store(), previous, spool, run.workers(), olderThan));
        }
    }

    private void merge(Merge merge, Function<Block, @Nullable Cursor> floor) {
        List<Column> parentKey = named(write.parentKey());
        if (!parentKey.isEmpty()) {
            merge.byParent(parentKey, floor);
            parents = Groups.marks(arrived, parentKey);
        }
        List<Column> key = named(write.key());
        if (!key.isEmpty() && write.mode() == Write.Mode.UPSERT) {
            merge.byKey(key);
        }
    }

    /** The columns of those names; or none, if one is not there, as when no row has ever come. */
    private List<Column> named(List<String> names) {
        List<Column> found = names.stream()
                .map(name -> Column.find(columns, name))
                .filter(Objects::nonNull)
                .toList();
        return found.size() == names.size() ? found : List.of();
    }

    List<Column> columns() {
        return columns;
    }

    Bookmark bookmark() {
        return bookmark;
    }

    /** How many of this run's rows are kept. */
    long written() {
        return written;
    }

    boolean replaces() {
        return destination.replaces() || rewrites;
    }

    boolean changes() {
        return destination.replaces()
                || written + parents.size() > 0
                || olderThan != null
                || !Column.sameLayout(columns, destination.previous().columns());
    }

    TableData rows(Predicate<Column> writes) {
        return Groups.rows(all, columns.stream().filter(writes).toList());
    }

    Commit.Removal removal() {
        return replaces() || !destination.store().merges()
                ? Commit.Removal.NONE
                : new Commit.Removal(write.mode() == Write.Mode.UPSERT ? write.key() : List.of(), parents, olderThan);
    }
}
