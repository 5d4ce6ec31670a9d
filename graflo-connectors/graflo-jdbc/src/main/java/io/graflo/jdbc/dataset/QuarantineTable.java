package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The table beside a dataset's that holds its quarantined rows, each as JSON and with its position. */
final class QuarantineTable {
    private final TargetConnection database;
    private final String name;
    private final String table;
    private final String record;
    private final String position;

    QuarantineTable(TargetConnection database, TableState state) {
        this.database = database;
        name = new StorageNames(database, state).quarantine();
        table = database.qualified(name);
        record = database.names().quoteStored("record");
        position = database.names().quoteStored("position");
    }

    /** Its columns as SQL, or none if there is no such table. */
    private List<String> columns() throws SQLException {
        SqlNames names = database.names();
        return database.has(name)
                ? names.columns(database.table(name)).keySet().stream()
                        .map(names::quote)
                        .toList()
                : List.of();
    }

    /** Whether it is there. A table of its name with other columns is someone else's. */
    boolean exists() throws SQLException {
        List<String> columns = columns();
        return columns.contains(record) && Set.of(record, position).containsAll(columns);
    }

    /** Makes it ready for more rows. */
    void define() throws SQLException {
        if (exists()) {
            database.execute("ALTER TABLE " + table + " ADD COLUMN IF NOT EXISTS " + position + " BIGINT");
        } else if (database.has(name)) {
            throw new RunStoppedException("rows are to be quarantined in " + table
                    + ", but that is someone else's table; give the dataset another name");
        } else {
            String text = database.dialect().typeName(DataType.TEXT);
            database.execute("CREATE TABLE " + table + " (" + record + " " + text + ", " + position + " BIGINT)");
        }
    }

    void write(TableCommit.Quarantine change) throws SQLException {
        if (change.cleared() && exists()) {
            database.execute("DELETE FROM " + table);
        }
        if (change.lines().size() > 0) {
            long last = database.number("SELECT MAX(" + position + ") FROM " + table);
            Iterator<@Nullable Object[]> lines = change.lines().rows();
            database.insert(
                    table,
                    List.of(new Column(record, DataType.TEXT), new Column(position, DataType.of(DataType.Kind.BIGINT))),
                    LongStream.rangeClosed(last + 1, last + change.lines().size())
                            .<@Nullable Object[]>mapToObj(at -> new @Nullable Object[] {lines.next()[0], at})
                            .iterator());
        }
    }

    void read(Consumer<String> lines) throws SQLException {
        if (exists()) {
            String order = columns().contains(position) ? " ORDER BY " + position + " NULLS FIRST" : "";
            database.forEach(
                    "SELECT " + record + " FROM " + table + order,
                    List.of(),
                    row -> lines.accept(Objects.toString(row[0], "")));
        }
    }
}
