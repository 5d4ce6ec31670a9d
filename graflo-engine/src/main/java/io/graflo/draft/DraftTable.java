package io.graflo.draft;

import io.graflo.runtime.schema.Property;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A database table, a set of files, or the objects that are nested under one field: what becomes a type or a dataset. */
final class DraftTable {
    /** What tells two rows apart. */
    enum KeyKind {
        /** The columns of {@link #key}, after the parent's key if it {@link #inheritsKey}. */
        NATURAL,
        /** All columns together. */
        HASH,
        /** Nothing does. */
        BLANK
    }

    /**
     * Columns whose values identify rows of a table. A column of lists refers to one row with each item.
     *
     * @param reason why this is guessed, or null if the database declares it
     */
    record Reference(
            List<String> columns,
            DraftTable target,
            List<String> targetColumns,
            @Nullable String reason) {
        boolean isByKey() {
            return Set.copyOf(targetColumns).equals(Set.copyOf(target.key));
        }
    }

    /** What its source calls it: the table, the file's stem or the field. */
    final String sourceName;

    final @Nullable DraftTable parent;
    final Map<String, Property> columns = new LinkedHashMap<>();
    final Set<String> nullable = new HashSet<>();

    /** Why a column has its type, where that is not plain. */
    final Map<String, String> remarks = new HashMap<>();

    final List<List<String>> uniqueKeys = new ArrayList<>();
    final List<Reference> references = new ArrayList<>();
    final List<DraftTable> children = new ArrayList<>();

    /** The keys of its connector, as YAML; or null if it is nested, or stands for the items of a list. */
    @Nullable
    String connector;

    final List<FormatGuess> format = new ArrayList<>();

    /** Its name in the manifest. */
    String name = "";

    /** Whether the parent's field holds lists of these rows. */
    boolean listed;

    KeyKind keyKind = KeyKind.BLANK;
    List<String> key = List.of();
    boolean inheritsKey;

    /** Why it has that key, or null if the database declares it. */
    @Nullable
    String keyReason;

    DraftTable(String sourceName, @Nullable DraftTable parent) {
        this.sourceName = sourceName;
        this.parent = parent;
    }

    void keyedBy(KeyKind kind, List<String> columns, @Nullable String reason) {
        keyKind = kind;
        key = columns;
        keyReason = reason;
    }

    /** Gives a table without a key the identity that loses no row. */
    void keyless(boolean rowsDiffer) {
        keyedBy(
                rowsDiffer ? KeyKind.HASH : KeyKind.BLANK,
                List.of(),
                rowsDiffer
                        ? "no key, but no two rows are equal, so all columns together identify a vertex;"
                                + " a row that changes becomes a second vertex, unless you load with --mirror"
                        : "no key, and the columns do not tell the rows apart, so each row is a new vertex;"
                                + " load with --mirror, or a second load adds them all again");
    }

    Property column(String column) {
        return Objects.requireNonNull(columns.get(column), column);
    }

    /** This table, and then those nested in it at any depth. */
    Stream<DraftTable> withNested() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(DraftTable::withNested));
    }

    /** Where it is in its source, as {@code orders.lines}. */
    String path() {
        return parent == null ? sourceName : parent.path() + "." + sourceName;
    }
}
