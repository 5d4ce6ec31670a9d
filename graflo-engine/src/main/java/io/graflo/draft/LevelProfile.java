package io.graflo.draft;

import io.graflo.build.write.Fingerprints;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What all records of a source have been, or all objects that are nested under one field of theirs. */
final class LevelProfile {
    /** The most properties that a manifest can give a type. */
    private static final int MAX_FIELDS = 4000;

    private static final int MAX_NESTED_FIELDS = 250;
    private static final int MAX_DEPTH = 8;

    final ValueTyping typing;
    final @Nullable NumberStyle numbers;
    final Map<String, FieldProfile> fields = new LinkedHashMap<>();

    /** Of each row as a whole, with all that is nested in it. */
    final HashColumn contents = new HashColumn();

    /** Of each row's single values. */
    final HashColumn cells = new HashColumn();

    /** For each row, the number of the row that it is nested in, from 1. */
    final HashColumn parents = new HashColumn();

    int rows;
    private final int depth;
    private int widest;
    private boolean tooWide;

    LevelProfile(ValueTyping typing, @Nullable NumberStyle numbers, int depth) {
        this.typing = typing;
        this.numbers = numbers;
        this.depth = depth;
    }

    LevelProfile nested() {
        return new LevelProfile(typing, numbers, depth + 1);
    }

    void see(Map<?, ?> row, int parentRow) {
        if (tooWide || depth > MAX_DEPTH) {
            return;
        }
        long sum = HashColumn.EMPTY;
        for (Map.Entry<?, ?> entry : row.entrySet()) {
            String name = String.valueOf(entry.getKey());
            long hash = fields.computeIfAbsent(name, unused -> new FieldProfile(this))
                    .see(rows, entry.getValue());
            sum += Fingerprints.combine(hash, name.hashCode());
        }
        // A row without any value has no digest.
        cells.add(sum);
        contents.add(Fingerprints.of(row));
        if (depth > 0) {
            parents.add(parentRow + 1L);
        }
        rows++;
        widest = Math.max(widest, row.size());
        tooWide = fields.size() > (depth == 0 ? MAX_FIELDS : MAX_NESTED_FIELDS);
    }

    /** Whether its names are those of fields. Numbers, or many more names than any one object has, are data. */
    boolean hasFields() {
        return !tooWide
                && !fields.isEmpty()
                && !fields.containsKey("")
                && (depth == 0
                        || (fields.size() <= Math.max(30, 3 * widest)
                                && !fields.keySet().stream().allMatch(name -> name.matches("[\\d-]+"))));
    }

    FieldProfile field(String name) {
        return Objects.requireNonNull(fields.get(name), name);
    }

    /** The tuples of those fields' values. */
    HashColumn values(List<String> names) {
        return HashColumn.of(names.stream().map(name -> field(name).hashes).toList(), rows);
    }

    /** Whether every row has a value there, and no other row has the same. */
    boolean isUnique(HashColumn values) {
        return values.distinctCount() == rows;
    }

    /** As {@link #isUnique}, among the rows that are nested in one parent. */
    boolean isUniqueInParent(HashColumn values) {
        return isUnique(HashColumn.of(List.of(parents, values), rows));
    }

    /** Describes it as a table, and notes that table and those nested in it with their profiles. */
    DraftTable describe(String name, @Nullable DraftTable parent, Map<DraftTable, LevelProfile> profiles) {
        DraftTable table = new DraftTable(name, parent);
        profiles.put(table, this);
        fields.forEach((column, field) -> {
            if (field.isLevel()) {
                DraftTable child = Objects.requireNonNull(field.objects).describe(column, table, profiles);
                child.listed = field.hasList;
                table.children.add(child);
                return;
            }
            table.columns.put(column, field.property(column));
            Optional.ofNullable(field.remark()).ifPresent(remark -> table.remarks.put(column, remark));
            if (field.filled < rows) {
                table.nullable.add(column);
            }
        });
        return table;
    }
}
