package io.graflo.build.write;

import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.build.spool.WrittenBlock;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects a run's rows for one table, and prepares their commit. Nothing that is stored changes before that. Any thread
 * may {@link #write}; all else is for the run's own.
 */
public final class TableWriter implements AutoCloseable {
    /** The name under which the mark of a quarantined row holds what tells it from other rows. */
    public static final String COPY = SpoolBlock.markColumn(QuarantinePruner.COPY.name());

    private final TableDestination destination;
    private final RunContext run;
    private final Setup setup;
    private final ColumnPlanner planner;
    private final SpillFile spool;
    private final DeletionGuard guard;
    private final RefusedRows refused;
    private final Queue<SpoolBlockWriter> idle = new ConcurrentLinkedQueue<>();
    private final List<SpoolBlock> blocks = new ArrayList<>();
    private Collection<String> reflected = List.of();
    private LearnedColumns.Losses losses = LearnedColumns.Losses.NONE;
    private List<BitSet> offered = List.of();
    private int anticipated;
    private ResumePoint.@Nullable Checkpoint checkpoint;
    private @Nullable Long activated;

    /**
     * How a run starts on a table.
     *
     * @param relearns whether rows that replace the stored ones get columns of their own, or else keep and widen those
     * @param expected what the source says of the values of some columns
     * @param from where the source should go on from
     */
    public record Setup(boolean relearns, StepFacts steps, Map<String, ColumnProfile> expected, ResumePoint from)
            implements Serializable {}

    /**
     * What a pipeline's steps do, as {@link io.graflo.runtime.dataset.Pipeline} tells it.
     *
     * @param fingerprintBasis changes when the same record may get another fingerprint
     */
    public record StepFacts(List<String> computed, List<List<String>> excludedColumns, String fingerprintBasis)
            implements Serializable {}

    /** Starts on a table. */
    public TableWriter(TableDestination destination, RunContext run, Setup setup) {
        this.setup = setup;
        this.destination = destination;
        this.run = run;
        planner = new ColumnPlanner(destination, setup);
        spool = new SpillFile(destination.store().scratch());
        guard = new DeletionGuard(destination);
        refused = new RefusedRows(destination);
    }

    /**
     * Where a run goes on from.
     *
     * @throws RunStoppedException if it may not go on from the stored rows
     */
    public static ResumePoint start(TableDestination destination) {
        TableKeyGuard.checkChange(destination);
        return StoredCursor.start(destination);
    }

    /** The lowest cursor that the run takes, or null if it takes any. */
    public static @Nullable Object floor(Write write, ResumePoint from) {
        CursorValue highest = CursorValue.parse(from.cursor());
        return highest == null ? null : highest.lookingBack(write).value();
    }

    /** What it writes to. */
    public TableDestination destination() {
        return destination;
    }

    /** How it started. */
    public Setup setup() {
        return setup;
    }

    /**
     * Copies the source's columns, before any row is written.
     *
     * @param names those that rows would have, which count if no row comes
     */
    public void reflect(List<Column> columns, Collection<String> names) {
        planner.reflect(columns);
        reflected = names;
    }

    /** Starts a block of rows from such a source. Hand it back to {@link #finish}. */
    public SpoolBlockWriter write(ValueTyping typing, @Nullable NumberStyle numbers) {
        SpoolBlockWriter writer =
                Objects.requireNonNullElseGet(idle.poll(), () -> new SpoolBlockWriter(spool, planner));
        writer.begin(typing, numbers);
        return writer;
    }

    /** Ends a block, on the thread that wrote it. Give the result to {@link #add(Written)} in the order of the rows. */
    public WrittenBlock finish(SpoolBlockWriter writer, SpoolBlock.Provenance provenance) {
        WrittenBlock written = writer.finish(provenance);
        idle.add(writer);
        return written;
    }

    /** Takes the next block. */
    public void add(WrittenBlock written) {
        planner.learn(written.rows(), written.leftOut(), written.offered(), written.fields());
        blocks.add(written.block());
        if (!reflected.isEmpty() && keepsEveryRow()) {
            anticipate();
        }
    }

    /** Hears of input that did not become whole rows. */
    public void add(LearnedColumns.Losses more) {
        losses = losses.and(more);
    }

    /** Takes a block that another writer of the run handed over. What is to be learned of it comes apart. */
    public void add(SpoolBlock.Packed block) {
        blocks.add(block.unpack(spool));
    }

    /** Reflected columns are known before the last row is, so the store can work while the source is still read. */
    private void anticipate() {
        List<TableData.Group> groups =
                rowsOf(blocks.subList(anticipated, blocks.size()), List.of()).groups();
        if (groups.size() > 1) {
            destination.store().anticipate(groups.get(0), planner.columns(reflected), run.workers());
            anticipated = blocks.size() - 1;
        }
    }

    private static TableData rowsOf(List<SpoolBlock> blocks, List<Column> columns) {
        return RowGroups.rows(select(blocks, SpoolBlock.Kind.ROW), columns);
    }

    private static List<SpoolBlock.Selection> select(List<SpoolBlock> blocks, SpoolBlock.Kind kind) {
        return blocks.stream()
                .map(block -> new SpoolBlock.Selection(block, block.places(kind)))
                .toList();
    }

    private boolean keepsEveryRow() {
        return !destination.upserts()
                && destination.write().cursor() == null
                && destination.write().parentKey().isEmpty();
    }

    /** Gives all its blocks, in order, for another writer of the run. */
    public void handOver(Consumer<SpoolBlock.Packed> each) {
        blocks.forEach(block -> each.accept(new SpoolBlock.Packed(block)));
    }

    /** What it has learned of the rows. */
    public LearnedColumns learned() {
        return planner.learned(reflected, losses);
    }

    /** Adds what another writer of the run has learned of later rows. */
    public void learn(LearnedColumns other) {
        if (!other.reflected().isEmpty()) {
            reflect(other.reflected(), other.unseen());
        }
        planner.learn(other.rows(), other.leftOut(), other.offered(), other.fields());
        add(other.losses());
    }

    /** Takes how far the source has come, and the version that it activated; each null if it did not say. */
    public void sourceEnded(ResumePoint.@Nullable Checkpoint reached, @Nullable Long version) {
        checkpoint = reached;
        activated = version;
    }

    /** The fields that rows had and that no declared column took. */
    public Set<String> leftOut() {
        return planner.leftOut();
    }

    private long lost() {
        return losses.records() + refused.records();
    }

    /** Whether the table stays as it is, because what should replace it lacks records. */
    public boolean isHeldBack() {
        return destination.replaces() && !guard.allowsLosing(lost());
    }

    /**
     * Whether other writers hold all the rows, and can each write theirs to a file without a look at any other row. Those
     * that replace stored rows can then be counted as equal to one of them, or not.
     */
    public boolean rowsAreIndependent() {
        TableState previous = destination.previous();
        if (!blocks.isEmpty() || learned().rows() == 0 || isHeldBack() || !keepsEveryRow() || losses.anyQuarantined()) {
            return false;
        }
        List<Column> columns = planner.columns(reflected);
        boolean unkeyed = destination.write().key().isEmpty()
                && Column.primaryKey(columns).isEmpty()
                && losses.failedFields().isEmpty();
        return previous.rows() == 0
                || (Column.sameLayout(columns, previous.columns())
                        && (destination.replaces() ? unkeyed : !hasNewExcludes()));
    }

    /** Its rows, where they {@link #rowsAreIndependent are independent}. */
    public TableData rows() {
        return rowsOf(blocks, planner.columns(reflected));
    }

    /**
     * Prepares the commit of files that hold such rows.
     *
     * @param unchanged how many of them equal a stored row that they replace
     */
    public PreparedCommit prepare(List<Path> files, long rows, long unchanged) {
        guard.checkColumns(planner.arrivedColumns(), computed());
        long stored = destination.previous().rows();
        RowCounts counts = new RowCounts(
                rows - unchanged, 0, unchanged, destination.replaces() ? stored - unchanged : 0, 0, 0, 0, 0);
        TableState next = destination.next(planner.columns(reflected), setup.from(), counts, 0);
        guard.checkRows(next.rows());
        TableCommit.Removal removal =
                destination.replaces() || stored == 0 ? TableCommit.Removal.ALL : TableCommit.Removal.NONE;
        TableCommit commit = new TableCommit(
                next, removal, TableData.NONE, files, new TableCommit.Quarantine(true, TableData.NONE), Map.of());
        return new PreparedCommit(commit, counts, false, 0, List.of());
    }

    /**
     * Prepares a commit that leaves the rows as they are.
     *
     * @throws RunStoppedException if the input is not this table's at all
     */
    public PreparedCommit holdBack() {
        guard.checkColumns(planner.arrivedColumns(), computed());
        TableState previous = destination.previous();
        // Every run of a table that is replaced reads all its records again. Another's quarantine may be their only
        // copy.
        boolean supersedes = destination.write().mode() == Write.Mode.REPLACE && previous.isBuilt();
        TableData lines =
                supersedes ? CommitPlanner.quarantine(select(blocks, SpoolBlock.Kind.QUARANTINED)) : TableData.NONE;
        TableState state = previous.holding(
                previous.columns(), previous.rows(), supersedes ? lines.size() : previous.quarantined());
        String what = "the " + previous.rows() + " rows of '" + previous.name() + "' were not replaced";
        return new PreparedCommit(
                TableCommit.ofState(state, new TableCommit.Quarantine(supersedes, lines)),
                RowCounts.NONE,
                true,
                supersedes
                        ? lines.size()
                        : CommitPlanner.quarantine(select(blocks, SpoolBlock.Kind.QUARANTINED))
                                .size(),
                isHeldBack() ? List.of(guard.withheld(what, lost())) : List.of());
    }

    /**
     * Settles the columns, and which rows come and go. The writer must stay open until the commit is made.
     *
     * @throws RunStoppedException if the rows may not be stored
     */
    public PreparedCommit prepare() {
        idle.clear();
        if (isHeldBack()) {
            return holdBack();
        }
        guard.checkColumns(planner.arrivedColumns(), computed());
        ResumePoint from = setup.from();
        List<String> warnings = new ArrayList<>();
        boolean activates = activated != null && (from.version() == null || activated > from.version());
        boolean withheld = activates && !destination.replaces() && !guard.allowsLosing(lost());
        if (withheld) {
            warnings.add(guard.withheld("the rows of versions before " + activated + " were not retired", lost()));
        }
        Reconciliation.Request request = request(activates && !withheld && !destination.replaces());
        CommitPlanner plan =
                new CommitPlanner(destination, request, new Reconciliation(destination, run, spool, request).run());
        if (request.columns().isEmpty() && plan.counts().written() > 0) {
            throw new RunStoppedException(
                    "the rows of '" + destination.output().name() + "' have no fields, so there is no column to store");
        }
        TableCommit.Quarantine quarantine =
                new TableCommit.Quarantine(!destination.mode().replay(), plan.quarantine());
        long waiting = quarantine.lines().size()
                + (quarantine.cleared() ? 0 : destination.previous().quarantined());
        ResumePoint bookmark = plan.bookmark()
                .withSource(
                        checkpoint == null ? from.checkpoint() : checkpoint,
                        activates && !withheld ? activated : from.version());
        TableState next = destination.next(request.columns(), bookmark, plan.counts(), waiting);
        guard.checkRows(next.rows());
        CommitPlanner.Change change = plan.change();
        offered = change.offered();
        TableCommit commit = new TableCommit(
                next, change.removal(), change.rows(), List.of(), quarantine, destination.descriptions());
        return new PreparedCommit(
                commit, plan.counts(), false, quarantine.lines().size(), warnings);
    }

    private Reconciliation.Request request(boolean retires) {
        List<Column> planned = planner.columns(reflected);
        List<Column> columns = planned.isEmpty() ? destination.previous().columns() : planned;
        UnaryOperator<Map<String, ?>> cleaning = null;
        ExcludedValues excluded = new ExcludedValues(setup.steps().excludedColumns());
        Set<String> kept = planner.arrivedColumns();
        Set<String> holding =
                hasNewExcludes() ? excluded.find(destination.store(), destination.previous(), kept) : Set.of();
        if (!holding.isEmpty()) {
            if (!destination.mode().force()) {
                throw new RunStoppedException(
                        "the stored rows of '" + destination.output().name() + "' hold values in " + holding
                                + " that the pipeline now excludes; build with --force to remove them for good");
            }
            cleaning = row -> excluded.remove(row, kept);
            columns = columns.stream()
                    .filter(column -> kept.contains(column.name()) || !excluded.covers(column.name()))
                    .toList();
        }
        return new Reconciliation.Request(
                blocks,
                refused,
                columns,
                columns.stream().filter(planner::writes).toList(),
                losses.failedFields(),
                computed(),
                setup.from(),
                setup.steps().fingerprintBasis(),
                activated,
                retires,
                cleaning);
    }

    private boolean hasNewExcludes() {
        TableState previous = destination.previous();
        return !destination.replaces()
                && previous.rows() > 0
                && !previous.lineage()
                        .excludes()
                        .containsAll(destination.lineage().excludes());
    }

    private Set<String> computed() {
        return Stream.concat(setup.steps().computed().stream(), losses.batchFields().stream())
                .collect(Collectors.toSet());
    }

    /** Sets aside the rows of the last {@link #prepare} that the store has refused. Prepare again after that. */
    public void refuse(NavigableMap<Long, String> reasons) {
        run.record(refused.add(blocks, offered, reasons));
    }

    @Override
    public void close() {
        spool.close();
    }
}
