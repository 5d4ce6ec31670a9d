package io.graflo.read;

/** Consecutive records that are not parsed yet. */
public interface Chunk {
    /** Starts parsing, once, on any thread. */
    Records open();
}
