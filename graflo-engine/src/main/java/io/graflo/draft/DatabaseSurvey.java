package io.graflo.draft;

import io.graflo.build.write.Fingerprints;
import io.graflo.draft.DraftTable.KeyKind;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TableCatalog;
import io.graflo.spi.TableReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes tables, with their types, keys and references, from a database's catalog. */
final class DatabaseSurvey {
    private final TableReader reader;
    private final Address address;
    private final @Nullable String schema;

    DatabaseSurvey(Address address, @Nullable String schema) {
        this.address = address;
        this.schema = schema;
        reader = ServiceLoader.load(TableReader.class)
                .findFirst()
                .orElseThrow(() -> RunStoppedException.missingModule("reading a database", "graflo-jdbc"));
    }

    List<DraftTable> tables(List<String> notes, boolean asGraph) {
        TableCatalog catalog = address.guard(() -> reader.catalog(address, schema));
        notes.addAll(catalog.notes());
        Map<String, DraftTable> tables = new LinkedHashMap<>();
        catalog.tables().forEach(entry -> tables.put(entry.name(), describe(entry, asGraph)));
        for (TableCatalog.Entry entry : catalog.tables()) {
            DraftTable table = Objects.requireNonNull(tables.get(entry.name()));
            for (TableCatalog.ForeignKey key : entry.foreignKeys()) {
                DraftTable target = Objects.requireNonNull(tables.get(key.target()));
                DraftTable.Reference reference =
                        new DraftTable.Reference(key.columns(), target, key.targetColumns(), null);
                if (reference.isByKey()
                        || target.uniqueKeys.stream().anyMatch(unique -> isSame(unique, key.targetColumns()))) {
                    table.references.add(reference);
                } else {
                    notes.add(table.path() + ": " + String.join(", ", key.columns())
                            + " gives no edge, since what it refers to in " + target.path() + " is not unique");
                }
            }
            List<String> order = List.copyOf(table.columns.keySet());
            table.references.sort(Comparator.comparing(
                    reference -> order.indexOf(reference.columns().get(0))));
        }
        return List.copyOf(tables.values());
    }

    private DraftTable describe(TableCatalog.Entry entry, boolean asGraph) {
        DraftTable table = new DraftTable(entry.name(), null);
        table.connector = "table: " + YamlLines.text(entry.name())
                + (schema == null ? "" : ", schema: " + YamlLines.text(schema));
        for (Column column : entry.columns()) {
            table.columns.put(column.name(), column.type().declared(column.name()));
            if (!column.required() && column.keyPosition() == 0) {
                table.nullable.add(column.name());
            }
            if (column.type().kind() == DataType.Kind.LOCAL_TIMESTAMP) {
                table.remarks.put(column.name(), Drafter.NO_ZONE);
            }
        }
        List<String> primary = Column.primaryKey(entry.columns());
        Predicate<List<String>> usable = key -> !key.isEmpty()
                && key.stream()
                        .map(table::column)
                        .noneMatch(part -> part.type() == PropertyType.LIST || part.type() == PropertyType.ANY);
        Optional<List<String>> required = entry.uniqueKeys().stream()
                .filter(usable.and(key -> Collections.disjoint(key, table.nullable)))
                .findFirst();
        if (usable.test(primary)) {
            table.keyedBy(KeyKind.NATURAL, primary, null);
        } else if (required.isPresent()) {
            table.keyedBy(KeyKind.NATURAL, required.get(), "it has no primary key, but this is unique and never null");
        } else {
            table.keyless(asGraph && rowsDiffer(entry.name()));
        }
        for (List<String> unique : entry.uniqueKeys()) {
            if (usable.test(unique)
                    && !isSame(unique, table.key)
                    && table.uniqueKeys.stream().noneMatch(other -> isSame(unique, other))) {
                table.uniqueKeys.add(unique);
            }
        }
        return table;
    }

    private static boolean isSame(List<String> these, List<String> those) {
        return Set.copyOf(these).equals(Set.copyOf(those));
    }

    /** A row of nothing but nulls would have no digest. */
    private boolean rowsDiffer(String table) {
        Table all = new Table(
                null, schema, table, "base", List.of(), List.of(new Table.Selection("base", null, null)), List.of());
        return address.guard(() -> {
            try (Rows rows = reader.open(all, address)) {
                HashColumn hashes = new HashColumn();
                int count = 0;
                for (@Nullable Object[] row = rows.next(); row != null; row = rows.next(), count++) {
                    List<@Nullable Object> cells = Arrays.asList(row);
                    hashes.add(cells.stream().allMatch(Values::isEmpty) ? HashColumn.EMPTY : Fingerprints.of(cells));
                }
                // Without rows, nothing shows that they differ.
                return count > 0 && hashes.distinctCount() == count;
            }
        });
    }
}
