package io.graflo.spi.source;

/**
 * The open end of a stream that has no last record, such as a topic's. The engine reads such a stream in rounds, each of
 * which it commits: it opens the splits again, asks for a chunk only after {@link #await} said that there is one, and
 * closes the reader when it is time to commit. {@link SourceStream#checkpoint} covers the chunks that were given.
 */
public interface StreamTail {
    /** Whether a chunk is there. It waits for one, but for less than a second or so. */
    boolean await();

    /** Whether the source wants no more to be read in this run, as after it has been idle. */
    boolean hasEnded();
}
