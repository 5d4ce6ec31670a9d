package io.graflo.draft;

import io.graflo.build.spool.CellSpelling;
import io.graflo.build.spool.ColumnLearner;
import io.graflo.build.write.Fingerprints;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.source.ValueTyping;
import java.time.Instant;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What all values of one field have been. */
final class FieldProfile {
    /** Cells that programs write for null, and that mean nothing else. */
    static final Set<String> NULL_MARKERS = Set.of("\\N", "NULL", "null", "N/A", "n/a", "#N/A");

    /** Cells that stand for null in some files. {@code NA} is Namibia too. */
    private static final Set<String> DOUBTFUL_MARKERS = Set.of("NA", "NaN", "nan", "None", "-", "?");

    private static final int DENSITY_PROBES = 997;

    private final LevelProfile level;
    private final ColumnLearner learner;

    final HashColumn hashes = new HashColumn();

    /** The markers among its cells, which the learned type leaves out. */
    final Set<String> markers = new TreeSet<>();

    /** The objects that it holds, alone or in lists. */
    @Nullable
    LevelProfile objects;

    /** The items of its lists that are no objects. */
    @Nullable
    FieldProfile items;

    /** How many single values it has had. */
    int filled;

    long largest;
    boolean hasEmptyCell;
    boolean hasList;
    boolean hasSpace;

    FieldProfile(LevelProfile level) {
        this.level = level;
        learner = new ColumnLearner(level.typing, level.numbers);
    }

    /** Takes the value of a row, and gives its hash if it is a single value. */
    long see(int row, @Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            objects = objects == null ? level.nested() : objects;
            objects.see(object, row);
        } else if (value instanceof Collection<?> list) {
            hasList = true;
            for (Object item : list) {
                if (item instanceof Map<?, ?>) {
                    see(row, item);
                } else {
                    items = items == null ? new FieldProfile(level) : items;
                    items.see(items.filled, item);
                }
            }
        } else if ("".equals(value)) {
            hasEmptyCell = true;
        } else if (value != null) {
            if (level.typing == ValueTyping.TEXT
                    && value instanceof String cell
                    && (NULL_MARKERS.contains(cell) || DOUBTFUL_MARKERS.contains(cell))) {
                markers.add(cell);
            } else {
                learner.see(Objects.requireNonNull(Values.normalizeKeepingDigits(value)));
            }
            filled++;
            hashes.set(row, Fingerprints.of(canonical(value)));
            return hashes.get(row);
        }
        return HashColumn.EMPTY;
    }

    /** One spelling for all values that a conversion could make equal, so that a key still holds after it. */
    private String canonical(Object value) {
        String text = Convert.toText(value) instanceof String converted ? converted : value.toString();
        String plain = level.numbers == null ? text : Objects.requireNonNullElse(level.numbers.plain(text), text);
        hasSpace = hasSpace || plain.indexOf(' ') >= 0;
        int scale = CellSpelling.scaleOf(plain);
        if (scale == 0 && plain.length() <= DataType.LONG_DIGITS) {
            largest = Math.max(largest, Long.parseLong(plain));
        }
        if (scale >= 0) {
            return scale > 0 && plain.endsWith("0") ? plain.replaceFirst("\\.?0+$", "") : plain;
        }
        if (CellSpelling.mayBeDated(text) && Convert.toDateTime(text) instanceof Instant time) {
            return time.toString();
        }
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false") ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** The share of the numbers from 1 to {@code limit} that it has, judged by evenly spread ones. */
    double densityUpTo(long limit) {
        int probes = (int) Math.max(1, Math.min(limit, DENSITY_PROBES));
        return IntStream.rangeClosed(1, probes)
                        .filter(i ->
                                hashes.contains(Fingerprints.of(Long.toString((long) ((double) limit * i / probes)))))
                        .count()
                / (double) probes;
    }

    /** Whether it holds only objects, whose names are fields and not data. */
    boolean isLevel() {
        return objects != null && filled == 0 && items == null && objects.hasFields();
    }

    /** The type of its single values, apart from the markers. */
    DataType learned() {
        return learner.profile().type(null);
    }

    /** Whether it has values beside its markers, and none of them is text. */
    boolean isTyped() {
        return learned().kind() != DataType.Kind.TEXT;
    }

    /** Whether it has a cell that is text and no marker. */
    boolean hasText() {
        return learned().kind() == DataType.Kind.TEXT && !learner.profile().equals(ColumnProfile.EMPTY);
    }

    Property property(String name) {
        if (objects == null && !hasList) {
            boolean unknown = filled == 0 && level.typing != ValueTyping.TEXT;
            return unknown
                    ? new Property(name, PropertyType.ANY)
                    : (markers.isEmpty() ? learned() : DataType.TEXT).declared(name);
        }
        boolean plainItems = objects == null && filled == 0 && items != null && items.filled > 0 && !items.hasList;
        return (plainItems && !hasEmptyCell
                        ? DataType.listOf(Objects.requireNonNull(items).learned())
                        : DataType.of(DataType.Kind.JSON))
                .declared(name);
    }

    /** Why its type is not what one might expect, or null. */
    @Nullable
    String remark() {
        if (objects != null || hasList) {
            return property("").type() == PropertyType.ANY
                    ? "kept whole, since its values have no regular shape"
                    : null;
        }
        if (filled == 0) {
            return "no row has a value, so its type is not known";
        }
        if (!markers.isEmpty() && isTyped()) {
            return "text because of " + String.join(" and ", markers) + ", which may be a value in another column;"
                    + " if it never is, list it in the format's nulls and give this column its type";
        }
        return learned().kind() == DataType.Kind.LOCAL_TIMESTAMP ? Drafter.NO_ZONE : null;
    }
}
