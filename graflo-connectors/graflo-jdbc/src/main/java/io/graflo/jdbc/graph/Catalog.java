package io.graflo.jdbc.graph;

import io.graflo.graph.Storage;
import io.graflo.jdbc.ColumnType;
import io.graflo.jdbc.Database;
import io.graflo.jdbc.Names;
import io.graflo.json.JsonBuffer;
import io.graflo.spi.RunStoppedException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tables that say which table holds a type, and which column a property.
 *
 * <p>H2 commits each change of a table by itself. So an entry is always written before the table or column that it
 * describes, and one that describes nothing is forgotten. That also lets users drop what they no longer want.
 */
final class Catalog {
    private static final int LAYOUT = 1;

    private final Database database;
    private final Names names;
    private final String schema;
    private final String tables;
    private final String columns;
    private final Map<String, TableEntry> entries = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    private record TableEntry(String name, String identity) {}

    /** A column that holds a property, either in its type or, if that is null, as JSON. */
    record ColumnEntry(
            String name, String property, @Nullable ColumnType type) {}

    Catalog(Database database) throws SQLException {
        this.database = database;
        names = database.names();
        schema = database.connection().getSchema();
        if (schema == null) {
            throw new RunStoppedException("the schema of this connection does not exist; create it first");
        }
        if (!database.dialect().tryLock(database.connection(), "graflo graph")) {
            throw new RunStoppedException("another run is writing the graph in schema '" + schema + "'");
        }
        String layout = create("_graflo_layout", "version INTEGER NOT NULL");
        long version = database.number("SELECT max(version) FROM " + layout);
        Storage.checkLayout(version, LAYOUT);
        if (version == 0) {
            database.execute("INSERT INTO " + layout + " VALUES (?)", LAYOUT);
        }
        String text = database.dialect().keyType() + " NOT NULL";
        tables = create(
                "_graflo_tables", "table_name " + text + " PRIMARY KEY, graph_type " + text + ", keyed_by " + text);
        columns = create(
                "_graflo_columns",
                "table_name " + text + " REFERENCES " + tables + " ON DELETE CASCADE, column_name " + text
                        + ", property " + text + ", column_type " + text + ", PRIMARY KEY (table_name, column_name)");
        Set<String> existing = existing();
        for (@Nullable Object[] row : database.list("SELECT table_name, graph_type, keyed_by FROM " + tables)) {
            String name = String.valueOf(row[0]);
            if (existing.contains(name)) {
                entries.put(String.valueOf(row[1]), new TableEntry(name, String.valueOf(row[2])));
            } else {
                database.execute("DELETE FROM " + tables + " WHERE table_name = ?", name);
            }
        }
    }

    private String create(String name, String definition) throws SQLException {
        String table = sql(names.fold(name));
        database.execute("CREATE TABLE IF NOT EXISTS " + table + " (" + definition + ")");
        return table;
    }

    private Set<String> existing() throws SQLException {
        return names.tables(schema).keySet().stream().map(Names.TableName::name).collect(Collectors.toSet());
    }

    /** A table of the graph's schema, as SQL. */
    String sql(String table) {
        return names.quote(new Names.TableName(schema, table));
    }

    /**
     * The name of a type's table, which is created if there is none.
     *
     * @param type the name of a vertex type, or the source, relation and target of an edge type
     * @param what the type, as messages name it
     */
    String table(Object type, String what, String wanted, String identity, String definition) throws SQLException {
        String json = JsonBuffer.text(type);
        TableEntry entry = entries.get(json);
        if (entry == null) {
            entry = new TableEntry(new NamePool(names, existing()).take(wanted), identity);
            database.execute("INSERT INTO " + tables + " VALUES (?, ?, ?)", entry.name(), json, identity);
            database.execute("CREATE TABLE " + sql(entry.name()) + " (" + definition + ")");
            entries.put(json, entry);
        } else if (!entry.identity().equals(identity)) {
            throw Storage.otherIdentity(what, entry.identity(), identity);
        }
        if (!entry.name().equalsIgnoreCase(wanted)) {
            note(what + " is in table " + entry.name());
        }
        return entry.name();
    }

    /** The names of all columns that a table has, also those that users added. */
    Set<String> columnNames(String table) throws SQLException {
        return names.columns(new Names.TableName(schema, table)).keySet();
    }

    /** The columns of a table that hold properties. */
    List<ColumnEntry> columns(String table) throws SQLException {
        Set<String> existing = columnNames(table);
        List<ColumnEntry> found = new ArrayList<>();
        String query = "SELECT column_name, property, column_type FROM " + columns + " WHERE table_name = ?";
        for (@Nullable Object[] row : database.list(query, table)) {
            String name = String.valueOf(row[0]);
            String type = String.valueOf(row[2]);
            if (existing.contains(name)) {
                String property = String.valueOf(Storage.parse(String.valueOf(row[1])));
                found.add(new ColumnEntry(name, property, type.equals("JSON") ? null : ColumnType.parse(type)));
            } else {
                database.execute("DELETE FROM " + columns + " WHERE table_name = ? AND column_name = ?", table, name);
            }
        }
        return found;
    }

    void add(String table, ColumnEntry column) throws SQLException {
        database.execute(
                "INSERT INTO " + columns + " VALUES (?, ?, ?, ?)",
                table,
                column.name(),
                JsonBuffer.text(column.property()),
                Objects.toString(column.type(), "JSON"));
        database.execute("ALTER TABLE " + sql(table) + " ADD COLUMN " + names.quote(column.name()) + " "
                + database.dialect().typeName(Objects.requireNonNullElse(column.type(), ColumnType.TEXT)));
    }

    void note(String note) {
        notes.add(note);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
