package io.graflo.spi;

import org.jspecify.annotations.Nullable;

/**
 * A cursor over distinct vertices or edges of one type. A store that writes text can copy keys and values as the JSON
 * that they are, without making objects of them. A property is named by its position in the list that {@link BulkLoad#start} got.
 */
public interface MergedRows {
    /** The {@link #key} of an edge's source. */
    int SOURCE = 0;

    /** That of its target. */
    int TARGET = 1;

    /** That of the vertex or edge itself. */
    int OWN = 2;

    /** The type. */
    TypeName type();

    /** Moves to the next row, if there is one. */
    boolean next();

    /** A digest of all of the row, for a store that keeps {@link RowDigests}. */
    long digest();

    /** One of the row's keys in UTF-8, as {@link Batch} describes them. The next call reuses the builder. */
    ByteBuilder key(int which);

    /** The property's value as {@link Json#text} spells it, in UTF-8, or nothing. The next call reuses the builder. */
    ByteBuilder json(int property);

    /** The property's value as a {@link Batch} has it, or null. */
    @Nullable
    Object value(int property);
}
