package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.jdbc.Names;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether a table connector reads a table of the target, by what the two connections reach and not by their addresses. */
final class SourceTables {
    private SourceTables() {}

    /** The table is in the target's schema. */
    static boolean reads(Table connector, Address address, Database target, Syntax syntax, String table)
            throws SQLException {
        if (!address.url().startsWith(syntax.isPostgres() ? "jdbc:postgresql:" : "jdbc:h2:")) {
            return false;
        }
        // No two servers start in the same microsecond. An H2 database is its file, or else its name in this JVM.
        String identity = syntax.isPostgres()
                ? "SELECT CAST(pg_postmaster_start_time() AS text), current_database()"
                : "SELECT DATABASE_PATH(), DATABASE()";
        List<@Nullable Object> own = Arrays.asList(target.list(identity).get(0));
        return Database.read(address, source -> {
            try (source) {
                return own.equals(Arrays.asList(source.list(identity).get(0)))
                        && reaches(connector, source, syntax, table);
            }
        });
    }

    private static boolean reaches(Table connector, Database source, Syntax syntax, String table) throws SQLException {
        List<Names.TableName> named =
                new ArrayList<>(List.of(source.names().find(connector.schema(), connector.name())));
        for (Table.Join join : connector.joins()) {
            named.add(source.names().find(join.schema(), join.table()));
        }
        for (Names.TableName read : named) {
            if (read.equals(new Names.TableName(syntax.schema(), table)) || underlies(source, syntax, read, table)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the table is under a view, or is a partition. The plan of a query names all that it reads. */
    private static boolean underlies(Database source, Syntax syntax, Names.TableName read, String table)
            throws SQLException {
        String query = "SELECT * FROM " + source.names().quote(read);
        if (!syntax.isPostgres()) {
            return String.valueOf(source.list("EXPLAIN " + query).get(0)[0]).contains(syntax.qualified(table));
        }
        Set<List<@Nullable Object>> theirs = new HashSet<>();
        Set<List<@Nullable Object>> ours = new HashSet<>();
        relations(source.list("EXPLAIN (VERBOSE, FORMAT JSON) " + query).get(0)[0], theirs);
        ours.add(List.of(syntax.schema(), table));
        for (@Nullable
        Object[] partition : source.list(
                "SELECT s.nspname, t.relname FROM pg_catalog.pg_partition_tree(CAST(? AS regclass)) p JOIN pg_catalog.pg_class t ON t.oid = p.relid"
                        + " JOIN pg_catalog.pg_namespace s ON s.oid = t.relnamespace",
                syntax.qualified(table))) {
            ours.add(Arrays.asList(partition));
        }
        return !Collections.disjoint(theirs, ours);
    }

    private static void relations(@Nullable Object plan, Set<List<@Nullable Object>> found) {
        if (plan instanceof Map<?, ?> node) {
            found.add(Arrays.asList(node.get("Schema"), node.get("Relation Name")));
            relations(
                    List.copyOf(node.values().stream().filter(Objects::nonNull).toList()), found);
        } else if (plan instanceof List<?> nodes) {
            nodes.forEach(node -> relations(node, found));
        }
    }
}
