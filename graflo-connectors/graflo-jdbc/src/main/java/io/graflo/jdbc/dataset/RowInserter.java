package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.table.PhysicalValues;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Inserts rows in batches, in the open transaction. */
final class RowInserter {
    static final int BATCH_ROWS = 2048;

    private final SqlConnection database;
    private final DatasetSyntax syntax;

    RowInserter(SqlConnection database, DatasetSyntax syntax) {
        this.database = database;
        this.syntax = syntax;
    }

    /** Inserts into a table, given as SQL, whose columns have those names. */
    void rows(String table, StorageNames names, List<Column> columns, Iterator<@Nullable Object[]> rows)
            throws SQLException {
        if (!rows.hasNext()) {
            return;
        }
        String sql = "INSERT INTO " + table + " (" + names.sql(Column.names(columns)) + ") VALUES ("
                + SqlConnection.marks(columns.size()) + ")";
        try (PreparedStatement insert = database.connection().prepareStatement(sql)) {
            for (long count = 1; rows.hasNext(); count++) {
                @Nullable Object[] row = rows.next();
                for (int i = 0; i < row.length; i++) {
                    bind(insert, i + 1, columns.get(i), row[i]);
                }
                insert.addBatch();
                if (count % BATCH_ROWS == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
    }

    private void bind(PreparedStatement insert, int index, Column column, @Nullable Object value) throws SQLException {
        DataType type = column.type();
        if (value == null || (type.kind() != DataType.Kind.BINARY && type.isScalar())) {
            insert.setObject(index, forDriver(value));
        } else if (type.item() != null) {
            Object[] items = ((List<?>) value).stream().map(this::forDriver).toArray();
            // The driver knows a type by its name alone.
            String name = syntax.type(type.element()).replaceAll("\\(.*\\)", "").toLowerCase(Locale.ROOT);
            insert.setArray(index, database.connection().createArrayOf(name, items));
        } else if (syntax.isPostgres() && syntax.isOwnArray(column)) {
            insert.setString(index, ArrayLiteral.of(value));
        } else if (type.kind() == DataType.Kind.JSON && syntax.isPostgres()) {
            insert.setString(index, new String(PhysicalValues.bytes(type, value), StandardCharsets.UTF_8));
        } else {
            insert.setBytes(index, PhysicalValues.bytes(type, value));
        }
    }

    /** PostgreSQL would round a time to microseconds, where cursors and Parquet cut it. */
    private @Nullable Object forDriver(@Nullable Object value) {
        ChronoUnit unit = syntax.isPostgres() ? ChronoUnit.MICROS : ChronoUnit.NANOS;
        if (value instanceof Instant instant) {
            return instant.truncatedTo(unit).atOffset(ZoneOffset.UTC);
        }
        return value instanceof LocalDateTime time ? time.truncatedTo(unit) : value;
    }
}
