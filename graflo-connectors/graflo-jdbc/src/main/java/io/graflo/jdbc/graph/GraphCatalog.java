package io.graflo.jdbc.graph;

import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.DataType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tables that say which table holds a type, and which column a property.
 *
 * <p>H2 commits each change of a table by itself. So an entry is always written before the table or column that it
 * describes, and one that describes nothing is forgotten. That also lets users drop what they no longer want.
 */
final class GraphCatalog {
    private static final int LAYOUT = 2;

    /** The column that is null in the rows that someone else inserted. In ours it holds a digest, or 0. */
    static final String MARK = "_graflo_row";

    /** Precedes the property in the entry of a column that does not hold it yet, or no longer. */
    private static final String SPARE = "\0";

    private final TargetConnection database;
    private final boolean writing;
    private final SqlNames names;
    private final String tables;
    private final String columns;
    private final String layout;
    private final Map<TypeName, TableEntry> entries = new LinkedHashMap<>();
    private final List<String> created = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** By table, the columns that this run is about to replace, and those that it has added in their place. */
    private final Map<String, List<ColumnEntry>> retired = new HashMap<>();

    private final Map<String, List<ColumnEntry>> successors = new HashMap<>();

    /** A type's table, and its key as a {@link TypeKey} or in the form of layout 1. */
    private record TableEntry(String name, String key) {}

    /** A column that holds a property, either in its type or, if that is null, as JSON. */
    record ColumnEntry(
            String name, String property, @Nullable DataType type) {}

    /** @param writing whether to create and lock it; if not, nothing is changed */
    GraphCatalog(TargetConnection database, boolean writing) throws SQLException {
        this.writing = writing;
        this.database = database;
        names = database.names();
        layout = database.qualified(names.stored("_graflo_layout"));
        tables = database.qualified(names.stored("_graflo_tables"));
        columns = database.qualified(names.stored("_graflo_columns"));
        if (!writing) {
            if (!exists(database)) {
                throw new RunStoppedException(
                        "there is no graph in schema '" + database.schema() + "' of " + database.address());
            }
            checkLayout();
        } else if (!database.dialect()
                .tryLock(database, "graflo graph", this::create, "INSERT INTO " + tables + " VALUES ('', '', '')")) {
            throw new RunStoppedException("another run is writing the graph in schema '" + database.schema() + "'");
        }
        Set<String> existing = existing();
        for (@Nullable Object[] row : database.list("SELECT table_name, graph_type, keyed_by FROM " + tables)) {
            String name = String.valueOf(row[0]);
            if (existing.contains(name)) {
                entries.put(typeOf(String.valueOf(row[1])), new TableEntry(name, String.valueOf(row[2])));
            } else if (writing) {
                database.execute("DELETE FROM " + tables + " WHERE table_name = ?", name);
            }
        }
    }

    static boolean exists(TargetConnection database) throws SQLException {
        return database.has(database.names().stored("_graflo_tables"));
    }

    private void create() throws SQLException {
        database.execute("CREATE TABLE IF NOT EXISTS " + layout + " (version INTEGER NOT NULL)");
        if (checkLayout() == 0) {
            database.execute("INSERT INTO " + layout + " VALUES (?)", LAYOUT);
        }
        String text = database.dialect().keyType() + " NOT NULL";
        database.execute("CREATE TABLE IF NOT EXISTS " + tables + " (table_name " + text + " PRIMARY KEY, graph_type "
                + text + ", keyed_by " + text + ")");
        database.execute("CREATE TABLE IF NOT EXISTS " + columns + " (table_name " + text + " REFERENCES " + tables
                + " ON DELETE CASCADE, column_name " + text + ", property " + text + ", column_type " + text
                + ", PRIMARY KEY (table_name, column_name))");
    }

    private long checkLayout() throws SQLException {
        long version = database.number("SELECT max(version) FROM " + layout);
        StoredValues.checkLayout(version, LAYOUT);
        return version;
    }

    /** Keeps earlier releases out, which would misread the keys. */
    void upgradeLayout() throws SQLException {
        database.execute("UPDATE " + layout + " SET version = ? WHERE version < ?", LAYOUT, LAYOUT);
    }

    private static TypeName typeOf(String json) {
        Object type = Json.parse(json);
        return type instanceof List<?> edge
                ? new EdgeName(
                        String.valueOf(edge.get(0)),
                        edge.get(1) instanceof String relation ? relation : null,
                        String.valueOf(edge.get(2)))
                : new VertexName(String.valueOf(type));
    }

