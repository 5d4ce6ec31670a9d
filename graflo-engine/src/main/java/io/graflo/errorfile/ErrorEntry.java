package io.graflo.errorfile;

import io.graflo.runtime.dataset.NestedValues;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One line of the error file: a record, with its failures. An entry of version 1 has no version field, and one failure.
 *
 * @param line the record's first line, or 0 if its source has no lines
 * @param locale the language tag by which its source writes numbers, or null
 * @param failures at least one; the first is the one that the entry's own fields describe
 * @param failureCount how many the record has, listed or not
 * @param load the number of the target's load in which it failed, or 0
 */
public record ErrorEntry(
        String resource,
        String source,
        long index,
        long line,
        ValueTyping typing,
        @Nullable String locale,
        RecordPreview preview,
        List<Cause> failures,
        long failureCount,
        long load) {
    /** The key under which a preview has a row's cells beyond the header. */
    public static final String SURPLUS_CELLS = "_surplus_cells";

    static final long CURRENT_VERSION = 2;
    static final String VERSION = "format_version";
    static final String RESOURCE = "resource_name";
    static final String SOURCE = "source";
    static final String INDEX = "doc_index";
    static final String PREVIEW = "doc_preview";
    static final String LIMITED = "doc_preview_limited";
    static final String LOCALE = "doc_locale";
    static final String LOAD = "load";
    private static final String KIND = "failure_kind";
    private static final String NULLED = "nulled_fields";
    private static final String OTHERS = "other_failures";
    private static final String TYPING = "doc_typing";
    private static final String TYPES = "doc_types";

    private static final Pattern DELIMITED_FILE = Pattern.compile("(?i)\\.(csv|tsv|txt)(\\.gz)?$");

    /** One failure. Its path, label and nulled fields are null if it rejects the record. */
    public record Cause(
            String kind,
            String exceptionType,
            String message,
            String traceback,
            @Nullable List<Object> path,
            @Nullable String label,
            @Nullable List<String> nulledFields) {
        private Map<String, @Nullable Object> toJson() {
            Map<String, @Nullable Object> json = new LinkedHashMap<>();
            json.put(KIND, kind);
            json.put("exception_type", exceptionType);
            json.put("message", message);
            json.put("traceback", traceback);
            json.put("location_path", path);
            json.put("transform_label", label);
            json.put(NULLED, nulledFields);
            return json;
        }
    }

    /** The line's object. */
    public Map<String, @Nullable Object> toJson() {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put(VERSION, CURRENT_VERSION);
        json.put(RESOURCE, resource);
        json.put(INDEX, index);
        json.put(SOURCE, source);
        json.put("line", line > 0 ? line : null);
        json.putAll(failures.get(0).toJson());
        json.put("failure_count", failureCount);
        List<Object> others = new ArrayList<>();
        failures.subList(1, failures.size()).forEach(failure -> others.add(failure.toJson()));
        json.put(OTHERS, others);
        json.put(PREVIEW, preview.json());
        json.put(TYPING, name(typing));
        if (locale != null) {
            json.put(LOCALE, locale);
        }
        if (preview.types() != null) {
            json.put(TYPES, preview.types());
        }
        if (load > 0) {
            json.put(LOAD, load);
        }
        if (preview.limited()) {
            json.put(LIMITED, true);
        }
        return json;
    }

    private static String name(ValueTyping typing) {
        return typing.name().toLowerCase(Locale.ROOT);
    }

    static RecordPreview previewOf(Map<?, ?> json) {
        return new RecordPreview(json.get(PREVIEW), json.get(TYPES), Boolean.TRUE.equals(json.get(LIMITED)));
    }

    /** The fields that any of the entry's failures nulled. */
    static List<String> nulledFieldsOf(Map<?, ?> json) {
        return ofFailures(json, NULLED);
    }

    /** The kinds of the entry's failures. */
    static List<String> kindsOf(Map<?, ?> json) {
        return ofFailures(json, KIND);
    }

    private static List<String> ofFailures(Map<?, ?> json, String key) {
        return Stream.concat(Stream.of(json), NestedValues.each(json.get(OTHERS)).stream())
                .flatMap(failure -> NestedValues.elements(NestedValues.field(failure, key)).stream())
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .toList();
    }

    /** Version 1 does not say, but there a file's extension decided how it was read. */
    static ValueTyping typingOf(Map<?, ?> json) {
        for (ValueTyping typing : ValueTyping.values()) {
            if (name(typing).equals(json.get(TYPING))) {
                return typing;
            }
        }
        return DELIMITED_FILE.matcher(String.valueOf(json.get(SOURCE))).find() ? ValueTyping.TEXT : ValueTyping.JSON;
    }
}
