package io.graflo.build.stage;

import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.input.Views;
import io.graflo.spi.source.ExpectedColumns;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the columns of a header the spelling under which the manifest excludes or tests them. One thread uses it. */
public final class HeaderSpelling {
    private final Map<String, String> byLooseName = new HashMap<>();
    private final Set<String> named = new HashSet<>();
    private final Map<String, String> spellings = new HashMap<>();
    private final BiConsumer<String, @Nullable Object> look = this::look;
    private boolean differs;

    /** The spellings of that pipeline. */
    public HeaderSpelling(Pipeline pipeline) {
        Stream.concat(pipeline.excludedFields().stream(), pipeline.deletionFields().stream())
                .forEach(field -> {
                    byLooseName.putIfAbsent(loose(field), field);
                    named.add(field);
                });
        named.addAll(ExpectedColumns.of(pipeline).names());
    }

    private static String loose(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC).strip().toLowerCase(Locale.ROOT);
    }

    private String spelling(String column) {
        return spellings.computeIfAbsent(
                column, name -> named.contains(name) ? name : byLooseName.getOrDefault(loose(name), name));
    }

    private void look(String column, @Nullable Object value) {
        differs |= !spelling(column).equals(column);
    }

    /** The record under those spellings. Where it has several of one name, the exact one counts. */
    public Map<String, ?> apply(Map<String, ?> record) {
        differs = false;
        if (!byLooseName.isEmpty()) {
            Views.forEach(record, look);
        }
        if (!differs) {
            return record;
        }
        Map<String, @Nullable Object> respelled = new LinkedHashMap<>();
        Views.forEach(record, (column, value) -> {
            if (spelling(column).equals(column) || !record.containsKey(spelling(column))) {
                respelled.put(spelling(column), value);
            }
        });
        return respelled;
    }
}
