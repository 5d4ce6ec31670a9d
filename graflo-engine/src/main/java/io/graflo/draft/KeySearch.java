package io.graflo.draft;

import io.graflo.draft.DraftTable.KeyKind;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the key of a file, or of nested objects. Names say which columns to try first; every row decides. */
final class KeySearch {
    static final Set<PropertyType> KEY_TYPES =
            Set.of(PropertyType.STRING, PropertyType.INT, PropertyType.UUID, PropertyType.DATE, PropertyType.DATETIME);

    private static final int MAX_PARTS = 4;
    private static final int MAX_PAIRED = 8;

    private final DraftTable table;
    private final LevelProfile profile;

    /** The columns that every row has, and that are no amounts. */
    private final List<String> eligible;

    private KeySearch(DraftTable table, LevelProfile profile) {
        this.table = table;
        this.profile = profile;
        eligible = table.columns.values().stream()
                .filter(column -> KEY_TYPES.contains(column.type()) && !table.nullable.contains(column.name()))
                .filter(column -> column.type() != PropertyType.INT
                        || ColumnNames.isIdentifier(column.name())
                        || ColumnNames.isOrdinal(column.name())
                        || ColumnNames.suggestsEdgeEnd(column.name()))
                .map(Property::name)
                .toList();
    }

    /** Sets the table's key. Its parent has one already. */
    static void run(DraftTable table, LevelProfile profile) {
        KeySearch search = new KeySearch(table, profile);
        if (search.findOwnId()) {
            return;
        }
        if (table.parent == null) {
            search.findColumns();
        } else {
            search.findInParent(table.parent);
        }
    }

    /** An id may come again with the very same content, as a customer does in each of its orders. */
    private boolean findOwnId() {
        for (String column : eligible) {
            HashColumn ids = profile.field(column).hashes;
            boolean shared =
                    table.parent != null && !table.listed && ColumnNames.isIdentifier(column) && !profile.isUnique(ids);
            if ((shared || ColumnNames.isOwnId(column, table.sourceName))
                    && ids.distinctCount() == profile.contents.distinctCount()) {
                table.keyedBy(
                        KeyKind.NATURAL,
                        List.of(column),
                        profile.isUnique(ids)
                                ? differsInAll(List.of(column))
                                : column + " has " + ids.distinctCount() + " values in " + profile.rows
                                        + " rows, and rows with the same one are equal");
                return true;
            }
        }
        return false;
    }

    private void findColumns() {
        List<String> all = List.copyOf(table.columns.keySet());
        List<String> identifiers = eligible.stream()
                .filter(ColumnNames::isIdentifier)
                .limit(MAX_PAIRED)
                .toList();
        List<List<String>> candidates = new ArrayList<>();
        // An export has its key first. Plain text there, such as a name, comes after ids that stand further right.
        for (int n = 1; n <= Math.min(MAX_PARTS, all.size()) && eligible.contains(all.get(n - 1)); n++) {
            candidates.add(all.subList(0, n));
        }
        candidates.addAll(
                all.isEmpty() || identifiers.contains(all.get(0)) || ColumnNames.isOrdinal(all.get(0))
                        ? candidates.size()
                        : 0,
                identifiers.stream().map(List::of).toList());
        // An id with a sequence number is a key by design; with a time or a text beside it, perhaps only today.
        int byDesign = (int) candidates.stream()
                .takeWhile(columns -> columns.size() == 1
                        || columns.stream()
                                .allMatch(column -> identifiers.contains(column) || ColumnNames.isOrdinal(column)))
                .count();
        candidates.addAll(
                byDesign,
                identifiers.stream()
                        .limit(1)
                        .flatMap(id -> eligible.stream()
                                .filter(ColumnNames::isSequence)
                                .map(sequence -> List.of(id, sequence)))
                        .toList());
        for (int i = 0; i < identifiers.size(); i++) {
            for (String second : identifiers.subList(i + 1, identifiers.size())) {
                candidates.add(List.of(identifiers.get(i), second));
            }
        }
        candidates.stream()
                .filter(columns -> profile.isUnique(profile.values(columns)))
                .findFirst()
                .ifPresentOrElse(
                        columns -> table.keyedBy(KeyKind.NATURAL, columns, differsInAll(columns)),
                        () -> table.keyless(profile.isUnique(profile.cells)));
    }

    private void findInParent(DraftTable parent) {
        if (parent.keyKind != KeyKind.NATURAL) {
            table.keyless(false);
            return;
        }
        String owner = "it has no id that holds across " + parent.path() + ", so it takes the key of its parent";
        Optional<String> position = eligible.stream()
                .filter(column -> profile.isUniqueInParent(profile.field(column).hashes))
                .min(Comparator.comparing(
                        column -> !ColumnNames.isIdentifier(column) && !ColumnNames.isOrdinal(column)));
        if (!table.listed) {
            table.keyedBy(KeyKind.NATURAL, List.of(), owner);
        } else if (position.isPresent()) {
            table.keyedBy(
                    KeyKind.NATURAL,
                    List.of(position.get()),
                    owner + ", and " + position.get() + ", which no list repeats");
        } else {
            table.keyless(profile.isUniqueInParent(profile.cells));
        }
        table.inheritsKey = table.keyKind != KeyKind.BLANK;
    }

    private String differsInAll(List<String> columns) {
        return String.join(" with ", columns)
                + (profile.rows == 1
                        ? " has a value in the only row, which proves little"
                        : " is never empty, and differs in all " + profile.rows + " rows");
    }
}
