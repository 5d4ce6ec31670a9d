package io.graflo.run;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamTail;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a run follow streams that have no end. Its first round reads everything else too; each later one reads only the
 * streams that have news, for one commit interval, and commits.
 */
public final class StreamRounds implements AutoCloseable {
    private final RunContext run;
    private final Map<String, FollowedStream> streams = new LinkedHashMap<>();

    /** The rounds of that run. */
    public StreamRounds(RunContext run) {
        this.run = run;
    }

    /**
     * What to read in the place of a stream that was just opened, for a reader that adds to what is stored. One that has an
     * end is given back. Any other then ends with each round, and stays open until this is closed.
     */
    public SourceStream follow(String name, SourceStream stream) {
        StreamTail tail = stream.follow();
        if (tail == null) {
            return stream;
        }
        FollowedStream followed = new FollowedStream(stream, tail, run.options());
        streams.put(name, followed);
        return followed;
    }

    /** Whether a stream of that name may have a later round. */
    public boolean follows(String name) {
        return streams.containsKey(name);
    }

    /** Waits until there is more to read, and says whether there is. It is asked after each round. */
    public boolean next() {
        // After a round that was not committed, a later one would leave a gap.
        boolean committed = streams.values().stream().allMatch(FollowedStream::isCommitted);
        while (committed && !streams.values().stream().allMatch(FollowedStream::hasEnded)) {
            if (run.options().endRequested().getAsBoolean()) {
                run.tally().note("the run was asked to end; what it read is stored, and the next goes on from there");
                return false;
            }
            streams.values().forEach(FollowedStream::awaitRound);
            if (streams.keySet().stream().anyMatch(this::isDue)) {
                run.tally()
                        .note("the run committed more than once, and what it added, changed, left unchanged and"
                                + " deleted is counted once for each commit that did so");
                return true;
            }
        }
        if (!committed && !streams.values().stream().allMatch(FollowedStream::hasEnded)) {
            run.tally()
                    .note(
                            "the run ended before its streams did, since a checkpoint could not be committed; the next run"
                                    + " reads the same records again, those that failed too");
        }
        return false;
    }

    /** Whether this round is to read the stream of that name. */
    public boolean isDue(String name) {
        FollowedStream stream = streams.get(name);
        return stream != null && !stream.isCommitted();
    }

    /**
     * A stream that is due.
     *
     * @param stored the checkpoint that the target has for it now
     * @throws RunStoppedException if that is not the one that the last round committed
     */
    public SourceStream resume(String name, @Nullable String stored) {
        FollowedStream stream = Objects.requireNonNull(streams.get(name));
        if (!Objects.equals(stored, stream.lastCommitted())) {
            throw new RunStoppedException(
                    "something else changed the target between two commits of this run; run again");
        }
        return stream;
    }

    @Override
    public void close() {
        streams.values().forEach(FollowedStream::release);
    }
}
