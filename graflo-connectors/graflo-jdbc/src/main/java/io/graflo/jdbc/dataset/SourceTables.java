package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether a table connector reads a table of the target, by what the two connections reach and not by their addresses. */
final class SourceTables {
    private SourceTables() {}

    /** The table is in the target's schema. */
    static boolean reads(Table connector, Address address, TargetConnection target, String table) throws SQLException {
        SqlDialect dialect = target.dialect();
        if (!dialect.isDialectOf(address)) {
            return false;
        }
        @Nullable Object[] identity = target.list(dialect.identityQuery()).get(0);
        return SqlConnection.read(address, source -> {
            try (source) {
                if (!Arrays.equals(
                        identity, source.list(dialect.identityQuery()).get(0))) {
                    return false;
                }
                Set<TableName> read = new HashSet<>();
                dialect.addUnderlying(source, source.names().find(connector.schema(), connector.name()), read);
                for (Table.Join join : connector.joins()) {
                    dialect.addUnderlying(source, source.names().find(join.schema(), join.table()), read);
                }
                Set<TableName> written = new HashSet<>();
                dialect.addUnderlying(target, target.table(table), written);
                return !Collections.disjoint(read, written);
            }
        });
    }
}
