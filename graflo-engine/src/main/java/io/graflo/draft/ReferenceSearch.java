package io.graflo.draft;

import io.graflo.draft.DraftTable.KeyKind;
import io.graflo.draft.DraftTable.Reference;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.DataType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns of files whose values are another file's keys. That alone proves little, since every small count is
 * somebody's id. So the column's name must agree, or its values must be too rare to match by chance.
 */
final class ReferenceSearch {
    /** One in so many values may be missing from the target, as in real exports; half, if the column is named after it. */
    private static final int TOLERANCE = 10;

    private static final int MAX_COMBINATIONS = 200;

    private final Map<DraftTable, LevelProfile> profiles;
    private final List<DraftTable> targets;
    private final List<String> notes;

    /** The references of which some values are missing from their target. */
    private final Set<Reference> incomplete = new HashSet<>();

    /** A column of another table that has the values; {@code evidence} is 0 if that may be chance. */
    private record Match(DraftTable target, String column, int missing, int evidence) {}

    ReferenceSearch(Map<DraftTable, LevelProfile> profiles, List<String> notes) {
        this.profiles = profiles;
        this.notes = notes;
        targets = profiles.keySet().stream()
                .filter(table -> table.keyKind == KeyKind.NATURAL && !table.inheritsKey)
                .toList();
    }

    void run() {
        for (DraftTable table : profiles.keySet()) {
            targets.stream().filter(target -> target.key.size() > 1).forEach(target -> findComposite(table, target));
            Set<String> covered = new HashSet<>();
            table.references.forEach(reference -> covered.addAll(reference.columns()));
            table.columns.values().stream()
                    .filter(column -> !covered.contains(column.name()))
                    .forEach(column -> findSingle(table, column));
            dropCopies(table);
        }
    }

    private LevelProfile profile(DraftTable table) {
        return Objects.requireNonNull(profiles.get(table));
    }

    private void findSingle(DraftTable table, Property column) {
        FieldProfile field = profile(table).field(column.name());
        FieldProfile values = column.type() == PropertyType.LIST ? Objects.requireNonNull(field.items) : field;
        int count = values.hashes.distinctCount();
        if (count == 0 || column.type() == PropertyType.ANY) {
            return;
        }
        List<Match> matches = new ArrayList<>();
        for (DraftTable target : targets) {
            for (String key : uniqueColumns(target, column.type() == PropertyType.LIST)) {
                int most = count / (isNamedAfter(column.name(), target) && target.key.contains(key) ? 2 : TOLERANCE);
                int missing = values.hashes.missingFrom(profile(target).field(key).hashes, most);
                if (missing <= most && mayRefer(table, column.name(), target, key)) {
                    matches.add(new Match(target, key, missing, evidence(table, column, values, missing, target, key)));
                }
            }
        }
        int best = matches.stream().mapToInt(Match::evidence).max().orElse(0);
        matches.removeIf(match -> match.evidence() < best);
        int fewest = matches.stream().mapToInt(Match::missing).min().orElse(0);
        matches.removeIf(match -> match.missing() > fewest);
        if (matches.stream().anyMatch(match -> match.target().parent == null)) {
            matches.removeIf(match -> match.target().parent != null);
        }
        if (best > 0 && matches.size() == 1) {
            Match match = matches.get(0);
            link(table, List.of(column.name()), match.target(), List.of(match.column()), count, match.missing());
        } else if (column.itemType() == PropertyType.STRING && count < values.filled) {
            DraftTable items = new DraftTable(column.name(), null);
            items.columns.put("value", new Property("value", PropertyType.STRING));
            items.keyedBy(
                    KeyKind.NATURAL,
                    List.of("value"),
                    "the items of the lists in " + table.path() + "." + column.name());
            table.references.add(new Reference(
                    List.of(column.name()), items, items.key, "the lists share their items, so each is a vertex"));
        } else if (!table.key.equals(List.of(column.name())) && !ColumnNames.isOwnId(column.name(), table.sourceName)) {
            explainNoEdge(
                    table, column.name(), best > 0 || ColumnNames.isIdentifier(column.name()) ? matches : List.of());
        }
    }

    private static boolean isNamedAfter(String column, DraftTable target) {
        return target.key.size() == 1
                && ColumnNames.isIdentifier(column)
                && ColumnNames.likeness(column, false, target.sourceName, target.key.get(0)) > 1;
    }

