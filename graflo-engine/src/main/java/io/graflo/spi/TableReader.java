package io.graflo.spi;

import io.graflo.runtime.binding.Table;

/** Reads what a table connector describes. */
public interface TableReader {
    /** Runs the query at the address that the connector's proxy stands for, without holding all rows in memory. */
    Rows open(Table table, Address address);
}
