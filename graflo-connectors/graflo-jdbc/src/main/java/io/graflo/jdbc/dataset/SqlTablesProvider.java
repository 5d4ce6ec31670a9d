package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.run.RunOptions;
import io.graflo.spi.Address;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;

/** Takes {@code jdbc:} targets. */
public final class SqlTablesProvider implements TableStoreProvider {
    /** For the service loader. */
    public SqlTablesProvider() {}

    @Override
    public boolean accepts(String target) {
        return target.startsWith("jdbc:");
    }

    @Override
    public TableStore open(String target, RunOptions options, boolean writing) {
        Address address = Address.ofTarget(target, options.environment());
        return SqlConnection.write(
                address, database -> new SqlTables(database, address, options.environment(), writing));
    }
}
