package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Keeps from a mirror's merger the lines of one type that are stored just as they come, which it tells by the stored rows'
 * digests. All lines wait in a temporary file, since one that differs brings all that share its key to the merger.
 */
public final class UnchangedLineFilter implements AutoCloseable {

    /** @param hashes for each line, its digest and the hash of its key */
    private record Page(List<Property> properties, SpillFile.Extent hashes, SpillFile.Extent packed) {}

    private final TypeName type;
    private final SpillFile file = new SpillFile();
    private final List<Page> pages = new ArrayList<>();
    private final WorkerPool workers;

    private long[] digests = {};

    /** Open addressing. A slot is a position of the digests plus one, or 0 if it is free. */
    private int[] slots = {};

    /** For each stored row. In one pass, workers all write the same value. */
    private boolean[] settled = {};

    /** One that has no lines of that type yet. */
    public UnchangedLineFilter(TypeName type, WorkerPool workers) {
        this.type = type;
        this.workers = workers;
    }

    /** As {@link LineMerger#prepare}. */
    public Runnable prepare(LineBuffer lines) {
        ByteBuilder hashes = new ByteBuilder(2 * Long.BYTES * lines.count());
        long[] keys = lines.wideHashes();
        for (int line = 0; line < keys.length; line++) {
            // No stored row has the digest of a line that does more than merge.
            hashes.putLong(lines.digest(line) + (lines.role(line) == LineRole.MERGE ? 0 : 1));
            hashes.putLong(KeyHash.narrow(keys[line]));
        }
        JsonBuffer packed = new JsonBuffer(lines.start(keys.length) + PackedLines.HEADER * keys.length);
        PackedLines.pack(lines, packed);
        Page page = new Page(lines.properties(), file.append(hashes), file.append(packed.bytes(), packed.length()));
        return () -> pages.add(page);
    }

    /** Gives the merger all lines. */
    public void releaseAll(LineMerger merger) {
        workers.inOrder(pages, page -> merger.prepare(List.of(linesOf(page, KeyHashSet.all()))), Runnable::run);
    }

    /**
     * Gives the merger the lines that have a key for which some line differs from what is stored.
     *
     * @param stored the digests of the stored rows
     * @return the rows that are to be compared with those lines. The others stay as they are
     */
    public BitSet release(long[] stored, LineMerger merger) {
        digests = stored;
        slots = new int[Integer.highestOneBit(3 * stored.length + 2)];
        settled = new boolean[stored.length];
        for (int row = 0; row < stored.length; row++) {
            slots[slotOf(stored[row])] = row + 1;
        }
        KeyHashSet differing = new KeyHashSet();
        workers.inOrder(pages, this::match, hashes -> hashes.forEach(differing::add));
        workers.inOrder(
                differing.isEmpty() ? List.of() : pages,
                page -> merger.prepare(List.of(unsettle(linesOf(page, differing)))),
                Runnable::run);
        BitSet unsettled = new BitSet();
        for (int row = 0; row < stored.length; row++) {
            if (!settled[row]) {
                unsettled.set(row);
            }
        }
        return unsettled;
    }

    /** Settles the stored rows that a page has, and gives the hashes of its other lines' keys. */
    private LongStream match(Page page) {
        byte[] hashes = file.read(page.hashes);
        LongStream.Builder others = LongStream.builder();
        for (int at = 0; at < page.hashes.length(); at += 2 * Long.BYTES) {
            if (!mark(ByteBuilder.longAt(hashes, at), true)) {
                others.add(ByteBuilder.longAt(hashes, at + Long.BYTES));
            }
        }
        return others.build();
    }

    private LineBuffer linesOf(Page page, KeyHashSet keys) {
        return PackedLines.unpack(type, page.properties, file.read(page.packed), keys);
    }

    private LineBuffer unsettle(LineBuffer lines) {
        for (int line = 0; line < lines.count(); line++) {
            mark(lines.digest(line), false);
        }
        return lines;
    }

    private int slotOf(long digest) {
        int slot = (int) digest & (slots.length - 1);
        while (slots[slot] != 0 && digests[slots[slot] - 1] != digest) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** Says whether a stored row has that digest, and notes whether that settles it. */
    private boolean mark(long digest, boolean settles) {
        int row = slots[slotOf(digest)] - 1;
        if (row >= 0) {
            settled[row] = settles;
        }
        return row >= 0;
    }

    @Override
    public void close() {
        file.close();
    }
}
