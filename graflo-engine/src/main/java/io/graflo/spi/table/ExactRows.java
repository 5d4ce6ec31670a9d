package io.graflo.spi.table;

import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import java.util.List;

/** The rows of a database, whose own types can hold more than a {@link DataType} of their kind. */
public interface ExactRows extends Rows {
    /** From now on reads each value so that a copy in columns of those types is the same, down to its JSON's digits. */
    void readExactly(List<DataType> types);
}
