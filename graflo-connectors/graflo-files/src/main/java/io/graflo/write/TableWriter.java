package io.graflo.write;

import io.graflo.read.Typing;
import io.graflo.run.Run;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.RunStoppedException;
import io.graflo.spool.Block;
import io.graflo.spool.BlockWriter;
import io.graflo.spool.Groups;
import io.graflo.spool.Spool;
import io.graflo.spool.Written;
import io.graflo.table.Bookmark;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Collects a run's rows for one table, and prepares their commit. Nothing that is stored changes before that. Any thread
 * may {@link #write}; all else is for the run's own.
 */
public final class TableWriter implements AutoCloseable {
    private final Destination destination;
    private final Run run;
    private final Setup setup;
    private final Bookmark from;
    private final Shape shape;
    private final Spool spool;
    private final Quarantine quarantine;
    private final Queue<BlockWriter> idle = new ConcurrentLinkedQueue<>();
    private final List<Block> blocks = new ArrayList<>();
    private Collection<String> reflected = List.of();
    private int anticipated;
    private @Nullable String tapState;
    private @Nullable Long activated;

    /**
     * How a run starts on a table.
     *
     * @param relearns whether rows that replace the stored ones get columns of their own, or else keep and widen those
     * @param computed what {@link io.graflo.runtime.dataset.Pipeline#computed} gives
     * @param from where the source should go on from
     */
    public record Setup(boolean relearns, List<String> computed, Bookmark from) implements Serializable {}

    /** Starts on a table, from where it was left. The last two parameters are those of {@link Setup}. */
    public TableWriter(Destination destination, Run run, boolean relearns, List<String> computed) {
        this(destination, run, new Setup(relearns, computed, start(destination)));
    }

    /** Starts on a table as another writer of the same run did. */
    public TableWriter(Destination destination, Run run, Setup setup) {
        this.setup = setup;
        this.destination = destination;
        this.run = run;
        from = setup.from();
        boolean afresh = destination.replaces() && setup.relearns();
        List<Column> kept = destination.previous().columns().stream()
                .filter(column -> !afresh || column.profile() == null)
                .toList();
        TableStore store = destination.store();
        Cursor floor = from.cursor() == null ? null : Cursor.of(from.cursor());
        shape = new Shape(
                destination.output(), setup.computed(), kept, destination.replaces(), store.holdsNul(), floor);
        spool = new Spool(store.scratch());
        quarantine = new Quarantine(store.scratch());
    }

    private static Bookmark start(Destination destination) {
        TableState previous = destination.previous();
        Bookmark stored = previous.bookmark();
        Write write = destination.output().write();
        if (destination.replaces()) {
            return Bookmark.NONE;
        }
        if (write.cursor() == null) {
            return new Bookmark(null, null, "", stored.tapState(), stored.tapVersion());
        }
        boolean lacksTies = CursorPass.keepsTies(write) && stored.ties().isEmpty();
        return previous.rows() > 0 && (!write.cursor().equals(stored.cursorColumn()) || lacksTies)
                ? CursorPass.scan(destination.store(), previous, write, write.cursor())
                : stored;
    }

    /** What it writes to. */
    public Destination destination() {
        return destination;
    }

    /** Where the source should go on from. */
    public Bookmark from() {
        return from;
    }

    /**
     * Copies the source's columns, before any row is written.
     *
     * @param names those that rows would have, which count if no row comes
     */
    public void reflect(List<Column> columns, Collection<String> names) {
        shape.reflect(columns);
        reflected = names;
    }

    /** Starts a block of rows from such a source. Hand it back to {@link #finish}. */
    public BlockWriter write(Typing typing) {
        BlockWriter writer = Objects.requireNonNullElseGet(idle.poll(), () -> new BlockWriter(spool, shape));
        writer.begin(typing);
        return writer;
    }

    /** Ends a block, on the thread that wrote it. Run what it returns on the run's own, in the order of the rows. */
    public Runnable finish(BlockWriter writer, @Nullable Long version) {
        Written written = writer.finish(version);
        idle.add(writer);
        return () -> {
            shape.learn(written.rows(), written.leftOut(), written.fields());
            add(written.block());
            if (!reflected.isEmpty() && keepsEveryRow()) {
                anticipate();
            }
        };
    }

    /** Reflected columns are known before the last row is, so the store can work while the source is still read. */
    private void anticipate() {
        List<TableData.Group> groups = Groups.rows(blocks.subList(anticipated, blocks.size()), List.of())
                .groups();
        if (groups.size() > 1) {
            destination.store().anticipate(groups.get(0), shape.columns(reflected), run.workers());
            anticipated = blocks.size() - 1;
        }
    }

    private boolean keepsEveryRow() {
        Write write = destination.output().write();
        return write.mode() != Write.Mode.UPSERT
                && write.cursor() == null
                && write.parentKey().isEmpty();
    }

    private void add(Block block) {
        if (!blocks.isEmpty()) {
            block.shareNames(blocks.get(blocks.size() - 1));
        }
        blocks.add(block);
    }

    /** Takes rows that another writer of the run handed over. What is to be learned of them comes apart. */
    public void add(SpooledRows rows) {
        if (rows.block != null) {
            add(rows.block.unpack(spool));
        } else {
            quarantine.append(rows.quarantined, rows.quarantined.length);
        }
    }

    /** Gives all its rows, in order, for another writer of the run. */
    public void handOver(Consumer<SpooledRows> each) {
        blocks.stream().filter(block -> !block.isEmpty()).forEach(block -> each.accept(new SpooledRows(block)));
        quarantine.read(text -> each.accept(new SpooledRows(text)));
    }

    /** How it started. */
    public Setup setup() {
        return setup;
    }

    /** What it has learned of the rows. */
    public Learned learned() {
        return shape.learned(reflected, quarantine.rows());
    }

    /** Adds what another writer of the run has learned of later rows. */
    public void learn(Learned other) {
        if (!other.reflected().isEmpty()) {
            reflect(other.reflected(), other.unseen());
        }
        shape.learn(other.rows(), other.leftOut(), other.fields());
        quarantine.count(other.quarantined());
    }

    /** The columns that the table has after a commit of the rows so far. */
    public List<Column> columns() {
        List<Column> columns = isHeldBack() ? List.of() : shape.columns(reflected);
        return columns.isEmpty() ? destination.previous().columns() : columns;
    }

    /** Whether there are rows, and all are stored without a look at another row, so that writers can share them out. */
    public boolean rowsAreIndependent() {
        TableState previous = destination.previous();
        return learned().rows() > 0
                && !isHeldBack()
                && keepsEveryRow()
                && (destination.replaces() || previous.rows() == 0 || Column.sameLayout(columns(), previous.columns()));
    }

    /** Sets rows aside, to be stored beside the table. */
    public void quarantine(List<Map<String, ?>> rows) {
        quarantine.add(rows);
    }

    /** How many rows this run has quarantined. */
    public long quarantined() {
        return quarantine.rows();
    }

    /** Takes a tap's last STATE and the version that it activated, each null if none came. */
    public void tapEnded(@Nullable String state, @Nullable Long version) {
        tapState = state;
        activated = version;
    }

    /** The fields that rows had and that no declared column took. */
    public Set<String> leftOut() {
        return shape.leftOut();
    }

    /** Whether the table stays as it is, because what should replace it lacks the quarantined rows. */
    public boolean isHeldBack() {
        return destination.replaces()
                && quarantine.rows() > 0
                && destination.previous().rows() > 0;
    }

    /**
     * Settles the columns and which rows are kept. The writer must stay open until the commit is made.
     *
     * @throws RunStoppedException if the rows may not be stored
     */
    public Prepared prepare() {
        idle.clear();
        TableState previous = destination.previous();
        if (isHeldBack()) {
            // Every run of such a table reads all its records again, so the last run's quarantine is superseded.
            boolean supersedes = destination.output().write().mode() == Write.Mode.REPLACE;
            long waiting = quarantine.rows() + (supersedes ? 0 : previous.quarantined());
            TableState state = previous.holding(previous.columns(), previous.rows(), waiting);
            return new Prepared(
                    new Commit(state, false, TableData.NONE, Commit.Removal.NONE, quarantine.file(), supersedes), 0);
        }
        List<Column> columns = shape.columns(reflected);
        Selection selection =
                new Selection(destination, run, spool, blocks, columns.isEmpty() ? previous.columns() : columns);
        selection.select(from, activated);
        if (columns.isEmpty() && selection.written() > 0) {
            throw new RunStoppedException(
                    "the rows of '" + destination.output().name() + "' have no fields, so there is no column to store");
        }
        destination.checkReplacement(selection.written());
        Bookmark moved = selection.bookmark();
        Bookmark bookmark = new Bookmark(
                moved.cursorColumn(),
                moved.cursor(),
                moved.ties(),
                tapState == null ? from.tapState() : tapState,
                activated == null ? from.tapVersion() : activated);
        TableState next = destination.next(selection.columns(), bookmark, selection.written(), selection.changes());
        Commit commit = new Commit(
                next.holding(next.columns(), next.rows(), next.quarantined() + quarantine.rows()),
                selection.replaces(),
                selection.rows(shape::writes),
                selection.removal(),
                quarantine.file(),
                destination.replaces());
        return new Prepared(commit, selection.written());
    }

    @Override
    public void close() {
        try (spool) {
            quarantine.close();
        }
    }
}
