package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.jdbc.Names;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.Reflection;
import io.graflo.table.Column;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The tables that the connection's schema really has. */
final class Catalog {
    private final Database database;
    private final Syntax syntax;

    Catalog(Database database, Syntax syntax) {
        this.database = database;
        this.syntax = syntax;
    }

    private Names.TableName tableName(String name) throws SQLException {
        return new Names.TableName(database.connection().getSchema(), syntax.stored(name));
    }

    boolean has(String name) throws SQLException {
        Names.TableName table = tableName(name);
        return database.names().tables(table.schema()).containsKey(table);
    }

    Reflection.PrimaryKey primaryKey(String name) throws SQLException {
        return Reflection.primaryKey(database.connection(), tableName(name));
    }

    /** The columns of a table, by their stored names. */
    Map<String, Column> columns(String name) throws SQLException {
        Map<String, Column> columns = new LinkedHashMap<>();
        try (QueryRows none = database.query("SELECT * FROM " + syntax.sql(name) + " WHERE 1 = 0", List.of())) {
            for (Column column :
                    Reflection.columns(database.connection(), none.metadata(), none.columns(), List.of(), false)) {
                columns.put(column.name(), column);
            }
        }
        return columns;
    }

    /** The columns that the table has now. One that someone else has added or changed has no profile. */
    List<Column> reconcile(String name, List<Column> known) throws SQLException {
        Map<String, Column> actual = columns(name);
        List<Column> columns = new ArrayList<>();
        for (Column column : known) {
            Column found = actual.remove(syntax.stored(column.name()));
            if (found != null) {
                columns.add(
                        column.profile() != null && syntax.isAsMade(column, found)
                                ? column
                                : found.named(column.name()));
            }
        }
        actual.values().forEach(column -> columns.add(column.named(syntax.field(column.name()))));
        return columns;
    }
}
