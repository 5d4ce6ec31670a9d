package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Cells;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import io.graflo.table.Physical;
import io.graflo.table.TableData;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Inserts rows in batches, in the open transaction. */
final class Inserts {
    private static final int BATCH_ROWS = 2048;

    private final Database database;
    private final Syntax syntax;

    Inserts(Database database, Syntax syntax) {
        this.database = database;
        this.syntax = syntax;
    }

    void rows(String table, TableData data) throws SQLException {
        if (data.size() == 0) {
            return;
        }
        List<Column> columns = data.columns();
        String sql = "INSERT INTO " + syntax.sql(table) + " (" + syntax.sql(Column.names(columns)) + ") VALUES ("
                + Database.marks(columns.size()) + ")";
        try (PreparedStatement insert = database.connection().prepareStatement(sql)) {
            for (TableData.Group group : data.groups()) {
                List<Cells> cells = columns.stream().map(group::cells).toList();
                for (int row = 1; row <= group.rows(); row++) {
                    for (int i = 0; i < cells.size(); i++) {
                        bind(
                                insert,
                                i + 1,
                                columns.get(i).type(),
                                cells.get(i).next() ? cells.get(i).value() : null);
                    }
                    add(insert, row);
                }
                insert.executeBatch();
            }
        }
    }

    private static void add(PreparedStatement insert, long row) throws SQLException {
        insert.addBatch();
        if (row % BATCH_ROWS == 0) {
            insert.executeBatch();
        }
    }

    private void bind(PreparedStatement insert, int index, DataType type, @Nullable Object value) throws SQLException {
        if (value == null || (type.kind() != DataType.Kind.BINARY && type.isScalar())) {
            insert.setObject(index, forDriver(value));
        } else if (type.item() != null) {
            Object[] items = ((List<?>) value).stream().map(Inserts::forDriver).toArray();
            // The driver knows a type by its name alone.
            String name = syntax.type(type.element()).replaceAll("\\(.*\\)", "").toLowerCase(Locale.ROOT);
            insert.setArray(index, database.connection().createArrayOf(name, items));
        } else if (type.kind() == DataType.Kind.JSON && syntax.isPostgres()) {
            insert.setString(index, new String(Physical.bytes(type, value), StandardCharsets.UTF_8));
        } else {
            insert.setBytes(index, Physical.bytes(type, value));
        }
    }

    private static @Nullable Object forDriver(@Nullable Object value) {
        return value instanceof Instant instant ? instant.atOffset(ZoneOffset.UTC) : value;
    }

    /** Inserts each line of the file into a table of one column. */
    void lines(String table, Path file) throws SQLException {
        try (BufferedReader lines = Files.newBufferedReader(file);
                PreparedStatement insert =
                        database.connection().prepareStatement("INSERT INTO " + syntax.sql(table) + " VALUES (?)")) {
            long row = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                insert.setString(1, line);
                add(insert, ++row);
            }
            insert.executeBatch();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + file, e);
        }
    }
}
