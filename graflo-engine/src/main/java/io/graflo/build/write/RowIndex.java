package io.graflo.build.write;

import io.graflo.build.spool.SpillBuffers;
import io.graflo.run.WorkerPool;
import io.graflo.spi.Column;
import io.graflo.spi.file.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Brings together the rows and marks that have the same identity, in bounded memory: they are dealt out by its digest
 * into partitions, which wait in the spool and are looked at one at a time.
 */
final class RowIndex {
    private static final int ENTRIES_PER_PARTITION = 100_000;

    private final Map<Integer, WorkingBlock> blocks = new HashMap<>();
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
    }

    /** The entries of some identities, which can be gone through several times. */
    interface Partition {
        /** Gives them in the order of the blocks. */
        void forEach(Consumer<RowEntry> action);
    }

    /** Indexes the places that the function gives for each block. */
    RowIndex(
            SpillFile spool,
            WorkerPool workers,
            List<WorkingBlock> all,
            Function<WorkingBlock, BitSet> places,
            Spec spec) {
        this.spec = spec;
        partitions = new SpillBuffers(spool);
        all.forEach(block -> blocks.put(block.index, block));
        int count = (int) (WorkingBlock.count(all, places) / ENTRIES_PER_PARTITION + 1);
        workers.inOrder(
                all,
                block -> new RowEntryEncoder(block, spec).encode(places.apply(block)),
                entries -> deal(entries, count));
    }

    private void deal(ByteBuilder entries, int count) {
        byte[] bytes = entries.array();
        for (int at = 0; at < entries.length(); ) {
            int length = ByteBuilder.intAt(bytes, at);
            at += Integer.BYTES;
            partitions.add(Math.floorMod(ByteBuilder.intAt(bytes, at), count), bytes, at, length);
            at += length;
        }
    }

    void forEachPartition(Consumer<Partition> action) {
        for (int number : partitions.numbers()) {
            action.accept(each -> partitions.read(number, page -> {
                while (page.hasRemaining()) {
                    each.accept(RowEntryEncoder.decode(
                            page, blocks, spec.loose().columns().size()));
                }
            }));
        }
    }
}
