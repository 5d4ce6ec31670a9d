package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHash;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Writes the lines of a type of which nothing is stored straight to its chunks, as long as few of them repeat a key, which
 * is usual for edges. Only their hashes are kept. In the end, the lines that share one are taken back out and merged.
 *
 * <p>The start of a run goes to the merger all the same, which is quicker for as much as it holds in memory.
 *
 * <p>A type that turns out to repeat its keys, or that is read during the run, is recalled: all that was written of it goes
 * to the merger, as do its later lines. That is decided in the order of the batches, so threads have no say in it.
 */
final class FirstLoadWriter implements AutoCloseable {
    /** The sample of a type's keys is thinned by half whenever it has gained this many. */
    private static final int SAMPLE_STEP = 1 << 13;

    private static final int LEAST_SAMPLE = 1_000;

    /** A type is recalled if more than one line in so many is a repeat. */
    private static final int RARE = 16;

    /** How many bytes of lines the start of a run has. */
    private static final long START_BYTES = 48 << 20;

    /** Further types go to the merger, which takes no memory for each. */
    private static final int MOST_TYPES = 32;

    private final GraphDirectory directory;
    private final GraphTypes types;
    private final WorkerPool workers;
    private final LineMerger merger;
    private final ChunkAppender appender;
    private final RepeatFinder repeats;
    private final Map<TypeName, Sample> samples = new HashMap<>();
    private final Set<TypeName> recalled = ConcurrentHashMap.newKeySet();
    private final AtomicLong given = new AtomicLong();
    private @Nullable KeyHashSet repeated;

    FirstLoadWriter(GraphDirectory directory, GraphTypes types, WorkerPool workers, LineMerger merger, boolean gzip) {
        this.directory = directory;
        this.types = types;
        this.workers = workers;
        this.merger = merger;
        appender = new ChunkAppender(() -> directory.stage(gzip), gzip, types);
        recalled.addAll(directory.catalog().keys().keySet());
        repeats = new RepeatFinder(directory.scratch());
    }

    /** As {@link LineMerger#prepare}, whose place it takes. */
    Runnable prepare(List<LineBuffer> batch) {
        List<Runnable> steps = new ArrayList<>();
        for (LineBuffer lines : batch) {
            boolean direct = lines.isAllMerged() && !recalled.contains(lines.type());
            steps.add(direct ? prepareDirect(lines) : prepareMerged(lines));
        }
        return () -> steps.forEach(Runnable::run);
    }

    private Runnable prepareMerged(LineBuffer lines) {
        Runnable add = merger.prepare(List.of(lines));
        return () -> {
            recall(lines.type());
            add.run();
        };
    }

    private Runnable prepareDirect(LineBuffer lines) {
        TypeName type = lines.type();
        long[] hashes = lines.wideHashes();
        Runnable early = given.get() < START_BYTES ? merger.prepare(List.of(lines)) : null;
        Runnable append = early == null ? appender.prepare(List.of(lines)) : null;
        return () -> {
            if (!recalled.contains(type) && samples.size() < MOST_TYPES) {
                samples.computeIfAbsent(type, unused -> new Sample(2 * samples.size()));
            }
            Sample sample = samples.get(type);
            if (sample == null || recalled.contains(type) || !sample.staysRare(hashes)) {
                recall(type);
                (early == null ? merger.prepare(List.of(lines)) : early).run();
                return;
            }
            repeats.add(hashes, sample.salt);
            if (early != null && given.getAndAdd(lines.start(lines.count())) < START_BYTES) {
                early.run();
            } else {
                (append == null ? appender.prepare(List.of(lines)) : append).run();
            }
        };
    }

    /** Leaves all lines of a type to the merger. */
    void recall(TypeName type) {
        if (recalled.add(type) && appender.lines(type) > 0) {
            written(type).takeOut(KeyHashSet.all());
        }
    }

    private StoredChunks written(TypeName type) {
        return new StoredChunks(types, type, appender.change(type).chunks(), directory::keysOf, workers, merger);
    }

    /**
     * Leaves to the merger the lines of a type that may share a key, and gives the chunks that stay. The other lines of the
     * chunks that do not stay go to that appender, and are counted with those that do.
     */
    GraphDirectory.Change finish(TypeName type, ChunkAppender rest) {
        if (recalled.contains(type) || appender.lines(type) == 0) {
            return new GraphDirectory.Change(type, List.of(), List.of(), 0);
        }
        repeated = repeated == null ? repeats.find(workers) : repeated;
        List<Path> chunks = new ArrayList<>(appender.change(type).chunks());
        StoredChunks written = written(type);
        long taken = repeated.isEmpty() ? 0 : written.takeOut(repeated);
        if (taken > 0) {
            chunks.removeAll(Set.copyOf(written.rewrite(rest)));
        }
        return new GraphDirectory.Change(type, chunks, List.of(), appender.lines(type) - taken);
    }

    @Override
    public void close() {
        try (repeats) {
            appender.close();
        }
    }

    /** Estimates how often the keys of one type repeat. */
    private static final class Sample {
        final int salt;
        private final KeyHashSet seen = new KeyHashSet();
        private long mask;
        private int distinct;
        private int repeats;

        Sample(int salt) {
            this.salt = salt;
        }

        boolean staysRare(long[] hashes) {
            for (long hash : hashes) {
                if ((hash & mask) != 0) {
                    continue;
                }
                if (seen.contains(KeyHash.narrow(hash))) {
                    repeats++;
                } else {
                    seen.add(KeyHash.narrow(hash));
                    if (++distinct == SAMPLE_STEP) {
                        mask = 2 * mask + 1;
                        distinct /= 2;
                        repeats /= 2;
                    }
                }
            }
            return distinct + repeats < LEAST_SAMPLE || repeats <= distinct / RARE;
        }
    }
}
