package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether a table connector reads a table of the target, by what the two connections reach and not by their addresses. */
final class SourceTables {
    private SourceTables() {}

    /** The table is in the target's schema. */
    static boolean reads(Table connector, Address address, SqlConnection target, DatasetSyntax syntax, String table)
            throws SQLException {
        if (!address.url().startsWith(syntax.isPostgres() ? "jdbc:postgresql:" : "jdbc:h2:")) {
            return false;
        }
        // No two servers start in the same microsecond. An H2 database is its file, or else its name in this JVM.
        String identity = syntax.isPostgres()
                ? "SELECT CAST(pg_postmaster_start_time() AT TIME ZONE 'UTC' AS text), current_database()"
                : "SELECT DATABASE_PATH(), DATABASE()";
        List<@Nullable Object> own = Arrays.asList(target.list(identity).get(0));
        return SqlConnection.read(address, source -> {
            try (source) {
                return own.equals(Arrays.asList(source.list(identity).get(0)))
                        && reaches(connector, source, target, syntax, table);
            }
        });
    }

    private static boolean reaches(
            Table connector, SqlConnection source, SqlConnection target, DatasetSyntax syntax, String table)
            throws SQLException {
        List<SqlNames.TableName> named =
                new ArrayList<>(List.of(source.names().find(connector.schema(), connector.name())));
        for (Table.Join join : connector.joins()) {
            named.add(source.names().find(join.schema(), join.table()));
        }
        SqlNames.TableName written = new SqlNames.TableName(syntax.schema(), table);
        Set<SqlNames.TableName> changed = underlying(target, written, syntax);
        for (SqlNames.TableName read : named) {
            if (!Collections.disjoint(underlying(source, read, syntax), changed)) {
                return true;
            }
        }
        return false;
    }

    /** The table and all that hold its rows: those under a view or a synonym, its partitions and its heirs. */
    private static Set<SqlNames.TableName> underlying(
            SqlConnection database, SqlNames.TableName table, DatasetSyntax syntax) throws SQLException {
        Set<SqlNames.TableName> found = new HashSet<>(Set.of(table));
        if (syntax.isPostgres()) {
            // The plan of a query names all that it reads.
            String explain = "EXPLAIN (VERBOSE, FORMAT JSON) SELECT * FROM "
                    + database.names().quote(table);
            addRelations(database.list(explain).get(0)[0], found);
        } else {
            addDefining(database, table, found);
        }
        return found;
    }

    /** H2 keeps a view's query with every table's name qualified and quoted. */
    private static void addDefining(SqlConnection database, SqlNames.TableName table, Set<SqlNames.TableName> found)
            throws SQLException {
        String query = """
                SELECT t.table_schema, t.table_name FROM information_schema.views v, information_schema.tables t
                WHERE v.table_schema = ?1 AND v.table_name = ?2
                  AND POSITION(QUOTE_IDENT(t.table_schema) || '.' || QUOTE_IDENT(t.table_name) IN v.view_definition) > 0
                UNION SELECT synonym_for_schema, synonym_for FROM information_schema.synonyms
                WHERE synonym_schema = ?1 AND synonym_name = ?2""";
        for (@Nullable Object[] row : database.list(query, String.valueOf(table.schema()), table.name())) {
            SqlNames.TableName under = new SqlNames.TableName((String) row[0], String.valueOf(row[1]));
            if (found.add(under)) {
                addDefining(database, under, found);
            }
        }
    }

    private static void addRelations(@Nullable Object plan, Set<SqlNames.TableName> found) {
        if (plan instanceof Map<?, ?> node) {
            if (node.get("Schema") instanceof String schema && node.get("Relation Name") instanceof String name) {
                found.add(new SqlNames.TableName(schema, name));
            }
            node.values().forEach(value -> addRelations(value, found));
        } else if (plan instanceof List<?> nodes) {
            nodes.forEach(node -> addRelations(node, found));
        }
    }
}
