package io.graflo.run;

import io.graflo.read.ForwardingSplitReader;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamSchema;
import io.graflo.spi.source.StreamTail;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An endless stream as one round sees it: its splits end when it is time to commit. */
final class FollowedStream implements SourceStream {
    private static final Duration USUAL_INTERVAL = Duration.ofSeconds(10);

    /** Unless an interval is set, a round is this many times as long as the last commit, which grows with the target. */
    private static final int READING_PER_COMMIT = 4;

    private final SourceStream stream;
    private final StreamTail tail;
    private final RunOptions options;
    private boolean committed;
    private @Nullable String lastCommitted;
    private long readingEnded = System.nanoTime();
    private long commitNanos;

    FollowedStream(SourceStream stream, StreamTail tail, RunOptions options) {
        this.stream = stream;
        this.tail = tail;
        this.options = options;
    }

    @Override
    public List<SourceSplit> splits() {
        return stream.splits().stream().<SourceSplit>map(RoundSplit::new).toList();
    }

    private final class RoundSplit implements SourceSplit {
        private final SourceSplit split;

        RoundSplit(SourceSplit split) {
            this.split = split;
        }

        @Override
        public String name() {
            return split.name();
        }

        @Override
        public boolean isChangeLog() {
            return split.isChangeLog();
        }

        @Override
        public SplitReader open(Input input, Format format) throws IOException {
            Duration interval = options.commitInterval();
            long nanos = interval != null
                    ? interval.toNanos()
                    : Math.max(USUAL_INTERVAL.toNanos(), READING_PER_COMMIT * commitNanos);
            return new ForwardingSplitReader(split.open(input, format)) {
                private final long start = System.nanoTime();
                private boolean asked;

                @Override
                public @Nullable InputChunk next() {
                    while (!options.endRequested().getAsBoolean()
                            && !tail.hasEnded()
                            && (!asked || System.nanoTime() - start < nanos)) {
                        // However short the interval, a round takes the chunk that it was started for.
                        asked = true;
                        if (tail.await()) {
                            return super.next();
                        }
                    }
                    readingEnded = System.nanoTime();
                    return null;
                }
            };
        }
    }

    /** Starts a round if there is something to read. */
    void awaitRound() {
        committed = tail.hasEnded() || !tail.await();
    }

    /** Whether no round has begun since its last commit. */
    boolean isCommitted() {
        return committed;
    }

    boolean hasEnded() {
        return tail.hasEnded();
    }

    @Nullable
    String lastCommitted() {
        return lastCommitted;
    }

    @Override
    public void committed() {
        committed = true;
        commitNanos = System.nanoTime() - readingEnded;
        lastCommitted = stream.checkpoint();
        stream.committed();
    }

    @Override
    public StreamSchema schema() {
        return stream.schema();
    }

    @Override
    public @Nullable String checkpoint() {
        return stream.checkpoint();
    }

    @Override
    public @Nullable String failure() {
        return stream.failure();
    }

    /** Closes the stream, which the end of a round must not. */
    void release() {
        stream.close();
    }
}
