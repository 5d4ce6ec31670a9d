package io.graflo.build.write;

import io.graflo.run.WorkerPool;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Column;
import io.graflo.spi.file.SpillBuffers;
import io.graflo.spi.file.SpillFile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Brings together the rows and marks that have the same identity, in bounded memory: they are dealt out by its digest
 * into partitions, which wait in the spool and are looked at by the workers, each by itself.
 */
final class RowIndex {
    private static final int ENTRIES_PER_PARTITION = 50_000;

    private final Map<Integer, WorkingBlock> blocks = new HashMap<>();
    private final WorkerPool workers;
    private final int count;
    private final Spec spec;
    private final SpillBuffers partitions;

    /**
     * What entries hold.
     *
     * @param nullsMatch whether null is a value of the identity like any other, or else keeps a place out of the index
     * @param content the columns that are compared, but for the loose ones
     */
    record Spec(
            List<Column> identity,
            boolean nullsMatch,
            List<Column> content,
            LooseColumns loose,
            @Nullable Column cursor) {
        /** Entries with a key and a cursor alone. */
        static Spec ofKey(List<Column> key, @Nullable Column cursor) {
            return new Spec(key, false, List.of(), LooseColumns.NONE, cursor);
        }

        /** Entries that are told by those values, among which null is one. */
        static Spec ofValues(List<Column> columns, LooseColumns loose) {
            return new Spec(columns, true, List.of(), loose, null);
        }
    }

    /** The entries of some identities, which can be gone through several times. */
    final class Partition {
        final int number;

        private Partition(int number) {
            this.number = number;
        }

        /** Gives the arriving ones in order, and then the stored ones. */
        void forEach(Consumer<RowEntry> action) {
            partitions.read(number, page -> {
                while (page.hasRemaining()) {
                    action.accept(RowEntryEncoder.decode(
                            page, blocks, spec.loose().columns().size()));
                }
            });
        }

        /** A new set of the identities of those that are not stored. */
        Set<RowEntry.Digest> arriving() {
            Set<RowEntry.Digest> identities = new HashSet<>();
            forEach(entry -> {
                if (!entry.isStored()) {
                    identities.add(entry.identity());
                }
            });
            return identities;
        }
    }

    /** Indexes the places that the function gives for each block. If any arrive, stored ones that meet none may be left out. */
    RowIndex(
            SpillFile spool,
            WorkerPool workers,
            List<WorkingBlock> all,
            Function<WorkingBlock, BitSet> places,
            Spec spec) {
        this.spec = spec;
        this.workers = workers;
        partitions = new SpillBuffers(spool);
        all.forEach(block -> blocks.put(block.index, block));
        count = (int) (WorkingBlock.count(all, places) / ENTRIES_PER_PARTITION + 1);
        List<WorkingBlock> arrived = all.stream().filter(block -> !block.stored).toList();
        deal(arrived, places, identity -> true);
        // A few rows that meet many stored ones concern few of them.
        long arriving = WorkingBlock.count(arrived, places);
        Set<RowEntry.Digest> wanted = new HashSet<>();
        if (arriving <= ENTRIES_PER_PARTITION) {
            partitions.numbers().forEach(number -> wanted.addAll(new Partition(number).arriving()));
        }
        deal(
                all.stream().filter(block -> block.stored).toList(),
                places,
                identity -> wanted.isEmpty() || wanted.contains(identity));
    }

    private void deal(
            List<WorkingBlock> some, Function<WorkingBlock, BitSet> places, Predicate<RowEntry.Digest> wanted) {
        workers.inOrder(
                some,
                block -> {
                    Map<Integer, ByteBuilder> entries = new HashMap<>();
                    new RowEntryEncoder(block, spec)
                            .encode(
                                    places.apply(block),
                                    identity -> wanted.test(identity)
                                            ? entries.computeIfAbsent(
                                                    partitionOf(identity.high()), number -> new ByteBuilder(256))
                                            : null);
                    return entries;
                },
                entries ->
                        entries.forEach((number, bytes) -> partitions.add(number, bytes.array(), 0, bytes.length())));
    }

    /** The number of the partition for identities with that {@link RowEntry.Digest#high}. */
    int partitionOf(long high) {
        return Math.floorMod(high, count);
    }

    void forEachPartition(Consumer<Partition> action) {
        mapPartitions(
                partition -> {
                    action.accept(partition);
                    return partition;
                },
                done -> {});
    }

    /** Runs the function on the workers, and gives its results in order on this thread. */
    <R> void mapPartitions(Function<Partition, R> function, Consumer<R> results) {
        workers.inOrder(partitions.numbers().stream().map(Partition::new).toList(), function, results);
    }
}
