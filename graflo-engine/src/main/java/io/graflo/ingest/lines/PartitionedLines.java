package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.SpillFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@link PackedLines} of several types, in 256 buckets by eight bits of their hashes. A bucket keeps its lines in the
 * order in which they came. Workers sort them into runs of a fixed size, which stay in memory as long as there is room,
 * and go to a temporary file after that.
 */
final class PartitionedLines implements AutoCloseable {
    static final int BUCKETS = 1 << Byte.SIZE;

    private static final int RUN_BYTES = 7 << 20;

    /** A type's section of a run starts with the offset of each bucket, and of its end. */
    private static final int OFFSET_BYTES = (BUCKETS + 1) * Long.BYTES;

    /** Takes a range of packed lines, which it must not keep, and says whether it wants more. */
    interface SliceConsumer {
        boolean accept(byte[] bytes, int from, int to);
    }

    /** A range of a page that is all of one type. */
    record Slice(TypeName type, JsonBuffer page, int from, int to) {}

    /** A type's part of a run, which is either in those bytes or at that offset of the file. */
    @SuppressWarnings("ArrayRecordComponent") // Sections are never compared.
    private record Section(TypeName type, byte @Nullable [] run, long runOffset, int start) {}

    private final WorkerPool workers;
    private final SpillFile file;
    private final int shift;
    private final Map<TypeName, Long> volumes = new LinkedHashMap<>();
    private final Map<TypeName, List<Section>> sections = new HashMap<>();
    private final Deque<Supplier<List<Section>>> sorting = new ArrayDeque<>();
    private final Queue<JsonBuffer> spentPages = new ArrayBlockingQueue<>(16);
    private final Queue<byte[]> spentRuns = new ConcurrentLinkedQueue<>();
    private Map<TypeName, List<Slice>> pending = new LinkedHashMap<>();
    private List<JsonBuffer> pendingPages = new ArrayList<>();
    private long pendingBytes;
    private long room;
    private boolean partitioned;

    /**
     * @param level which byte of the hash chooses the bucket, from 0 for the highest
     * @param room how many bytes of runs may stay in memory
     */
    PartitionedLines(WorkerPool workers, Path scratch, int level, long room) {
        this.workers = workers;
        this.room = room;
        file = new SpillFile(scratch);
        shift = KeyHash.BITS - Byte.SIZE * (level + 1);
    }

    /** An empty buffer to pack lines into. Any thread may ask. */
    JsonBuffer newPage() {
        JsonBuffer page = Objects.requireNonNullElseGet(spentPages.poll(), JsonBuffer::new);
        page.clear();
        return page;
    }

    /** Takes over a page, which has those slices. */
    void add(JsonBuffer page, List<Slice> slices) {
        for (Slice slice : slices) {
            pending.computeIfAbsent(slice.type, type -> new ArrayList<>()).add(slice);
            volumes.merge(slice.type, (long) slice.to - slice.from, Long::sum);
        }
        pendingPages.add(page);
        pendingBytes += page.length();
        if (pendingBytes >= RUN_BYTES) {
            startRun();
            awaitRuns(workers.tasksAtOnce(16L * RUN_BYTES) / 2);
        }
    }

    private void startRun() {
        Map<TypeName, List<Slice>> slices = pending;
        List<JsonBuffer> pages = pendingPages;
        int length = Math.toIntExact(pendingBytes + (long) OFFSET_BYTES * slices.size());
        room -= length;
        boolean spills = room < 0;
        sorting.add(workers.start(() -> {
            List<Section> sorted = sort(slices, length, spills);
            // A page that is far too large for what it gets would hold its room for nothing.
            pages.stream()
                    .filter(page -> page.bytes().length <= 2 * page.length())
                    .forEach(spentPages::offer);
            return sorted;
        }));
        partitioned = true;
        pending = new LinkedHashMap<>();
        pendingPages = new ArrayList<>();
        pendingBytes = 0;
    }

    private void awaitRuns(int left) {
        while (sorting.size() > left) {
            for (Section section : sorting.remove().get()) {
                sections.computeIfAbsent(section.type, type -> new ArrayList<>())
                        .add(section);
            }
        }
    }

