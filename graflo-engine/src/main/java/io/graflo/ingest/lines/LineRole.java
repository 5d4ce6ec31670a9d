package io.graflo.ingest.lines;

/** What a line does to the vertex or edge that has its key. */
public enum LineRole {
    /** Its values are merged in. */
    MERGE,
    /** It lacks a value that failed, so it is merged into the stored line even where the run would replace that. */
    PARTIAL,
    /** It changes nothing if the key is there already, as in {@link io.graflo.spi.Batch#insertOnly}. */
    INSERT,
    /** It takes the place of all that the key had. */
    REPLACE,
    /** It removes the key. */
    DELETE,
    /** It is what an earlier run stored, and so precedes all other lines, whenever it comes. */
    STORED
}
