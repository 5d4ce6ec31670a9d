package io.graflo.build.write;

import io.graflo.build.spool.ColumnRule;
import io.graflo.build.spool.RowRules;
import io.graflo.build.spool.WrittenBlock;
import io.graflo.read.ColumnMatcher;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableCommit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Settles a table's columns from the manifest, the source, what is stored and the rows of this run. */
final class ColumnPlanner implements RowRules {
    private final Output output;
    private final Map<String, Column> stored = new LinkedHashMap<>();
    private final Map<String, Property> declared = new LinkedHashMap<>();
    private final Map<String, Column> reflected = new LinkedHashMap<>();
    private final List<String> checked = new ArrayList<>();
    private final List<String> computed;
    private final Map<String, ColumnProfile> expected;
    private final boolean replaces;
    private final boolean force;
    private volatile boolean onlyText = true;
    private final boolean textCursor;
    private final boolean allowsNul;
    private final @Nullable CursorValue floor;

    // The run's own thread alone uses these four.
    private final Map<String, WrittenBlock.Field> seen = new LinkedHashMap<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final Set<String> offered = new LinkedHashSet<>();
    private long rows;

    ColumnPlanner(TableDestination destination, TableWriter.Setup setup) {
        output = destination.output();
        computed = List.copyOf(setup.steps().computed().keySet());
        expected = setup.expected();
        replaces = destination.replaces();
        force = destination.mode().force();
        allowsNul = destination.holdsNul();
        textCursor = isTextCursor(output);
        floor = CursorValue.parse(setup.from().cursor());
        for (Column column : destination.previous().columns()) {
            if (!replaces || !setup.relearns() || column.profile() == null) {
                stored.put(column.name(), column);
            }
        }
        output.columns().declared().forEach(property -> declared.put(property.name(), property));
        Write write = output.write();
        checked.addAll(write.key());
        if (write.cursor() != null && !checked.contains(write.cursor())) {
            checked.add(write.cursor());
        }
    }

    /** Whether the manifest declares the cursor as text, and so says that it sorts as that. */
    static boolean isTextCursor(Output output) {
        return output.columns().declared().stream()
                .anyMatch(column ->
                        column.name().equals(output.write().cursor()) && column.type() == PropertyType.STRING);
    }

    /** Hears that some rows have that typing. Any thread may tell it. */
    void expect(ValueTyping typing) {
        if (typing != ValueTyping.TEXT) {
            onlyText = false;
        }
    }

    /** Takes the source's columns, before any row. */
    void reflect(List<Column> columns) {
        columns.forEach(column -> reflected.put(column.name(), column));
    }

    @Override
    public @Nullable ColumnRule of(String field) {
        String name = output.columns().lowercase() ? field.toLowerCase(Locale.ROOT) : field;
        Property property = declared.get(name);
        if (property == null
                && output.columns().kind() == Columns.Kind.DECLARED
                && !name.equals(TableCommit.VERSION_COLUMN)) {
            return null;
        }
        Column before = stored.get(name);
        Column source = reflected.get(name);
        if (before != null && before.profile() == null) {
            return new ColumnRule(name, property, foreign(before).type(), null, false, null, false);
        }
        boolean scalar = !replaces
                && before != null
                && before.type().isScalar()
                && !ColumnProfile.EMPTY.equals(before.profile());
        return new ColumnRule(
                name,
                property,
                source == null ? null : source.type(),
                before != null && scalar ? before.type() : null,
                isKey(name),
                before != null && isSettled(before) ? before : null,
                computed.contains(field));
    }

    private boolean isKey(String column) {
        return output.write().key().contains(column)
                || output.write().parentKey().contains(column);
    }

    /**
     * Whether a stored column must not become text: its values would not be spelled as their source had them, or, in a
     * key, would match no arriving one.
     */
    private boolean isSettled(Column before) {
        ColumnProfile profile = Objects.requireNonNull(before.profile());
        DataType type = before.type();
        if (replaces || ColumnProfile.EMPTY.equals(profile) || !type.isScalar() || type.kind() == DataType.Kind.TEXT) {
            return false;
        }
        if (!isKey(before.name())) {
            // A source's own decimal is the same number with any zeros at its end.
            return !force && !profile.keepsSpelling() && !hasSourceType(before);
        }
        return switch (type.kind()) {
            case BOOLEAN, REAL, DOUBLE, TIMESTAMP, LOCAL_TIMESTAMP -> true;
            case DECIMAL -> type.scale() > 0;
            default -> false;
        };
    }

    /** Whether a stored column has the very SQL type of the one that it reflects, and so holds all its values. */
    private boolean hasSourceType(Column before) {
        Column source = reflected.get(before.name());
        return source != null && source.sqlType() != null && source.sqlType().equals(before.sqlType());
    }

