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
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableStore;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects a run's rows for one table in a spill file, and learns their columns. Any thread may {@link #write}; all else
 * is for the run's own.
 */
public final class TableWriter implements AutoCloseable {
    /** The name under which the mark of a quarantined row holds what tells it from other rows. */
    public static final String COPY = SpoolBlock.markColumn(SpoolBlock.FINGERPRINT);

    private final TableDestination destination;
    final RunContext run;
    private final Setup setup;
    final ColumnPlanner planner;
    final SpillFile spool;

    private final List<SpoolBlock> blocks = new ArrayList<>();
    private Collection<String> reflected = List.of();
    private LearnedColumns.Losses losses = LearnedColumns.Losses.NONE;

    private int anticipated;
    private final List<Supplier<?>> anticipations = new ArrayList<>();
    private @Nullable TableStore store;
    ResumePoint.@Nullable Checkpoint checkpoint;

    @Nullable
    Long activated;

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
     * @param computed the fields that calls write, each with those that it is computed from
     * @param fingerprintBasis changes when the same record may get another fingerprint
     */
    public record StepFacts(
            Map<String, List<String>> computed,
            List<List<String>> excludedColumns,
            List<String> untracedExcludes,
            String fingerprintBasis)
            implements Serializable {
        /** Those of a dataset without steps. */
        public static StepFacts none(String fingerprintBasis) {
            return new StepFacts(Map.of(), List.of(), List.of(), fingerprintBasis);
        }
    }

    /** Starts on a table, with its spill file in that folder. */
    public TableWriter(TableDestination destination, RunContext run, Setup setup, Path scratch) {
        this.setup = setup;
        this.destination = destination;
        this.run = run;
        planner = new ColumnPlanner(destination, setup);
        spool = new SpillFile(scratch);
    }

    /**
     * Where a run goes on from.
     *
     * @throws RunStoppedException if it may not go on from the stored rows
     */
    public static ResumePoint start(TableDestination destination, TableStore store) {
        TableKeyGuard.checkChange(destination);
        return StoredCursor.start(destination, store);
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

    /** Starts a block of rows from such a source. Give finished blocks to {@link #add(WrittenBlock)} in order. */
    public SpoolBlockWriter write(ValueTyping typing, @Nullable NumberStyle numbers) {
        planner.expect(typing);
        return new SpoolBlockWriter(spool, planner, typing, numbers);
    }

    /** Takes the next block. */
    public void add(WrittenBlock written) {
        planner.learn(written.rows(), written.leftOut(), written.offered(), written.fields());
        blocks.add(written.block());
        if (store != null && !reflected.isEmpty() && destination.keepsEveryRow()) {
            anticipate(store);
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

    /** Lets that store work on reflected rows while the source is still read, as their columns are known early. */
    void anticipateWith(TableStore target) {
        store = target;
    }

    private void anticipate(TableStore target) {
        List<TableData.Group> groups = RowGroups.rows(
                        select(blocks.subList(anticipated, blocks.size()), SpoolBlock.Kind.ROW), List.of())
                .groups();
        if (groups.size() > 1) {
            List<Column> columns = columns();
            anticipations.add(run.workers().start(() -> {
                target.anticipate(groups.get(0), columns);
                return columns;
            }));
            anticipated = blocks.size() - 1;
        }
    }

    /** Waits for what it has started on other threads, and gives its blocks. */
    List<SpoolBlock> settledBlocks() {

        for (Supplier<?> anticipation : anticipations) {
            Object unused = anticipation.get();
        }
        anticipations.clear();
        return blocks;
    }

    /** The columns after this run. */
    List<Column> columns() {
        return planner.columns(reflected);
    }

    static List<SpoolBlock.Selection> select(List<SpoolBlock> blocks, SpoolBlock.Kind kind) {
        return blocks.stream()
                .map(block -> new SpoolBlock.Selection(block, block.places(kind)))
                .toList();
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

    /** Its rows, where they {@link CommitPreparer#rowsAreIndependent are independent}. */
    public TableData rows() {
        return RowGroups.onWorkers(RowGroups.rows(select(blocks, SpoolBlock.Kind.ROW), columns()), run.workers());
    }

    @Override
    public void close() {
        spool.close();
    }
}
