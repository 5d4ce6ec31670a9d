package io.graflo.read;

/** Consecutive records that are not parsed yet. */
public interface Chunk {
    /** Starts parsing, once, on any thread. */
    Records open();

    /** Says that its records are all read, and that nothing more will be asked of them. */
    default void release() {}
}
