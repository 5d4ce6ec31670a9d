package io.graflo.jdbc.table;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.ExceedingColumns;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.TableCatalog;
import io.graflo.spi.TableReader;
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
        return SqlConnection.read(address, database -> {
            TableQuery query = new TableQuery(database, table);
            QueryRows rows = database.query(query.sql(), query.parameters());
            return new TableRows(address, database, table, query, rows, query.fields(rows.columns()));
        });
    }

    @Override
    public TableCatalog catalog(Address address, @Nullable String schema) {
        return SqlConnection.read(address, database -> {
            try (database) {
                return new JdbcCatalog(database).read(schema);
            }
        });
    }

    private record TableRows(
            Address address,
            SqlConnection database,
            Table table,
            TableQuery query,
            QueryRows rows,
            List<String> columns)
            implements Rows {
        /**
         * Rows that are described are to be copied, and are read exactly from then on. It asks on a second connection,
         * since MariaDB's driver would first read all rows of this one into memory.
         */
        @Override
        public List<Column> describe() {
            return SqlConnection.read(address, second -> {
                try (second) {
                    // A join can repeat the base table's rows, and can leave any column null.
                    boolean joined = !table.joins().isEmpty();
                    List<Column> declared = ColumnMetadata.columns(
                            second, rows.metadata(), columns, joined ? List.of() : key(second), joined);
                    List<Column> stored =
                            ExceedingColumns.widen(second, query.sql(), query.parameters(), rows.columns(), declared);
                    rows.readExactly(stored.stream().map(Column::type).toList());
                    return stored;
                }
            });
        }

        /** The fields that hold the table's primary key, or none if the query leaves out a part. */
        private List<String> key(SqlConnection second) throws SQLException {
            SqlNames names = second.names();
            List<String> key = new ArrayList<>();
            for (String part : ColumnMetadata.primaryKey(second, names.find(table.schema(), table.name()))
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
            @Nullable Object[] row = rows.next();
            for (int i = 0; row != null && i < row.length; i++) {
                if (row[i] instanceof Double number
                        && query.isSingle(rows.columns().get(i))) {
                    row[i] = Double.valueOf(Float.toString(number.floatValue()));
                }
            }
            return row;
        }

        @Override
        public void close() {
            database.close();
        }
    }
}