    /** A column that someone else made takes what its type holds, which can be more than that type holds elsewhere. */
    private Column foreign(Column before) {
        DataType type = hasSourceType(before)
                ? Objects.requireNonNull(reflected.get(before.name())).type()
                : before.type();
        return new Column(before.name(), type, before.required(), before.keyPosition(), before.sqlType(), null);
    }

    @Override
    public List<String> checked() {
        return checked;
    }

    @Override
    public @Nullable String refusal(String column, @Nullable Object value) {
        boolean isCursor = column.equals(output.write().cursor());
        String role = (isCursor ? "the cursor '" : "the key '") + column + "' ";
        if (value == null) {
            return role + "is null";
        }
        if (value instanceof Map<?, ?> || value instanceof Collection<?>) {
            return role + "is " + Values.describe(value) + ", not a single value";
        }
        CursorValue own = isCursor && !textCursor ? CursorValue.of(value) : null;
        if (own != null && own.isText()) {
            throw new UnorderedCursorException(column, value);
        }
        if (own != null && floor != null && !floor.isLike(own)) {
            return role + "is " + Values.describe(value) + ", which cannot be compared with the stored " + floor.text();
        }
        return null;
    }

    @Override
    public boolean allowsNul() {
        return allowsNul;
    }

    @Override
    public boolean allowsHalfPairsInJson() {
        return false;
    }

    /** Learns from the next rows. */
    void learn(long more, List<String> without, List<String> ofRowsSetAside, List<WrittenBlock.Field> fields) {
        if (offered.size() < MAX_COLUMNS) {
            offered.addAll(ofRowsSetAside);
        }
        rows += more;
        if (leftOut.size() < MAX_COLUMNS) {
            leftOut.addAll(without);
        }
        for (WrittenBlock.Field field : fields) {
            WrittenBlock.Field before = seen.get(field.column());
            if (before == null && seen.size() >= MAX_COLUMNS) {
                throw RowRules.tooManyColumns(field.name());
            }
            if (before != null && !before.name().equals(field.name())) {
                throw new NameClashException(field.column(), "'" + before.name() + "'", "'" + field.name() + "'");
            }
            seen.put(field.column(), before == null ? field : before.and(field));
        }
    }

    LearnedColumns learned(Collection<String> unseen, LearnedColumns.Losses losses) {
        return new LearnedColumns(
                rows,
                List.copyOf(seen.values()),
                List.copyOf(leftOut),
                List.copyOf(offered),
                List.copyOf(reflected.values()),
                List.copyOf(unseen),
                losses);
    }

    /** The columns that the run's rows have, also those that were set aside. */
    Set<String> arrivedColumns() {
        Set<String> names = new LinkedHashSet<>(seen.keySet());
        names.addAll(offered);
        return names;
    }

    /** The fields that no declared column took. */
    Set<String> leftOut() {
        return leftOut;
    }

    /** Whether the run has a say in that column's values. It has none in one that someone else made and no row had. */
    boolean writes(Column column) {
        return column.profile() != null || seen.containsKey(column.name());
    }

    /**
     * The columns after this run: the stored ones, then the new ones.
     *
     * @param unseen the reflected columns that count if no row came
     */
    List<Column> columns(Collection<String> unseen) {
        if (!leftOut.isEmpty() && seen.keySet().stream().allMatch(TableCommit.VERSION_COLUMN::equals)) {
            throw new RunStoppedException("no row has any of the declared columns " + declared.keySet()
                    + "; they have fields such as '" + leftOut.iterator().next() + "'");
        }
        checkMisspelled();
        Set<String> names = new LinkedHashSet<>(stored.keySet());
        names.addAll(output.columns().kind() == Columns.Kind.DECLARED ? declared.keySet() : List.of());
        names.addAll(expected.keySet());
        names.addAll(rows == 0 && stored.isEmpty() ? unseen : List.of());
        names.addAll(seen.keySet());
        names.addAll(declared.keySet());
        // A source's key that lost a part, as to 'exclude', is no key; nor is one that appended rows may repeat.
        boolean wholeKey = output.write().mode() != Write.Mode.APPEND
                && reflected.values().stream().anyMatch(column -> column.keyPosition() > 0)
                && reflected.values().stream()
                        .allMatch(column -> column.keyPosition() == 0 || isFull(column.name(), names));
        List<Column> columns = new ArrayList<>();
        for (String name : names) {
            Column before = stored.get(name);
            columns.add(before != null && before.profile() == null ? foreign(before) : column(name, before, wholeKey));
        }
        return columns;
    }

    /** A column that no row has would become null, although the rows seem to have it under another name. */
    private void checkMisspelled() {
        for (String field : force ? Set.<String>of() : leftOut) {
            for (String column : declared.keySet()) {
                if (!arrivedColumns().contains(column)
                        && ColumnMatcher.letters(column).equals(ColumnMatcher.letters(field))) {
                    throw new RunStoppedException("no row has the declared column '" + column + "', but rows have "
                            + Values.describe(field)
                            + "; rename that in a step, or build with --force to store nulls");
                }
            }
        }
    }

