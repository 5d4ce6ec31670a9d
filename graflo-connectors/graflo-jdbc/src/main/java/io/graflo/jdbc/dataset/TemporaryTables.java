package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tables of this connection alone, whose columns have the types of a dataset's. In H2, making or dropping one commits. */
final class TemporaryTables {
    private final TargetConnection database;
    private final List<String> made = new ArrayList<>();

    TemporaryTables(TargetConnection database) {
        this.database = database;
    }

    /** Makes an empty one with some columns of a table, and gives its name. All names are SQL. */
    String create(String like, List<Column> columns, boolean searched) throws SQLException {
        SqlNames names = database.names();
        String schema = database.dialect().temporarySchema(database.schema());
        String table = names.quote(new SqlNames.TableName(schema, names.stored("graflo_temporary_" + made.size())));
        String list = String.join(", ", Column.names(columns));
        database.execute(
                "CREATE LOCAL TEMPORARY TABLE " + table + " AS (SELECT " + list + " FROM " + like + " WHERE 1 = 0)");
        made.add(table);
        database.undoOnReturn(() -> database.execute("DROP TABLE IF EXISTS " + table));
        if (searched && !database.dialect().hasHashJoin()) {
            database.execute("CREATE INDEX ON " + table + " (" + list + ")");
        }
        return table;
    }

    void fill(String table, List<Column> columns, Iterator<@Nullable Object[]> rows) throws SQLException {
        database.insert(table, columns, rows);
        database.dialect().analyze(database, table);
    }

    /** The condition that the row {@code s} equals a row of such a table. */
    static String contains(String table, List<Column> columns) {
        return "EXISTS (SELECT 1 FROM " + table + " AS m WHERE " + SqlDialect.equal("m", "s", Column.names(columns))
                + ")";
    }

    void dropAll() throws SQLException {
        for (String table : made) {
            database.execute("DROP TABLE IF EXISTS " + table);
        }
        made.clear();
    }
}
