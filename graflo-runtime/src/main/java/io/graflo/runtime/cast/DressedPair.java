package io.graflo.runtime.cast;

import io.graflo.runtime.input.Fields;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two fields that a {@code dress} wrote. */
public record DressedPair(
        String keyField,
        String key,
        String valueField,
        @Nullable Object value) {
    /** Adds the pair of a call, unless it was skipped or failed. */
    public static void add(
            List<DressedPair> pairs, String keyField, String key, String valueField, @Nullable Object result) {
        if (Fields.hasValue(result)) {
            pairs.add(new DressedPair(keyField, key, valueField, result));
        }
    }

    /** Whether any of the pairs has these two fields. */
    public static boolean any(List<DressedPair> pairs, String keyField, String valueField) {
        for (DressedPair pair : pairs) {
            if (pair.is(keyField, valueField)) {
                return true;
            }
        }
        return false;
    }

    /** One row per pair, or the view itself if there is none. */
    public static List<Map<String, @Nullable Object>> rows(
            Map<String, @Nullable Object> view, List<DressedPair> pairs) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (DressedPair pair : pairs) {
            Map<String, @Nullable Object> row = new LinkedHashMap<>(view);
            row.put(pair.keyField, pair.key);
            row.put(pair.valueField, Values.normalize(pair.value));
            rows.add(row);
        }
        return rows.isEmpty() ? List.of(view) : rows;
    }

    /** Whether the pair has these two fields. */
    public boolean is(String otherKeyField, String otherValueField) {
        return keyField.equals(otherKeyField) && valueField.equals(otherValueField);
    }

    @Nullable
    Object field(String name) {
        return name.equals(keyField) ? key : name.equals(valueField) ? value : Fields.MISSING;
    }
}
