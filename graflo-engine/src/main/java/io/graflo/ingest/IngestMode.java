package io.graflo.ingest;

import java.io.Serializable;

/**
 * What a load may do to what is stored.
 *
 * @param mirror whether it leaves only what its sources give
 * @param dryRun whether it only says what it would change
 * @param force whether it may delete more than half of a type
 * @param adopt whether a mirror takes over what others stored in the types that it writes
 * @param allowRejected how many records it may lose and still delete
 */
public record IngestMode(boolean mirror, boolean dryRun, boolean force, boolean adopt, long allowRejected)
        implements Serializable {}
