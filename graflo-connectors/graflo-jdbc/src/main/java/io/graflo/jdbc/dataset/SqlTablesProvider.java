package io.graflo.jdbc.dataset;

import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Address;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.util.Map;

/** Takes {@code jdbc:} targets. */
public final class SqlTablesProvider implements TableStoreProvider {
    /** For the service loader. */
    public SqlTablesProvider() {}

    @Override
    public boolean accepts(String target) {
        return target.startsWith("jdbc:");
    }

    @Override
    public TableStore open(String target, Path directory, Map<String, String> environment, boolean writing) {
        Address address = Address.ofTarget(target, environment);
        return TargetConnection.write(address, database -> new SqlTables(database, environment, writing));
    }
}
