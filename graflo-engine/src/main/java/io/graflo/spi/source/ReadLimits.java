package io.graflo.spi.source;

/**
 * The sizes in which text is read.
 *
 * @param chunkBytes a chunk is the whole records among this many bytes, or among twice as many if there is none
 * @param maxRecordBytes a longer record stops the run
 */
public record ReadLimits(int chunkBytes, int maxRecordBytes) {
    /** Chunks that stay in a core's cache, and records of up to 16 MiB. */
    public static final ReadLimits DEFAULT = new ReadLimits(512 << 10, 16 << 20);
}