    /** An order that has its customer's id may have a copy of that customer's address too, which is no second edge. */
    private void dropCopies(DraftTable table) {
        Set<DraftTable> known = new HashSet<>();
        table.references.stream().filter(Reference::isByKey).forEach(reference -> known.add(reference.target()));
        table.references.removeIf(reference ->
                !reference.isByKey() && (known.contains(reference.target()) || copiesAncestor(table, reference)));
        // An excerpt of another row, under that row's own names, refers to it once.
        Set<DraftTable> excerpted = new HashSet<>();
        table.references.removeIf(reference -> !reference.isByKey()
                && reference.columns().equals(reference.targetColumns())
                && !excerpted.add(reference.target()));
        for (Reference reference : table.references) {
            if (!reference.isByKey() && !reference.target().uniqueKeys.contains(reference.targetColumns())) {
                reference.target().uniqueKeys.add(reference.targetColumns());
            }
            if (incomplete.contains(reference)) {
                notes.add(table.path() + ": " + reference.reason());
            }
        }
    }

    /** Whether nested rows only repeat a value of the row that holds them, and do not name another row of its kind. */
    private boolean copiesAncestor(DraftTable table, Reference reference) {
        HashColumn outer = valuesAround(table, reference);
        return outer != null && profile(table).values(reference.columns()).mirrors(outer);
    }

    private @Nullable HashColumn valuesAround(DraftTable table, Reference reference) {
        if (table.parent == null) {
            return null;
        }
        HashColumn outer = table.parent.equals(reference.target())
                ? profile(table.parent).values(reference.targetColumns())
                : valuesAround(table.parent, reference);
        return outer == null ? null : outer.inRowsOf(profile(table));
    }

    private void link(
            DraftTable table, List<String> columns, DraftTable target, List<String> keys, int count, int missing) {
        String own = String.join(" with ", columns);
        String place = "in " + target.path() + (keys.size() == 1 ? "." + keys.get(0) : "");
        String reason = missing > 0
                ? missing + " of the " + count + " values of " + own + (missing == 1 ? " is not " : " are not ") + place
                        + "; ingest reports their rows, and stores them without this edge"
                : count == 1
                        ? "the one value of " + own + " is " + place
                        : "all " + count + " values of " + own + " are " + place;
        Reference reference = new Reference(columns, target, keys, reason);
        table.references.add(reference);
        if (missing > 0) {
            incomplete.add(reference);
        }
    }

    private void explainNoEdge(DraftTable table, String column, List<Match> matches) {
        Optional<DraftTable> named = targets.stream()
                .filter(target -> !target.equals(table) && isNamedAfter(column, target))
                .findFirst();
        if (named.isPresent() || !matches.isEmpty()) {
            String why = named.isPresent() && matches.stream().noneMatch(match -> match.evidence() > 0)
                    ? "most of its values are not in " + named.get().path()
                    : "its values are keys of "
                            + (matches.size() == 1 ? matches.get(0).target().path() : matches.size() + " tables")
                            + ", but that may be chance";
            table.remarks.put(column, "gives no edge: " + why);
            notes.add(table.path() + ": " + column + " gives no edge: " + why);
        }
    }

    /** Its key if that is one column, and other text that no two rows share. An item of a list can only be a key. */
    private List<String> uniqueColumns(DraftTable target, boolean keyOnly) {
        return target.columns.values().stream()
                .filter(column -> {
                    FieldProfile field = profile(target).field(column.name());
                    return target.key.equals(List.of(column.name()))
                            || (!keyOnly
                                    && target.parent == null
                                    && column.type() == PropertyType.STRING
                                    && field.hashes.distinctCount() == field.filled);
                })
                .map(Property::name)
                .toList();
    }

    /** Of two columns that are both unique, only one refers to the other: the one that is not named after its own table. */
    private boolean mayRefer(DraftTable table, String column, DraftTable target, String key) {
        FieldProfile own = profile(table).field(column);
        FieldProfile other = profile(target).field(key);
        if (target.equals(table)) {
            return !table.key.equals(List.of(column)) && (own.hasList || !own.hashes.mirrors(other.hashes));
        }
        if (own.hasList || own.hashes.distinctCount() < own.filled || table.parent != null) {
            return !table.key.equals(List.of(column)) || target.parent == null;
        }
        if (ColumnNames.isOwnId(column, table.sourceName) && !ColumnNames.isOwnId(column, "")) {
            return false;
        }
        boolean named = ColumnNames.likeness(column, false, target.sourceName, "") > 0;
        boolean smaller = own.filled < other.filled;
        return named
                || (target.key.equals(List.of(key))
                        ? !table.key.equals(List.of(column))
                                || smaller
                                || targets.indexOf(target) < targets.indexOf(table)
                        : smaller && !column.equals(key) && ColumnNames.endsWith(column, key));
    }

