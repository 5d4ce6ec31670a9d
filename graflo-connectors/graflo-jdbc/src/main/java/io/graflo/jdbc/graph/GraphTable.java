package io.graflo.jdbc.graph;

import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlFailure;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.spi.Batch;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The table of one vertex or edge type, which gains columns as properties appear. */
final class GraphTable {
    /** The SQLSTATE of a row that a unique index refuses. */
    private static final String DUPLICATE = "23505";

    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final TypeName type;
    private final String name;
    private final List<String> key;
    private final StorageLayout layout;
    private final NamePool pool;
    private final Map<String, PropertyColumns> properties = new HashMap<>();

    /** Opens a table that exists, and has these key columns, given as SQL. */
    GraphTable(
            TargetConnection database,
            GraphCatalog catalog,
            TypeName type,
            String name,
            List<String> key,
            StorageLayout layout)
            throws SQLException {
        this.layout = layout;
        this.database = database;
        this.catalog = catalog;
        this.type = type;
        this.name = name;
        this.key = key;
        catalog.requireMark(name);
        Set<String> taken = new HashSet<>(catalog.columnNames(name));
        taken.addAll(database.dialect().systemColumns());
        pool = new NamePool(database.names(), taken);
        List<GraphCatalog.ColumnEntry> entries = catalog.columns(name);
        Map<String, String> json = new HashMap<>();
        entries.stream().filter(entry -> entry.type() == null).forEach(entry -> json.put(entry.property(), sql(entry)));
        for (GraphCatalog.ColumnEntry entry : entries) {
            if (entry.type() != null) {
                properties.put(
                        entry.property(), new PropertyColumns(sql(entry), entry.type(), json.remove(entry.property())));
                if (!layout.nameOf(entry.property()).equals(entry.property())) {
                    noteName(entry);
                }
            }
        }
        if (!json.isEmpty()) {
            throw new RunStoppedException("table " + name + " has the exact values of a column that was dropped; drop "
                    + String.join(" and ", new TreeSet<>(json.values())) + " too");
        }
    }

    String sql() {
        return database.qualified(name);
    }

    private String sql(GraphCatalog.ColumnEntry entry) {
        return database.names().quote(entry.name());
    }

    String mark() {
        return catalog.mark();
    }

    List<String> key() {
        return key;
    }

    /** Gives the property a column unless it has one. A text column takes any type, since it holds any value. */
    void declare(Property property) throws SQLException {
        DataType wanted = PropertyColumns.typeOf(property);
        PropertyColumns stored = properties.get(property.name());
        if (stored == null) {
            GraphCatalog.ColumnEntry entry =
                    new GraphCatalog.ColumnEntry(pool.take(layout.nameOf(property.name())), property.name(), wanted);
            catalog.add(name, entry);
            properties.put(property.name(), new PropertyColumns(sql(entry), wanted, null));
            noteName(entry);
        } else if (!stored.type().equals(wanted) && !stored.isText()) {
            throw new RunStoppedException(
                    "property '" + property.name() + "' is stored as " + PropertyColumns.nameOf(stored.type())
                            + ", but the manifest now makes it " + PropertyColumns.nameOf(wanted) + "; drop column "
                            + stored.column() + " of table "
                            + name + " and load all records again, or replace what is stored with --mirror");
        }
    }

    private void noteName(GraphCatalog.ColumnEntry entry) {
        if (!entry.name().equalsIgnoreCase(layout.nameOf(entry.property()))) {
            catalog.note("property '" + entry.property() + "' is in column " + entry.name() + " of table " + name);
        }
    }

    /** Creates the layout's indexes, and the columns that they need of these properties. */
    void index(List<Property> declared) throws SQLException {
        for (StorageIndex index : layout.indexes()) {
            List<String> columns = new ArrayList<>();
            for (String field : index.fields()) {
                int position = Property.indexOf(declared, field);
                if (position < 0) {
                    columns.add(key.get(field.equals(StorageIndex.SOURCE) ? 0 : 1));
                } else {
                    declare(declared.get(position));
                    columns.add(columns(field).column());
                }
            }
            explainingDuplicates(() -> new TableIndexes(database, catalog, name).require(index, columns));
        }
    }

    /** Sets to null what the layout's unique indexes have of these rows, as far as the columns allow it. */
    void clearUniqueValues(Batch.Part part) throws SQLException {
        Set<String> required = new HashSet<>();
        database.forEach(
                "SELECT column_name FROM information_schema.columns"
                        + " WHERE table_schema = ? AND table_name = ? AND is_nullable = 'NO'",
                List.of(database.schema(), name),
                row -> required.add(database.names().quote(String.valueOf(row[0]))));
        String cleared = layout.indexes().stream()
                .filter(StorageIndex::unique)
                .flatMap(index -> index.fields().stream())
                .filter(field -> properties.containsKey(field) && Property.indexOf(part.properties(), field) >= 0)
                .map(field -> columns(field).column())
                .filter(column -> !required.contains(column))
                .distinct()
                .map(column -> column + " = NULL")
                .collect(Collectors.joining(", "));
        if (!cleared.isEmpty()) {
            database.executeForEach(
                    "UPDATE " + sql() + " SET " + cleared + " WHERE " + String.join(" = ? AND ", key) + " = ?",
                    key.stream()
                            .map(column -> new Column(column, DataType.TEXT))
                            .toList(),
                    part.rows().stream()
                            .<@Nullable Object[]>map(row -> row.keys().stream()
                                    .map(StoredValues::shortKey)
                                    .toArray())
                            .iterator());
        }
    }

    /** Does what a unique index can refuse. */
    void explainingDuplicates(SqlConnection.Task work) throws SQLException {
        try {
            work.run();
        } catch (SQLException e) {
            SqlFailure failure = SqlFailure.of(e);
            if (!failure.is(DUPLICATE)) {
                throw e;
            }
            String fields = layout.indexes().stream()
                    .filter(StorageIndex::unique)
                    .map(index -> " on " + index.fields())
                    .collect(Collectors.joining(" or"));
            throw new RunStoppedException("two records of " + type.describe() + " break the unique index" + fields
                    + " (" + failure.explanation() + "); mend the records, or drop the index"
                    + (fields.isEmpty() ? "" : " and write 'unique: false'"));
        }
    }

    /** Gives each edge the empty key, unless two have the same ends, and says whether it did. */
    boolean keyByEnds() throws SQLException {
        if (database.hasRow(
                "SELECT 1 FROM " + sql() + " GROUP BY " + key.get(0) + ", " + key.get(1) + " HAVING count(*) > 1")) {
            return false;
        }
        database.execute("UPDATE " + sql() + " SET " + key.get(2) + " = '{}'");
        return true;
    }

    /** The columns of a property that is declared. */
    PropertyColumns columns(String property) {
        return Objects.requireNonNull(properties.get(property), property);
    }

    /** Makes room for a value that the property's own column cannot hold exactly. */
    void needJson(String property) throws SQLException {
        PropertyColumns columns = columns(property);
        String json = columns.json();
        if (json == null) {
            GraphCatalog.ColumnEntry entry =
                    new GraphCatalog.ColumnEntry(pool.take(layout.nameOf(property) + "__json"), property, null);
            catalog.add(name, entry);
            json = sql(entry);
            properties.put(property, new PropertyColumns(columns.column(), columns.type(), json));
        }
        catalog.note("table " + name + ": values that " + columns.column() + " cannot hold exactly are in " + json);
    }
}