    private List<Section> sort(Map<TypeName, List<Slice>> slices, int length, boolean spills) {
        byte[] spent = spills ? spentRuns.poll() : null;
        byte[] run = spent != null && spent.length >= length ? spent : new byte[spills ? length + length / 8 : length];
        Map<TypeName, Integer> starts = new LinkedHashMap<>();
        int end = 0;
        for (Map.Entry<TypeName, List<Slice>> type : slices.entrySet()) {
            starts.put(type.getKey(), end);
            end = sort(type.getValue(), run, end);
        }
        long offset = spills ? file.append(run, length).offset() : 0;
        if (spills) {
            spentRuns.add(run);
        }
        List<Section> sorted = new ArrayList<>();
        starts.forEach((type, start) -> sorted.add(new Section(type, spills ? null : run, offset, start)));
        return sorted;
    }

    /** Writes a section by a counting sort, and gives its end. */
    private int sort(List<Slice> slices, byte[] run, int start) {
        int[] next = new int[BUCKETS + 1];
        for (Slice slice : slices) {
            count(slice, next);
        }
        int end = start + OFFSET_BYTES;
        for (int bucket = 0; bucket <= BUCKETS; bucket++) {
            ByteWords.put(run, start + bucket * Long.BYTES, end);
            int length = next[bucket];
            next[bucket] = end;
            end += length;
        }
        for (Slice slice : slices) {
            scatter(slice, next, run);
        }
        return end;
    }

    private void count(Slice slice, int[] lengths) {
        byte[] bytes = slice.page.bytes();
        for (int at = slice.from, end; at < slice.to; at = end) {
            end = PackedLines.next(bytes, at);
            lengths[bucket(bytes, at)] += end - at;
        }
    }

    private void scatter(Slice slice, int[] next, byte[] run) {
        byte[] bytes = slice.page.bytes();
        for (int at = slice.from, end; at < slice.to; at = end) {
            end = PackedLines.next(bytes, at);
            int bucket = bucket(bytes, at);
            System.arraycopy(bytes, at, run, next[bucket], end - at);
            next[bucket] += end - at;
        }
    }

    private int bucket(byte[] bytes, int at) {
        return (int) (PackedLines.hash(bytes, at) >>> shift) & (BUCKETS - 1);
    }

    /** The types that have lines, in the order in which they came. */
    Set<TypeName> types() {
        return Collections.unmodifiableSet(volumes.keySet());
    }

    /**
     * Readies a type for {@link #read}, and says into how many even ranges of buckets it should be cut, for each to have
     * about that many bytes. Lines that never filled a run are one range, in their own order.
     */
    int ranges(TypeName type, long bytes) {
        if (partitioned && !pending.isEmpty()) {
            startRun();
        }
        awaitRuns(0);
        spentRuns.clear();
        spentPages.clear();
        return partitioned
                ? (int) Math.min(BUCKETS, Long.highestOneBit(volumes.getOrDefault(type, 0L) / bytes + 1))
                : 1;
    }

    /** Gives the lines of one of those ranges, and says whether all were wanted. Any thread may read. */
    boolean read(TypeName type, int range, int ranges, SliceConsumer each) {
        for (Slice slice : pending.getOrDefault(type, List.of())) {
            if (!each.accept(slice.page.bytes(), slice.from, slice.to)) {
                return false;
            }
        }
        int first = range * (BUCKETS / ranges) * Long.BYTES;
        int last = first + BUCKETS / ranges * Long.BYTES;
        ByteBuilder read = new ByteBuilder(0);
        for (Section section : sections.getOrDefault(type, List.of())) {
            byte[] run = section.run;
            if (run == null) {
                file.read(new SpillFile.Extent(section.runOffset + section.start, OFFSET_BYTES), read);
            }
            byte[] offsets = run == null ? read.array() : run;
            int start = run == null ? 0 : section.start;
            int from = (int) ByteWords.at(offsets, start + first);
            int to = (int) ByteWords.at(offsets, start + last);
            if (run == null) {
                file.read(new SpillFile.Extent(section.runOffset + from, to - from), read);
            }
            if (!(run == null ? each.accept(read.array(), 0, to - from) : each.accept(run, from, to))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void close() {
        try (file) {
            awaitRuns(0);
        } catch (RuntimeException e) {
            // A run that goes through has awaited them all, so an earlier failure is on its way to the caller.
        } finally {
            sections.clear();
            pending.clear();
        }
    }
}