    /** Where every row comes from below a header, the declared columns that none has: they were left out, and not cleared. */
    List<String> missing() {
        return !onlyText || rows == 0 || output.columns().kind() != Columns.Kind.DECLARED
                ? List.of()
                : declared.keySet().stream()
                        .filter(name ->
                                !computed.contains(name) && !arrivedColumns().contains(name))
                        .toList();
    }

    private boolean isFull(String name, Set<String> names) {
        WrittenBlock.Field field = seen.get(name);
        return names.contains(name) && rows == (field == null ? 0 : field.values());
    }

    private Column column(String name, @Nullable Column before, boolean wholeKey) {
        Column source = reflected.get(name);
        Property property = declared.get(name);
        WrittenBlock.Field field = seen.get(name);
        DataType given = source != null ? source.type() : property == null ? null : DataType.of(property);
        ColumnProfile profile = field == null ? ColumnProfile.EMPTY : field.profile();
        profile = profile.and(expected.getOrDefault(name, ColumnProfile.EMPTY));
        if (before != null) {
            profile = profile.and(Objects.requireNonNull(before.profile()));
        }
        DataType old = before == null || ColumnProfile.EMPTY.equals(before.profile()) ? null : before.type();
        DataType type;
        if (given == null) {
            type = before != null && profile.equals(before.profile()) ? before.type() : profile.type(old);
        } else {
            profile = profile.and(ColumnProfile.of(given));
            type = widen(bound(given, profile, old), old, profile);
        }
        if (before != null && isSettled(before) && type.kind() == DataType.Kind.TEXT) {
            throw new RunStoppedException(
                    "the column '" + name + "' is stored as " + before.type() + ", and as text its values would "
                            + (isKey(name)
                                    ? "no longer match as keys; build with "
                                    : "not be spelled as their source had them; build with --force to make it text even so, or with ")
                            + TableDestination.FULL);
        }
        boolean declaredOtherwise = given != null
                && source == null
                && field != null
                && old != null
                && !replaces
                && old.kind() == DataType.Kind.TEXT
                && given.isScalar()
                && given.kind() != DataType.Kind.TEXT
                // A decimal of more digits than a store holds has become text by itself.
                && !(given.kind() == DataType.Kind.DECIMAL && profile.digits() + profile.scale() > DataType.MAX_DIGITS);
        if (declaredOtherwise) {
            throw new RunStoppedException("the column '" + name + "' is stored as text, so as " + given
                    + " new values would be spelled in another way than the stored ones; declare it STRING, or build with "
                    + TableDestination.FULL);
        }
        if (given == null && isKey(name) && profile.spellsIntegersTwoWays()) {
            throw new RunStoppedException(
                    "the key '" + name + "' is written as 1 in some rows and as 1.0 in others; say whether those are"
                            + " one key or two, with columns: {learn: {types: {" + name + ": INT}}} or STRING");
        }
        boolean required = source != null
                && source.required()
                && isFull(name, Set.of(name))
                && (before == null ? replaces || stored.isEmpty() : before.required());
        Write write = output.write();
        int upsertPosition = write.mode() == Write.Mode.UPSERT ? write.key().indexOf(name) + 1 : 0;
        int keyPosition = !wholeKey ? upsertPosition : source == null ? 0 : source.keyPosition();
        // A column that is wider than its source's, for the sake of stored values, must not get the source's type.
        // But it keeps that type if the stored values have it too, as an infinite date that made the column text does.
        boolean asSource = source != null
                && (type.equals(bound(source.type(), profile, old)) || (before != null && hasSourceType(before)));
        return new Column(
                name, type, required, keyPosition, source != null && asSource ? source.sqlType() : null, profile);
    }

    /** Gives a decimal without limits those that its values need. */
    private static DataType bound(DataType given, ColumnProfile profile, @Nullable DataType old) {
        DataType element = given.element();
        if (element.kind() != DataType.Kind.DECIMAL
                || (element.precision() > 0 && element.precision() <= DataType.MAX_DIGITS)) {
            return given;
        }
        DataType decimal = profile.decimal(old == null ? null : old.element());
        return given.item() == null ? decimal : DataType.listOf(decimal);
    }

    /** The given type if it holds the stored values too, and else one that holds both. */
    private static DataType widen(DataType given, @Nullable DataType old, ColumnProfile profile) {
        if (old == null || old.equals(given)) {
            return given;
        }
        DataType now = given.element();
        DataType was = old.element();
        boolean holdsOld = given.kind() == old.kind()
                && now.kind() == was.kind()
                && now.scale() >= was.scale()
                && (now.precision() == 0 || (was.precision() > 0 && now.precision() >= was.precision()))
                && (now.kind() != DataType.Kind.DECIMAL || now.precision() - now.scale() >= profile.digits());
        return holdsOld ? given : profile.type(old);
    }
}
