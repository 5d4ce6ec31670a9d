package io.graflo.spi.table;

import io.graflo.spi.ByteBuilder;

/** A cursor over one column of some rows. It starts before the first. */
public interface ColumnCells {
    /** Moves to the next row, and says whether it has a value. The other methods need one. */
    boolean next();

    /** The value, as {@link io.graflo.spi.DataType#convert} gives it. */
    Object value();

    /** The value as {@link PhysicalValues#number} gives it, mostly without making an object. */
    long number();

    /** Adds the value as {@link PhysicalValues#bytes} gives it, after its length, mostly without making an object. */
    void putSized(ByteBuilder out);
}
