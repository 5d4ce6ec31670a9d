package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.Column;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tables of this connection alone, whose columns have the types of a dataset's. In H2, making or dropping one commits. */
final class TemporaryTables {
    private final SqlConnection database;
    private final DatasetSyntax syntax;
    private final List<String> made = new ArrayList<>();

    TemporaryTables(SqlConnection database, DatasetSyntax syntax) {
        this.database = database;
        this.syntax = syntax;
    }

    /** Makes an empty one with some columns of a table, which is given as SQL, and gives its own name as SQL. */
    String create(String like, StorageNames names, List<Column> columns, boolean searched) throws SQLException {
        String table = syntax.temporary("graflo_temporary_" + made.size());
        String list = names.sql(Column.names(columns));
        database.execute(
                "CREATE LOCAL TEMPORARY TABLE " + table + " AS (SELECT " + list + " FROM " + like + " WHERE 1 = 0)");
        made.add(table);
        // H2 has no hash join, so without an index it would read the table once for each stored row.
        if (searched && !syntax.isPostgres()) {
            database.execute("CREATE INDEX ON " + table + " (" + list + ")");
        }
        return table;
    }

    void fill(String table, StorageNames names, List<Column> columns, Iterator<@Nullable Object[]> rows)
            throws SQLException {
        new RowInserter(database, syntax).rows(table, names, columns, rows);
        if (syntax.isPostgres()) {
            database.execute("ANALYZE " + table);
        }
    }

    /** The condition that the row {@code s} equals a row of such a table. */
    static String contains(String table, StorageNames names, List<Column> columns) {
        return "EXISTS (SELECT 1 FROM " + table + " AS m WHERE "
                + columns.stream()
                        .map(column -> names.sql(column.name()))
                        .map(name -> "m." + name + " = s." + name)
                        .collect(Collectors.joining(" AND "))
                + ")";
    }

    void dropAll() throws SQLException {
        for (String table : made) {
            database.execute("DROP TABLE IF EXISTS " + table);
        }
        made.clear();
    }
}