    private static String jsonOf(TypeName type) {
        return Json.text(
                type instanceof EdgeName edge
                        ? Arrays.asList(edge.source(), edge.relation(), edge.target())
                        : type.toString());
    }

    /** The key of each type whose table has a row. */
    Map<TypeName, TypeKey> keys() throws SQLException {
        Map<TypeName, TypeKey> keys = new LinkedHashMap<>();
        for (Map.Entry<TypeName, TableEntry> type : entries.entrySet()) {
            TableEntry entry = type.getValue();
            if (database.hasRow("SELECT 1 FROM " + database.qualified(entry.name()))) {
                TypeKey key = TypeKey.fromJson(entry.key());
                keys.put(type.getKey(), key == null ? FirstLayoutKeys.read(entry.key(), columns(entry.name())) : key);
            }
        }
        return keys;
    }

    /** The types that have tables. */
    List<TypeName> types() {
        return List.copyOf(entries.keySet());
    }

    /** The key of a type, unless it has no table or layout 1 made that. */
    @Nullable
    TypeKey recordedKey(TypeName type) {
        TableEntry entry = entries.get(type);
        return entry == null ? null : TypeKey.fromJson(entry.key());
    }

    /** The columns of a type's primary key, as SQL, in the order of a row's keys. */
    List<String> keyColumns(TypeName type) {
        return (type instanceof EdgeName ? Stream.of("_source", "_target", "_key") : Stream.of("_key"))
                .map(names::quoteStored)
                .toList();
    }

    /** The name of a type's table, or null if it has none. */
    @Nullable
    String table(TypeName type) {
        TableEntry entry = entries.get(type);
        return entry == null ? null : entry.name();
    }

    /** Replaces the key of a type that has a table. */
    void recordKey(TypeName type, TypeKey key) throws SQLException {
        TableEntry entry = new TableEntry(Objects.requireNonNull(table(type)), key.toJson());
        database.execute("UPDATE " + tables + " SET keyed_by = ? WHERE table_name = ?", entry.key(), entry.name());
        entries.put(type, entry);
    }

    /** The tables of all types. */
    List<String> tables() {
        return entries.values().stream().map(TableEntry::name).toList();
    }

    /** The tables that this run has created. */
    List<String> created() {
        return created;
    }

    /** The names that are taken in the schema. */
    Set<String> existing() throws SQLException {
        return names.tables(database.schema(), null).keySet().stream()
                .map(SqlNames.TableName::name)
                .collect(Collectors.toSet());
    }

    /** The name of a type's table, which is created if there is none. One that exists keeps its name. */
    String table(TypeName type, String wanted, TypeKey key, String definition) throws SQLException {
        TableEntry entry = entries.get(type);
        if (entry == null) {
            entry = new TableEntry(new NamePool(names, existing()).take(wanted), key.toJson());
            database.execute("INSERT INTO " + tables + " VALUES (?, ?, ?)", entry.name(), jsonOf(type), entry.key());
            database.execute("CREATE TABLE " + database.qualified(entry.name()) + " (" + definition + ", " + mark()
                    + " BIGINT)");
            created.add(entry.name());
            entries.put(type, entry);
        }
        if (!entry.name().equalsIgnoreCase(wanted)) {
            note(type.describe() + " is in table " + entry.name());
        }
        return entry.name();
    }

    /** The {@link #MARK} as SQL. */
    String mark() {
        return names.quoteStored(MARK);
    }

    boolean isMarked(String table) throws SQLException {
        return columnNames(table).contains(names.stored(MARK));
    }

    /** Gives a table of layout 1 its {@link #MARK}. All rows that it has count as ours. */
    void requireMark(String table) throws SQLException {
        if (!isMarked(table)) {
            String alter = "ALTER TABLE " + database.qualified(table);
            database.execute(alter + " ADD COLUMN " + mark() + " BIGINT DEFAULT 0");
            database.execute(alter + " ALTER COLUMN " + mark() + " DROP DEFAULT");
        }
    }

    /** The names of all columns that a table has, also those that users added. */
    Set<String> columnNames(String table) throws SQLException {
        return names.columns(database.table(table)).keySet();
    }

    /** The columns of a table that hold properties. */
    List<ColumnEntry> columns(String table) throws SQLException {
        List<ColumnEntry> found = allColumns(table);
        found.removeIf(GraphCatalog::isSpare);
        found.removeAll(retired.getOrDefault(table, List.of()));
        found.addAll(successors.getOrDefault(table, List.of()));
        return found;
    }

