package io.graflo.spi.source;

/**
 * How much is read, and in what sizes.
 *
 * @param chunkBytes a chunk is the whole records among this many bytes, or among twice as many if there is none
 * @param maxRecordBytes a longer record stops the run
 * @param sample how many records of a stream the reader looks at, as in a preview; or {@link #ALL}. A source that
 *     fetches ahead of its reader may end after so many. No checkpoint of a sample is committed
 */
public record ReadLimits(int chunkBytes, int maxRecordBytes, long sample) {
    /** The {@code sample} of a run that reads everything. */
    public static final long ALL = Long.MAX_VALUE;

    /** Chunks that stay in a core's cache, and records of up to 16 MiB. */
    public static final ReadLimits DEFAULT = new ReadLimits(500 << 10, 16 << 20);

    /** The limits of a run that reads everything. */
    public ReadLimits(int chunkBytes, int maxRecordBytes) {
        this(chunkBytes, maxRecordBytes, ALL);
    }
}
