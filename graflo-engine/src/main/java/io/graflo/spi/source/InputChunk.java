package io.graflo.spi.source;

/** Consecutive records that are not parsed yet. */
public interface InputChunk {
    /** Starts parsing, once, on any thread. */
    RecordCursor open();

    /** Says that its records are all read, and that nothing more will be asked of them. */
    default void release() {}
}
