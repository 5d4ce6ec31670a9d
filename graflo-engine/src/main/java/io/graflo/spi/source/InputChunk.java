package io.graflo.spi.source;

/** Consecutive records that are not parsed yet. */
public interface InputChunk {
    /** Starts parsing, once, on any thread. */
    RecordCursor open();
}
