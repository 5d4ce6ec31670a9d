package io.graflo.jdbc.table;

import io.graflo.jdbc.Database;
import io.graflo.jdbc.QueryRows;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import io.graflo.spi.Rows;
import io.graflo.spi.TableReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table connector from any database whose JDBC driver is on the class path. */
public final class JdbcTableReader implements TableReader {
    /** For the service loader. */
    public JdbcTableReader() {}

    @Override
    public Rows open(Table table, Address address) {
        return Database.read(address, database -> {
            TableQuery query = new TableQuery(database, table);
            QueryRows rows = database.query(query.sql(), query.parameters());
            return new TableRows(database, rows, query.fields(rows.columns()));
        });
    }

    private record TableRows(Database database, QueryRows rows, List<String> columns) implements Rows {
        @Override
        public @Nullable Object @Nullable [] next() {
            return rows.next();
        }

        @Override
        public void close() {
            database.close();
        }
    }
}
