package io.graflo.table;

/** A cursor over one column of some rows. It starts before the first. */
public interface Cells {
    /** Moves to the next row, and says whether it has a value. The other methods need one. */
    boolean next();

    /** The value, as {@link DataType#convert} gives it. */
    Object value();

    /** The value as {@link Physical#number} gives it, mostly without making an object. */
    long number();

    /** Adds the value as {@link Physical#bytes} gives it, after its length, mostly without making an object. */
    void putSized(Bytes out);
}
