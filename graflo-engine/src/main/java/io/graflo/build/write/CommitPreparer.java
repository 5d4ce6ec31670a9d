package io.graflo.build.write;

import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.RowsRefusedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns the rows that a {@link TableWriter} has collected into a commit, if the guards allow it. It changes nothing stored. */
public final class CommitPreparer {
    private final TableWriter writer;
    private final TableStore store;
    private final @Nullable TableState tombstones;
    private final Clock clock;
    private final TableDestination destination;
    private final DeletionGuard guard;
    private final RefusedRows refused;
    private List<BitSet> offered = List.of();

    /** Prepares for that store, which has those {@link Tombstones} of the table. Make it before the writer gets any row. */
    public CommitPreparer(TableWriter writer, TableStore store, @Nullable TableState tombstones, Clock clock) {
        this.tombstones = tombstones;
        this.writer = writer;
        this.store = store;
        this.clock = clock;
        destination = writer.destination();
        guard = new DeletionGuard(destination);
        refused = new RefusedRows(destination);
        writer.anticipateWith(store);
    }

    private LearnedColumns.Losses losses() {
        return writer.learned().losses();
    }

    private long lost() {
        return losses().records() + refused.records();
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
        if (!writer.settledBlocks().isEmpty()
                || writer.learned().rows() == 0
                || isHeldBack()
                || !destination.keepsEveryRow()
                || losses().anyQuarantined()) {
            return false;
        }
        List<Column> columns = writer.columns();
        boolean unkeyed = destination.write().key().isEmpty()
                && Column.primaryKey(columns).isEmpty()
                && losses().failedFields().isEmpty();
        return previous.rows() == 0
                || (Column.sameLayout(columns, previous.columns())
                        && (destination.replaces() ? unkeyed : !hasNewExcludes()));
    }

    /**
     * Prepares the commit of files that hold such rows.
     *
     * @param unchanged how many of them equal a stored row that they replace
     */
    public PreparedCommit prepare(List<Path> files, long rows, long unchanged) {
        guard.checkColumns(writer.planner.arrivedColumns(), computed().keySet());
        long stored = destination.previous().rows();
        RowCounts counts = new RowCounts(
                rows - unchanged, 0, unchanged, destination.replaces() ? stored - unchanged : 0, 0, 0, 0, 0);
        TableState next = destination.next(
                clock.instant(), writer.columns(), writer.setup().from(), counts, 0);
        guard.checkRows(next.rows());
        TableCommit.Removal removal =
                destination.replaces() || stored == 0 ? TableCommit.Removal.ALL : TableCommit.Removal.NONE;
        TableCommit commit = new TableCommit(
                next, removal, TableData.NONE, files, new TableCommit.Quarantine(true, TableData.NONE), Map.of());
        return new PreparedCommit(commit, null, counts, false, 0, List.of());
    }

    /**
     * Prepares a commit that leaves the rows as they are.
     *
     * @throws RunStoppedException if the input is not this table's at all
     */
    public PreparedCommit holdBack() {
        guard.checkColumns(writer.planner.arrivedColumns(), computed().keySet());
        TableState previous = destination.previous();
        // Every run of a table that is replaced reads all its records again. Another's quarantine may be their only
        // copy.
        boolean supersedes = destination.write().mode() == Write.Mode.REPLACE && previous.isBuilt();
        TableData lines = supersedes
                ? CommitPlanner.quarantine(TableWriter.select(writer.settledBlocks(), SpoolBlock.Kind.QUARANTINED))
                : TableData.NONE;
        TableState state = previous.holding(
                        previous.columns(), previous.rows(), supersedes ? lines.size() : previous.quarantined())
                .with(previous.lineage().withLoad(destination.lineage().load()));
        String what = "the " + previous.rows() + " rows of '" + previous.name() + "' were not replaced";
        return new PreparedCommit(
                TableCommit.ofState(state, new TableCommit.Quarantine(supersedes, lines)),
                null,
                RowCounts.NONE,
                true,
                supersedes
                        ? lines.size()
                        : CommitPlanner.quarantine(
                                        TableWriter.select(writer.settledBlocks(), SpoolBlock.Kind.QUARANTINED))
                                .size(),
                isHeldBack() ? List.of(guard.withheld(what, lost())) : List.of());
    }

