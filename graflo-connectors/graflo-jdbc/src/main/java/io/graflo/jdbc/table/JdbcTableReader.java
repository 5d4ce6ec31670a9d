package io.graflo.jdbc.table;

import io.graflo.jdbc.Database;
import io.graflo.jdbc.Names;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.Reflection;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import io.graflo.spi.Rows;
import io.graflo.spi.TableReader;
import io.graflo.table.Column;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
            return new TableRows(database, table, rows, query.fields(rows.columns()));
        });
    }

    private record TableRows(Database database, Table table, QueryRows rows, List<String> columns) implements Rows {
        @Override
        public List<Column> describe() {
            try {
                // A join can repeat the base table's rows, and can leave any column null.
                boolean joined = !table.joins().isEmpty();
                return Reflection.columns(
                        database.connection(), rows.metadata(), columns, joined ? List.of() : key(), joined);
            } catch (SQLException e) {
                throw database.stop(e);
            }
        }

        /** The fields that hold the table's primary key, or none if the query leaves out a part. */
        private List<String> key() throws SQLException {
            Names names = database.names();
            List<String> key = new ArrayList<>();
            for (String part : Reflection.primaryKey(database.connection(), names.find(table.schema(), table.name()))
                    .columns()) {
                Optional<String> field = table.select().stream()
                        .filter(entry -> entry.text() == null || entry.text().equalsIgnoreCase(part))
                        .map(entry ->
                                entry.text() == null ? part : Objects.requireNonNullElse(entry.label(), entry.text()))
                        .findFirst();
                if (field.isEmpty()) {
                    return List.of();
                }
                key.add(field.get());
            }
            return key;
        }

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
