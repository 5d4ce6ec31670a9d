package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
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

    private final Queue<JsonBuffer> spent = new ConcurrentLinkedQueue<>();
    private int copied;

    /** Open addressing. A slot has a digest, and the position of its row. It is free if the digest is 0. */
    private long[] digests = {};

    private int[] rows = {};

    /** For each slot. In one pass, workers all write the same value. */
    private boolean[] settled = {};

    /** One that has no lines of that type yet. */
    public UnchangedLineFilter(TypeName type, WorkerPool workers) {
        this.type = type;
        this.workers = workers;
    }

    /** As {@link LineMerger#prepare}. */
    public Runnable prepare(LineBuffer lines) {
        JsonBuffer page = Objects.requireNonNullElseGet(spent.poll(), JsonBuffer::new);
        page.clear();
        long[] keys = lines.wideHashes();
        for (int line = 0; line < keys.length; line++) {
            // No stored row has the digest of a line that does more than merge.
            page.word(lines.digest(line) + (lines.role(line) == LineRole.MERGE ? 0 : 1));
            page.word(KeyHash.narrow(keys[line]));
        }
        SpillFile.Extent hashes = file.append(page.bytes(), page.length());
        page.clear();
        PackedLines.pack(lines, page);
        Page written = new Page(lines.properties(), hashes, file.append(page.bytes(), page.length()));
        spent.add(page);
        return () -> pages.add(written);
    }

    /** Gives a merger in which ends are looked up all the lines that it has not had. */
    public void copyNewLines(LineMerger other) {
        workers.inOrder(
                pages.subList(copied, pages.size()),
                page -> other.prepare(List.of(linesOf(page, KeyHashSet.all()))),
                Runnable::run);
        copied = pages.size();
    }

    /**
     * Gives the merger the lines that have a key for which some line differs from what is stored.
     *
     * @param stored the digests of the stored rows
     * @return the rows that are to be compared with those lines. The others stay as they are
     */
    public BitSet release(long[] stored, LineMerger merger) {
        digests = new long[Integer.highestOneBit(3 * stored.length + 2)];
        rows = new int[digests.length];
        settled = new boolean[digests.length];
        for (int row = 0; row < stored.length; row++) {
            int slot = slotOf(stored[row]);
            digests[slot] = stored[row];
            rows[slot] = row;
        }
        KeyHashSet differing = new KeyHashSet();
        workers.inOrder(pages, this::match, hashes -> hashes.forEach(differing::add));
        workers.inOrder(
                differing.isEmpty() ? List.of() : pages,
                page -> merger.prepare(List.of(unsettle(linesOf(page, differing)))),
                Runnable::run);
        BitSet unsettled = new BitSet();
        unsettled.set(0, stored.length);
        for (int slot = 0; slot < settled.length; slot++) {
            if (settled[slot]) {
                unsettled.clear(rows[slot]);
            }
        }
        return unsettled;
    }

    /** Settles the stored rows that a page has, and gives the hashes of its other lines' keys. */
    private LongStream match(Page page) {
        byte[] hashes = file.read(page.hashes);
        LongStream.Builder others = LongStream.builder();
        for (int at = 0; at < page.hashes.length(); at += 2 * Long.BYTES) {
            if (!mark(ByteWords.at(hashes, at), true)) {
                others.add(ByteWords.at(hashes, at + Long.BYTES));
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
        int slot = (int) digest & (digests.length - 1);
        while (digests[slot] != 0 && digests[slot] != digest) {
            slot = (slot + 1) & (digests.length - 1);
        }
        return slot;
    }

    /** Says whether a stored row has that digest, and notes whether that settles it. */
    private boolean mark(long digest, boolean settles) {
        int slot = slotOf(digest);
        if (digests[slot] != 0) {
            settled[slot] = settles;
        }
        return digests[slot] != 0;
    }

    @Override
    public void close() {
        file.close();
    }
}
