package io.graflo.jdbc.dataset;

import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The table beside a dataset's that holds its quarantined rows, each as JSON and with its position. */
final class QuarantineTable {
    private static final String RECORD = "record";
    private static final String POSITION = "position";

    private final SqlConnection database;
    private final DatasetSyntax syntax;
    private final SchemaTables catalog;
    private final StorageNames names;

    QuarantineTable(SqlConnection database, DatasetSyntax syntax, SchemaTables catalog, TableState state) {
        this.database = database;
        this.syntax = syntax;
        this.catalog = catalog;
        names = new StorageNames(syntax, state);
    }

    private String sql() {
        return syntax.qualified(names.quarantine());
    }

    private String column(String name) {
        return syntax.quote(syntax.stored(name));
    }

    /** Whether it is there. A table of its name with other columns is someone else's. */
    boolean exists() throws SQLException {
        if (!catalog.has(names.quarantine())) {
            return false;
        }
        Set<String> columns = catalog.columns(names.quarantine()).keySet();
        return columns.contains(syntax.stored(RECORD))
                && Set.of(syntax.stored(RECORD), syntax.stored(POSITION)).containsAll(columns);
    }

    /** Makes it ready for more rows. */
    void define() throws SQLException {
        if (exists()) {
            database.execute("ALTER TABLE " + sql() + " ADD COLUMN IF NOT EXISTS " + column(POSITION) + " BIGINT");
        } else if (catalog.has(names.quarantine())) {
            throw new RunStoppedException("rows are to be quarantined in " + sql()
                    + ", but that is someone else's table; give the dataset another name");
        } else {
            database.execute("CREATE TABLE " + sql() + " (" + column(RECORD) + " " + syntax.type(DataType.TEXT) + ", "
                    + column(POSITION) + " BIGINT)");
        }
    }

    void write(TableCommit.Quarantine change) throws SQLException {
        if (change.cleared() && exists()) {
            database.execute("DELETE FROM " + sql());
        }
        if (change.lines().size() == 0) {
            return;
        }
        long position = database.number("SELECT MAX(" + column(POSITION) + ") FROM " + sql());
        try (PreparedStatement insert = database.connection()
                .prepareStatement(
                        "INSERT INTO " + sql() + " (" + column(RECORD) + ", " + column(POSITION) + ") VALUES (?, ?)")) {
            for (Iterator<@Nullable Object[]> lines = change.lines().rows(); lines.hasNext(); ) {
                insert.setObject(1, lines.next()[0]);
                insert.setLong(2, ++position);
                insert.addBatch();
                if (position % RowInserter.BATCH_ROWS == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
    }

    void read(Consumer<String> lines) throws SQLException {
        if (!exists()) {
            return;
        }
        boolean ordered = catalog.columns(names.quarantine()).containsKey(syntax.stored(POSITION));
        try (QueryRows rows = database.query(
                "SELECT " + column(RECORD) + " FROM " + sql()
                        + (ordered ? " ORDER BY " + column(POSITION) + " NULLS FIRST" : ""),
                List.of())) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                lines.accept(Objects.toString(row[0], ""));
            }
        }
    }
}
