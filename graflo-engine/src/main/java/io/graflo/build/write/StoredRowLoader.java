package io.graflo.build.write;

import io.graflo.build.spool.ColumnRule;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.run.RunContext;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.input.Views;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Puts the stored rows that a run concerns in the spill file, where they can be compared and written again. */
final class StoredRowLoader {
    private static final int BLOCK_ROWS = 4000;
    private static final int BLOCK_BYTES = 1 << 20;

    private final WriteRequest request;
    private final TableDestination destination;
    private final TableState table;
    private final List<WorkingBlock> arrived;
    private final boolean merges;
    private List<TableStore.Segment> segments = List.of();

    StoredRowLoader(WriteRequest request, List<WorkingBlock> arrived) {
        this.request = request;
        this.arrived = arrived;
        destination = request.destination();
        table = destination.previous();
        merges = !destination.appendsPlainly()
                && WorkingBlock.count(
                                arrived,
                                block -> block.live(Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION, Kind.DELETION))
                        > 0;
    }

    /** Whether the stored rows that it loads must be written again if any changes. */
    boolean rewrites() {
        return rewritesAll()
                || (merges && !destination.replaces() && !request.store().merges());
    }

    private boolean rewritesAll() {
        boolean mends = destination.appendsPlainly() && table.rows() > 0 && request.mendsRows();
        boolean changes = request.retires() || !Column.sameLayout(request.columns(), table.columns());
        return !destination.replaces()
                && (request.cleaning() != null
                        || mends
                        || (changes && !request.store().merges()));
    }

    /** What {@link #load} has read. */
    List<TableStore.Segment> segments() {
        return segments;
    }

    /**
     * Loads them.
     *
     * @param all whether every row is needed
     * @param lowest no arriving row has a lower cursor
     */
    List<WorkingBlock> load(boolean all, @Nullable CursorValue lowest, SpillFile spool, RunContext run) {
        List<WorkingBlock> stored = new ArrayList<>();
        boolean whole = all || rewritesAll() || request.retires() || destination.replaces();
        boolean compares = merges || (destination.deduplicates() && AppendDeduplicator.comparesRows(arrived));
        if (table.rows() == 0 || !(whole || compares)) {
            return stored;
        }
        run.progress("reading the stored rows of " + table.name(), -1);
        segments = request.store().segments(table, whole ? List.of() : matches());
        CursorValue floor = whole || merges ? null : lowest;
        Consumer<SpoolBlock> results = block -> {
            WorkingBlock working = new WorkingBlock(block, arrived.size() + stored.size(), true, false);
            working.flagged(Flag.EXPENDABLE)
                    .or(destination.replaces() ? block.places(Kind.ROW) : request.retired(block));
            stored.add(working);
        };
        // The workers share a single segment's rows, or else the segments.
        try (WorkerPool alone = new WorkerPool(1)) {
            WorkerPool within = segments.size() == 1 ? run.workers() : alone;
            (segments.size() == 1 ? alone : run.workers())
                    .inOrder(
                            segments,
                            segment -> load(segment, floor, spool, within),
                            blocks -> blocks.forEach(results));
        }
        return stored;
    }

    private List<SpoolBlock> load(
            TableStore.Segment segment, @Nullable CursorValue floor, SpillFile spool, WorkerPool workers) {
        List<SpoolBlock> blocks = new ArrayList<>();
        try (Rows rows = new StoredRows(table, segment.read())) {
            rows.keepJsonSpelling();
            Iterator<Map<String, ?>> rest = StoredRows.maps(rows).iterator();
            workers.<SpoolBlock>inOrder(
                    () -> {
                        List<Map<String, ?>> some = take(rest);
                        return some.isEmpty() ? null : () -> write(some, floor, spool);
                    },
                    blocks::add);
        }
        return blocks;
    }

    /** What the stored rows that matter have in common with arriving ones; or nothing, if a store cannot look for it. */
    private List<TableData> matches() {
        List<TableData> matches = new ArrayList<>();
        Column cursor = request.cursor();
        if (destination.appendsPlainly() && cursor != null) {
            matches.add(WorkingBlock.rows(
                    arrived,
                    block -> block.isCatchUp() ? block.live(Kind.ROW) : block.rowsWith(Flag.OLD),
                    List.of(cursor)));
        }
        if (destination.upserts()) {
            matches.add(WorkingBlock.rows(arrived, block -> block.live(Kind.ROW), request.key()));
            matches.add(WorkingBlock.marks(arrived, request.key(), Kind.DELETION));
        }
        if (!request.parentKey().isEmpty()) {
            matches.add(WorkingBlock.marks(arrived, request.parentKey(), Kind.PARENT, Kind.PARENT_DELETION));
        }
        matches.removeIf(match -> match.size() == 0);
        boolean typesStay = matches.stream()
                .flatMap(match -> match.columns().stream())
                .allMatch(column -> {
                    Column before = Column.find(table.columns(), column.name());
                    return before != null && before.type().equals(column.type());
                });
        return typesStay && matches.stream().noneMatch(match -> match.columns().isEmpty()) ? matches : List.of();
    }

    private static List<Map<String, ?>> take(Iterator<Map<String, ?>> rest) {
        List<Map<String, ?>> some = new ArrayList<>();
        for (long bytes = 0; some.size() < BLOCK_ROWS && bytes < BLOCK_BYTES && rest.hasNext(); ) {
            some.add(rest.next());
            bytes += sizeOf(some.get(some.size() - 1));
        }
        return some;
    }

    /** About how many bytes the value takes in a block. */
    private static long sizeOf(@Nullable Object value) {
        long[] size = {value instanceof String text ? text.length() : Long.BYTES};
        if (value instanceof Map<?, ?> map) {
            Views.forEach(Views.of(map), (name, member) -> size[0] += sizeOf(member));
        } else if (value instanceof Collection<?> items) {
            items.forEach(item -> size[0] += sizeOf(item));
        }
        return size[0];
    }

    private SpoolBlock write(List<Map<String, ?>> rows, @Nullable CursorValue floor, SpillFile spool) {
        SpoolBlockWriter writer = new SpoolBlockWriter(spool, ColumnRule::open, ValueTyping.TYPED, null);
        UnaryOperator<Map<String, ?>> cleaning = request.cleaning();
        for (Map<String, ?> row : rows) {
            if (floor == null || !CursorValue.isBelow(MarkValues.cursorOf(destination.output(), row), floor)) {
                writer.row(cleaning == null ? row : cleaning.apply(row), (setAside, column, cause) -> {
                    throw new RunStoppedException("a stored row cannot be written again: " + cause);
                });
            }
        }
        return writer.finish(SpoolBlock.Provenance.PLAIN).block();
    }
}
