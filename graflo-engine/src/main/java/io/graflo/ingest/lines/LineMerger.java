package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.store.EdgeDeclarations;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Merges any number of lines by key, on the workers and in bounded memory. Lines are partitioned by their hashes as they
 * come, and each partition is then merged in a table of its own. No size here depends on the heap or the threads, so
 * neither changes which lines share a table, nor their order.
 */
public final class LineMerger implements AutoCloseable {
    /** So many lines make a batch for a database, and an even part of a chunk. */
    public static final int BATCH_LINES = 5_000;

    /** A table of this size stays in the processor's cache. */
    private static final long USUAL_BYTES = 1 << 20;

    /** A partition whose table grows beyond this is partitioned again, by the next byte of the hash. */
    private static final long MOST_BYTES = 12 << 20;

    /** More is not held even in a large heap, since growing that costs more than the file does. */
    private static final long MOST_HELD_BYTES = 64 << 20;

    private static final int LEVELS = 3;

    private final GraphTypes types;
    private final WorkerPool workers;
    private final Path scratch;
    private final PartitionedLines lines;
    private final Map<TypeName, List<Property>> properties = new HashMap<>();

    private final RepeatFilter repeats = new RepeatFilter();

    /** An empty one, which keeps in that folder what it does not hold in memory. */
    public LineMerger(GraphTypes types, WorkerPool workers, Path scratch) {
        this(
                types,
                workers,
                scratch,
                Math.min(MOST_HELD_BYTES, Runtime.getRuntime().maxMemory() / 8));
    }

    LineMerger(GraphTypes types, WorkerPool workers, Path scratch, long room) {
        this.types = types;
        this.workers = workers;
        this.scratch = scratch;
        lines = new PartitionedLines(workers, scratch, 0, room);
    }

    /** Does all that any thread can do to add the lines, and gives what adds them in their turn. They must last until then. */
    public Runnable prepare(List<LineBuffer> batch) {
        JsonBuffer page = lines.newPage();
        List<Supplier<PartitionedLines.Slice>> slices = new ArrayList<>();
        for (LineBuffer some : batch) {
            slices.add(prepare(some, page));
        }
        return () -> {
            List<PartitionedLines.Slice> packed = new ArrayList<>();
            for (int i = 0; i < batch.size(); i++) {
                properties.merge(batch.get(i).type(), batch.get(i).properties(), EdgeDeclarations::union);
                packed.add(slices.get(i).get());
            }
            lines.add(page, packed);
        };
    }

    private Supplier<PartitionedLines.Slice> prepare(LineBuffer some, JsonBuffer page) {
        Consumer<JsonBuffer> filtered = repeats.prepare(some);
        if (filtered != null) {
            return () -> slice(some, page, filtered);
        }
        PartitionedLines.Slice all = slice(some, page, out -> PackedLines.pack(some, out));
        return () -> all;
    }

    private static PartitionedLines.Slice slice(LineBuffer some, JsonBuffer page, Consumer<JsonBuffer> pack) {
        int from = page.length();
        pack.accept(page);
        return new PartitionedLines.Slice(some.type(), page, from, page.length());
    }

    /** The types that have lines, in the order in which they came. */
    public List<TypeName> types() {
        return List.copyOf(lines.types());
    }

    /** All properties that the lines of a type can have. */
    public List<Property> properties(TypeName type) {
        return properties.getOrDefault(type, List.of());
    }

    /** The hashes of a type's keys. */
    public KeyHashSet hashes(TypeName type) {
        KeyHashSet hashes = new KeyHashSet();
        lines.ranges(type, USUAL_BYTES);
        lines.read(type, 0, 1, (bytes, from, to) -> {
            for (int at = from; at < to; at = PackedLines.next(bytes, at)) {
                hashes.add(PackedLines.hash(bytes, at));
            }
            return !hashes.isFull();
        });
        return hashes;
    }

    /** The {@link MergeTable#results} of the chosen entries, in batches that are not empty. */
    public List<LineBuffer> results(TypeName type, MergeTable table, IntPredicate chosen) {
        List<LineBuffer> batches = new ArrayList<>();
        for (int from = 0; from < table.size(); from += BATCH_LINES) {
            batches.add(table.results(properties(type), from, Math.min(table.size(), from + BATCH_LINES), chosen));
        }
        batches.removeIf(batch -> batch.count() == 0);
        return batches;
    }

    /**
     * Merges the lines that a type has by now, and keeps them, so that more can be added and merged again.
     *
     * @param use gets the table of each partition on a worker, and must not keep it
     * @param each gets what that gives, in order, on the calling thread
     */
    public <R> void merge(TypeName type, Function<MergeTable, R> use, Consumer<R> each) {
        new Merge<>(type, use, each).run(lines, 0);
    }

    @Override
    public void close() {
        lines.close();
    }

    private final class Merge<R> {
        private final TypeName type;
        private final Function<MergeTable, R> use;
        private final Consumer<R> each;
        private final Queue<MergeTable> spent = new ConcurrentLinkedQueue<>();

        Merge(TypeName type, Function<MergeTable, R> use, Consumer<R> each) {
            this.type = type;
            this.use = use;
            this.each = each;
        }

        void run(PartitionedLines source, int level) {
            int ranges = source.ranges(type, USUAL_BYTES);
            // A table grows by halves, and its lines are copied once more on their way out.
            workers.inOrder(
                    IntStream.range(0, ranges).boxed().toList(),
                    4 * MOST_BYTES,
                    range -> merge(source, range, ranges, level),
                    Runnable::run);
        }

        private Runnable merge(PartitionedLines source, int range, int ranges, int level) {
            MergeTable table = Objects.requireNonNullElseGet(
                    spent.poll(), () -> new MergeTable(type, types.updates(type), types.unions(type)));
            try {
                boolean fits = source.read(type, range, ranges, (bytes, from, to) -> {
                    table.add(bytes, from, to);
                    return table.bytes() <= MOST_BYTES || level + 1 == LEVELS;
                });
                if (!fits) {
                    return () -> split(source, range, ranges, level + 1);
                }
                R result = use.apply(table);
                return () -> each.accept(result);
            } finally {
                table.clear();
                spent.add(table);
            }
        }

        private void split(PartitionedLines source, int range, int ranges, int level) {
            try (PartitionedLines finer = new PartitionedLines(workers, scratch, level, 0)) {
                source.read(type, range, ranges, (bytes, from, to) -> {
                    JsonBuffer page = new JsonBuffer(to - from);
                    page.raw(bytes, from, to);
                    finer.add(page, List.of(new PartitionedLines.Slice(type, page, 0, page.length())));
                    return true;
                });
                run(finer, level);
            }
        }
    }
}