    /** What a run that stopped has left of replacing columns. */
    List<ColumnEntry> spareColumns(String table) throws SQLException {
        return allColumns(table).stream().filter(GraphCatalog::isSpare).toList();
    }

    private static boolean isSpare(ColumnEntry column) {
        return column.property().startsWith(SPARE);
    }

    private List<ColumnEntry> allColumns(String table) throws SQLException {
        Set<String> existing = columnNames(table);
        List<ColumnEntry> found = new ArrayList<>();
        String query = "SELECT column_name, property, column_type FROM " + columns + " WHERE table_name = ?";
        for (@Nullable Object[] row : database.list(query, table)) {
            String name = String.valueOf(row[0]);
            String type = String.valueOf(row[2]);
            if (existing.contains(name)) {
                String property = String.valueOf(Json.parse(String.valueOf(row[1])));
                found.add(
                        new ColumnEntry(name, property, type.equals("JSON") ? null : PropertyColumns.typeNamed(type)));
            } else if (writing) {
                forget(table, name);
            }
        }
        return found;
    }

    void add(String table, ColumnEntry column) throws SQLException {
        boolean succeeds = retired.getOrDefault(table, List.of()).stream()
                .anyMatch(old -> old.property().equals(column.property()));
        if (succeeds) {
            successors.computeIfAbsent(table, unused -> new ArrayList<>()).add(column);
        }
        record(table, column.name(), (succeeds ? SPARE : "") + column.property(), column.type());
        database.execute("ALTER TABLE " + database.qualified(table) + " ADD COLUMN " + names.quote(column.name()) + " "
                + database.dialect().typeName(Objects.requireNonNullElse(column.type(), DataType.TEXT)));
    }

    private void record(String table, String column, String property, @Nullable DataType type) throws SQLException {
        forget(table, column);
        database.execute(
                "INSERT INTO " + columns + " VALUES (?, ?, ?, ?)",
                table,
                column,
                Json.text(property),
                type == null ? "JSON" : PropertyColumns.nameOf(type));
    }

    private void forget(String table, String column) throws SQLException {
        database.execute("DELETE FROM " + columns + " WHERE table_name = ? AND column_name = ?", table, column);
    }

    /** Hides a column from this run, which so adds another beside it. For all others it holds until {@link #switchColumns}. */
    void retire(String table, ColumnEntry column) {
        retired.computeIfAbsent(table, unused -> new ArrayList<>()).add(column);
    }

    /** Lets the successors hold their properties, as part of the transaction, and gives what tidies up after its commit. */
    List<SqlConnection.Task> switchColumns() throws SQLException {
        List<SqlConnection.Task> tidying = new ArrayList<>();
        for (Map.Entry<String, List<ColumnEntry>> replaced : retired.entrySet()) {
            String table = replaced.getKey();
            List<ColumnEntry> added = successors.getOrDefault(table, List.of());
            for (ColumnEntry column : added) {
                record(table, column.name(), column.property(), column.type());
            }
            for (ColumnEntry old : replaced.getValue()) {
                record(table, old.name(), SPARE + old.property(), old.type());
                tidying.add(() -> {
                    drop(table, old);
                    for (ColumnEntry column : added) {
                        if (column.property().equals(old.property())
                                && (column.type() == null) == (old.type() == null)) {
                            rename(table, column, old.name());
                        }
                    }
                });
            }
        }
        retired.clear();
        successors.clear();
        return tidying;
    }

    private void rename(String table, ColumnEntry column, String name) throws SQLException {
        record(table, name, column.property(), column.type());
        database.execute("ALTER TABLE " + database.qualified(table) + " RENAME COLUMN " + names.quote(column.name())
                + " TO " + names.quote(name));
        forget(table, column.name());
        notes.removeIf(note -> note.contains(column.name()));
    }

    /** Drops a column. Its entry then describes nothing. */
    void drop(String table, ColumnEntry column) throws SQLException {
        database.execute("ALTER TABLE " + database.qualified(table) + " DROP COLUMN " + names.quote(column.name()));
        forget(table, column.name());
    }

    /** Drops the table of a type. */
    void drop(TypeName type) throws SQLException {
        String table = Objects.requireNonNull(table(type));
        database.execute("DROP TABLE " + database.qualified(table));
        database.execute("DELETE FROM " + tables + " WHERE table_name = ?", table);
        entries.remove(type);
    }

    void note(String note) {
        notes.add(note);
    }

    List<String> notes() {
        return List.copyOf(notes);
    }
}
