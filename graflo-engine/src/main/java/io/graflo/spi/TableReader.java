package io.graflo.spi;

import io.graflo.runtime.binding.Table;
import org.jspecify.annotations.Nullable;

/** Reads what a table connector describes. */
public interface TableReader {
    /** Runs the query at the address that the connector's proxy stands for, without holding all rows in memory. */
    Rows open(Table table, Address address);

    /** The tables and keys of a schema, or of the connection's own, from which a manifest can be drafted. */
    default TableCatalog catalog(Address address, @Nullable String schema) {
        throw new RunStoppedException(address + " does not describe its tables");
    }
}