    /**
     * Settles the columns, and which rows come and go. The writer must stay open until the commit is made.
     *
     * @throws RunStoppedException if the rows may not be stored
     */
    public PreparedCommit prepare() {

        if (isHeldBack()) {
            return holdBack();
        }
        guard.checkColumns(writer.planner.arrivedColumns(), computed().keySet());
        ResumePoint from = writer.setup().from();
        Long activated = writer.activated;
        List<String> warnings = new ArrayList<>(checkUntracedExcludes());
        boolean activates = activated != null && (from.version() == null || activated > from.version());
        boolean withheld = activates && !destination.replaces() && !guard.allowsLosing(lost());
        if (withheld) {
            warnings.add(guard.withheld("the rows of versions before " + activated + " were not retired", lost()));
        }
        WriteRequest request = request(activates && !withheld && !destination.replaces());
        Reconciliation.Outcome outcome = new Reconciliation(request, writer.run, writer.spool).run();
        for (String name : writer.planner.missing()) {
            guard.checkMissing(Column.find(request.columns(), name), outcome.stored());
        }
        CommitPlanner plan = new CommitPlanner(request, outcome, writer.run.workers());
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
                        writer.checkpoint == null ? from.checkpoint() : writer.checkpoint,
                        activates && !withheld ? activated : from.version());
        TableState next = destination.next(clock.instant(), request.columns(), bookmark, plan.counts(), waiting);
        guard.checkRows(next.rows());
        CommitPlanner.Change change = plan.change();
        offered = change.offered();
        TableCommit commit = new TableCommit(
                next,
                change.removal(),
                RowGroups.onWorkers(change.rows(), writer.run.workers()),
                List.of(),
                quarantine,
                destination.descriptions());
        return new PreparedCommit(
                commit,
                outcome.tombstones().commit(),
                plan.counts(),
                false,
                quarantine.lines().size(),
                warnings);
    }

    private WriteRequest request(boolean retires) {
        List<Column> planned = writer.columns();
        List<Column> columns = planned.isEmpty() ? destination.previous().columns() : planned;
        UnaryOperator<Map<String, ?>> cleaning = null;
        ExcludedValues excluded = new ExcludedValues(writer.setup().steps().excludedColumns());
        Set<String> kept = writer.planner.arrivedColumns();
        Set<String> holding = hasNewExcludes() ? excluded.find(store, destination.previous(), kept) : Set.of();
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
        return new WriteRequest(
                destination,
                store,
                tombstones,
                writer.settledBlocks(),
                refused,
                columns,
                columns.stream().filter(writer.planner::writes).toList(),
                losses().failedFields(),
                computed(),
                writer.setup().from(),
                writer.setup().steps().fingerprintBasis(),
                writer.activated,
                retires,
                cleaning);
    }

    private Map<String, List<String>> computed() {
        Map<String, List<String>> computed =
                new HashMap<>(writer.setup().steps().computed());
        // An argument that a call wrote, and that is stored as the batch function got it, speaks for itself.
        Set<String> columns = writer.planner.arrivedColumns();
        List<String> arguments = losses().batchArguments().stream()
                .filter(field -> !computed.containsKey(field)
                        || !columns.contains(field)
                        || losses().batchFields().contains(field))
                .toList();
        losses().batchFields().forEach(field -> computed.put(field, arguments));
        return computed;
    }

    /** Sets aside the rows of the last {@link #prepare} that the store has refused, and says whether any were its own. */
    public boolean refuse(RowsRefusedException refusal) {
        boolean own = destination.output().id().equals(refusal.id());
        if (own) {
            writer.run.record(refused.add(writer.settledBlocks(), offered, refusal.reasons()));
        }
        return own;
    }

    /** Stops at a new exclude whose values may be in any stored column. A forced run gets a warning. */
    private List<String> checkUntracedExcludes() {
        TableState previous = destination.previous();
        List<String> entries = new ArrayList<>(writer.setup().steps().untracedExcludes());
        entries.removeAll(previous.lineage().excludes());
        if (entries.isEmpty() || destination.replaces() || previous.rows() + previous.quarantined() == 0) {
            return List.of();
        }
        String unknown = "the stored rows of '" + previous.name() + "' may hold values of " + entries
                + ", which the pipeline now excludes; a later step renames or dresses them, so their columns are unknown";
        if (!destination.mode().force()) {
            throw new RunStoppedException(
                    unknown + "; also exclude those columns in the last step and build with --force to"
                            + " remove them for good, or build with " + TableDestination.FULL);
        }
        return List.of(unknown + ", and they stay unless another entry names those columns");
    }

    private boolean hasNewExcludes() {
        return !destination.replaces() && destination.previous().rows() > 0 && destination.hasNewExcludes();
    }
}