    private int evidence(
            DraftTable table, Property column, FieldProfile values, int missing, DraftTable target, String key) {
        // The id of a nested object is named by the field that holds the object.
        String name = table.parent != null && ColumnNames.isOwnId(column.name(), "")
                ? table.sourceName + "_id"
                : column.name();
        FieldProfile keys = profile(target).field(key);
        boolean isKey = target.key.equals(List.of(key));
        int likeness = ColumnNames.likeness(name, column.type() == PropertyType.LIST, target.sourceName, key);
        if (likeness > 0) {
            return 2 + likeness;
        }
        if (target.equals(table) && isKey && ColumnNames.suggestsSameTable(name)) {
            return 2;
        }
        int count = values.hashes.distinctCount();
        // Padded ids such as 007 are text, although those from 100 on look like numbers.
        boolean sameId = column.name().equals(key) && ColumnNames.isIdentifier(key);
        if (keys.largest == 0 || (values.hasText() && (values.largest == 0 || sameId))) {
            boolean codes = (values.hasText() && (isKey || !keys.hasSpace))
                    || values.learned().kind() == DataType.Kind.UUID;
            return codes && (count > (isKey ? 1 : 4) || ColumnNames.endsWith(name, key)) ? 1 : 0;
        }
        // Keys may be sparse as a whole, and yet hold nearly every number as small as this column's.
        double density = Math.max(
                (double) keys.hashes.distinctCount() / (double) keys.largest, keys.densityUpTo(values.largest));
        boolean rare =
                Math.pow(density, count) < 1e-4 && (density < 0.1 || (missing == 0 && ColumnNames.isIdentifier(name)));
        return isKey
                        && (rare || (!target.equals(table) && ColumnNames.suggestsEdgeEnd(name)))
                        && !table.key.equals(List.of(column.name()))
                ? 1
                : 0;
    }

    /** The filled tuples must be keys. A few may be missing, if the parts have the key's names. */
    private void findComposite(DraftTable table, DraftTable target) {
        List<List<String>> combinations = List.of(List.of());
        for (String part : target.key) {
            List<String> fitting = fitting(table, target, part);
            combinations = combinations.stream()
                    .flatMap(start -> fitting.stream()
                            .filter(column -> !start.contains(column))
                            .map(column -> Stream.concat(start.stream(), Stream.of(column))
                                    .toList()))
                    .limit(MAX_COMBINATIONS)
                    .toList();
        }
        HashColumn keys =
                combinations.isEmpty() ? new HashColumn() : profile(target).values(target.key);
        for (List<String> columns : combinations) {
            HashColumn tuples = profile(table).values(columns);
            int count = tuples.distinctCount();
            boolean ownKey = Set.copyOf(columns).equals(Set.copyOf(table.key));
            boolean sameRows =
                    (ownKey && count == keys.distinctCount()) || (target.equals(table) && tuples.mirrors(keys));
            boolean named = IntStream.range(0, columns.size())
                    .allMatch(i -> ColumnNames.qualifier(columns.get(i), target.key.get(i)) != null);
            int most = named && !ownKey ? count / TOLERANCE : 0;
            int missing = tuples.missingFrom(keys, most);
            if (count > 0 && !sameRows && isOneReference(table, columns, target) && missing <= most) {
                link(table, columns, target, target.key, count, missing);
            }
        }
    }

    /** The columns that may hold a part of a key: those named after it or its table, or else ids with its many values. */
    private List<String> fitting(DraftTable table, DraftTable target, String part) {
        HashColumn known = profile(target).field(part).hashes;
        List<String> within = table.columns.keySet().stream()
                .filter(column -> {
                    HashColumn own = profile(table).field(column).hashes;
                    int most = own.distinctCount() / TOLERANCE;
                    return own.missingFrom(known, most) <= most;
                })
                .toList();
        List<String> named = within.stream()
                .filter(column -> ColumnNames.qualifier(column, part) != null
                        || ColumnNames.likeness(column, false, target.sourceName, "") > 0
                        || (target.equals(table) && ColumnNames.suggestsSameTable(column)))
                .toList();
        return !named.isEmpty() || profile(table).rows <= TOLERANCE
                ? named
                : within.stream()
                        .filter(column -> ColumnNames.haveOneSubject(column, part)
                                || (ColumnNames.isIdentifier(column)
                                        && profile(table).field(column).hasText()))
                        .toList();
    }

    /**
     * Whether the columns belong together: {@code from_site} goes with {@code from_bin}, and not with {@code to_bin}. A
     * row's own {@code id} is no part of a reference.
     */
    private static boolean isOneReference(DraftTable table, List<String> columns, DraftTable target) {
        Set<String> prefixes = new HashSet<>();
        for (int i = 0; i < columns.size(); i++) {
            String column = columns.get(i);
            if (ColumnNames.isOwnId(column, "") && table.key.contains(column)) {
                return false;
            }
            Optional.ofNullable(ColumnNames.qualifier(column, target.key.get(i)))
                    .ifPresent(prefixes::add);
        }
        // A plain name stands in for a part that the prefix has no column for, as a tenant's id does.
        prefixes.remove("");
        boolean passesOver = target.key.stream()
                .filter(columns::contains)
                .anyMatch(part -> table.columns.keySet().stream()
                        .anyMatch(column -> prefixes.contains(ColumnNames.qualifier(column, part))));
        return prefixes.size() <= 1 && !passesOver;
    }
}
