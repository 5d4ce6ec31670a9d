package io.graflo.jdbc.table;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.ExceedingColumns;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.spi.Column;
import io.graflo.spi.TableCatalog;
import io.graflo.spi.TableCatalog.ForeignKey;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the tables of a schema, with their columns and keys, from the database's metadata. */
final class JdbcCatalog {
    private static final Set<String> TABLES = Set.of("TABLE", "BASE TABLE", "PARTITIONED TABLE");
    private static final Set<String> VIEWS = Set.of("VIEW", "MATERIALIZED VIEW", "FOREIGN TABLE");
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("information_schema", "pg_catalog");

    private final SqlConnection database;
    private final SqlNames names;
    private final DatabaseMetaData metadata;
    private final String product;
    private final Map<String, TableName> tables = new TreeMap<>();
    private final Set<String> partitions = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** One column of a foreign key. {@code to} is null where SQLite leaves the primary key unnamed. */
    private record Link(String from, @Nullable String to) {}

    private record Constraint(String name, @Nullable String schema, String target) {}

    JdbcCatalog(SqlConnection database) throws SQLException {
        this.database = database;
        names = database.names();
        metadata = database.connection().getMetaData();
        product = metadata.getDatabaseProductName();
    }

    /** Without a schema, it is the connection's. */
    TableCatalog read(@Nullable String schema) throws SQLException {
        list(schema == null ? database.connection().getSchema() : schema);
        List<TableCatalog.Entry> entries = new ArrayList<>();
        for (TableName table : tables.values()) {
            List<Column> columns = columns(table);
            entries.add(new TableCatalog.Entry(
                    names.unfold(table.name()), columns, uniqueKeys(table, Column.names(columns)), foreignKeys(table)));
        }
        entries.sort(Comparator.comparing(TableCatalog.Entry::name));
        return new TableCatalog(entries, List.copyOf(notes));
    }

    private void list(@Nullable String schema) throws SQLException {
        if (product.equals("PostgreSQL")) {
            // Their rows come with the table that they are a part of.
            database.forEach(
                    "SELECT relnamespace::regnamespace::text, relname FROM pg_class WHERE relispartition",
                    List.of(),
                    row -> partitions.add(String.valueOf(row[0]).replace("\"", "") + "." + row[1]));
        }
        Set<String> otherSchemas = new TreeSet<>();
        Set<String> views = new TreeSet<>();
        names.tables(null, null).forEach((table, kind) -> {
            String home = Objects.toString(table.schema(), "");
            boolean here = schema == null || home.isEmpty() || home.equalsIgnoreCase(schema);
            if (SYSTEM_SCHEMAS.contains(home.toLowerCase(Locale.ROOT))
                    || partitions.contains(home + "." + table.name())) {
                return;
            }
            if (TABLES.contains(kind) && here) {
                tables.put(table.name(), table);
            } else if (TABLES.contains(kind)) {
                otherSchemas.add(names.unfold(home));
            } else if (VIEWS.contains(kind) && here) {
                views.add(names.unfold(table.name()));
            }
        });
        if (!views.isEmpty()) {
            notes.add("views are left out: " + SqlNames.listed(views));
        }
        if (!otherSchemas.isEmpty()) {
            notes.add("other schemas are left out, and -Dgraflo.schema names one: " + SqlNames.listed(otherSchemas));
        }
    }

    private List<Column> columns(TableName table) throws SQLException {
        String query = "SELECT * FROM " + names.quote(table);
        try (QueryRows none = database.query(query + " WHERE 1 = 0", List.of())) {
            List<Column> declared = ColumnMetadata.columns(
                    database, none.metadata(), unfolded(none.columns()), primaryKey(table), false);
            return ExceedingColumns.widen(database, query, List.of(), none.columns(), declared);
        }
    }

    private List<String> primaryKey(TableName table) throws SQLException {
        return unfolded(ColumnMetadata.primaryKey(database, table).columns());
    }

    /** An index on an expression, or on some rows only, is no key. */
    private List<List<String>> uniqueKeys(TableName table, List<String> columns) throws SQLException {
        Map<String, List<String>> indexes = ColumnMetadata.indexes(database, table, true);
        if (product.equals("SQLite")) {
            database.forEach(
                    "SELECT name FROM pragma_index_list(?) WHERE partial",
                    List.of(table.name()),
                    row -> indexes.remove(String.valueOf(row[0])));
        }
        return indexes.values().stream()
                .map(this::unfolded)
                .filter(columns::containsAll)
                .distinct()
                .toList();
    }

    private List<ForeignKey> foreignKeys(TableName table) throws SQLException {
        Set<ForeignKey> keys = new LinkedHashSet<>();
        for (Map.Entry<Constraint, List<Link>> entry : links(table).entrySet()) {
            Constraint constraint = entry.getKey();
            List<String> from =
                    stored(table, entry.getValue().stream().map(Link::from).toList());
            List<String> to = entry.getValue().stream()
                    .map(Link::to)
                    .filter(Objects::nonNull)
                    .toList();
            TableName target = tables.get(Objects.toString(names.match(constraint.target(), tables.keySet()), ""));
            if (target != null && Objects.equals(constraint.schema(), table.schema())) {
                keys.add(new ForeignKey(
                        from, names.unfold(target.name()), to.isEmpty() ? primaryKey(target) : stored(target, to)));
            } else if (!partitions.contains(constraint.schema() + "." + constraint.target())) {
                notes.add(names.unfold(table.name()) + ": " + String.join(", ", from)
                        + " gives no edge, since its table '" + constraint.target() + "' is not in this schema");
            }
        }
        return List.copyOf(keys);
    }

    private Map<Constraint, List<Link>> links(TableName table) throws SQLException {
        Map<Constraint, List<Link>> links = new LinkedHashMap<>();
        BiConsumer<Constraint, Link> add = (constraint, link) ->
                links.computeIfAbsent(constraint, unused -> new ArrayList<>()).add(link);
        if (product.equals("SQLite")) {
            // Its driver gives unnamed constraints no name by which their columns could be told apart.
            database.forEach(
                    "SELECT id, \"table\", \"from\", \"to\" FROM pragma_foreign_key_list(?) ORDER BY id, seq",
                    List.of(table.name()),
                    row -> add.accept(
                            new Constraint(String.valueOf(row[0]), null, String.valueOf(row[1])),
                            new Link(String.valueOf(row[2]), (String) row[3])));
            return links;
        }
        String catalog = database.connection().getCatalog();
        try (ResultSet part = metadata.getImportedKeys(catalog, table.schema(), table.name())) {
            while (part.next()) {
                String home = part.getString("PKTABLE_CAT");
                String schema = home == null || home.equals(catalog) ? part.getString("PKTABLE_SCHEM") : home;
                add.accept(
                        new Constraint(
                                String.valueOf(part.getString("FK_NAME")), schema, part.getString("PKTABLE_NAME")),
                        new Link(part.getString("FKCOLUMN_NAME"), part.getString("PKCOLUMN_NAME")));
            }
        }
        return links;
    }

    /** A constraint may spell columns in another case than their table does. */
    private List<String> stored(TableName table, List<String> written) throws SQLException {
        Set<String> columns = names.columns(table).keySet();
        return unfolded(written.stream()
                .map(name -> Objects.requireNonNullElse(names.match(name, columns), name))
                .toList());
    }

    private List<String> unfolded(List<String> stored) {
        return stored.stream().map(names::unfold).toList();
    }
}
