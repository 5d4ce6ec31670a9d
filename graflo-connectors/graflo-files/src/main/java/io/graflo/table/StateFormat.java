package io.graflo.table;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** The JSON in which every store keeps a {@link TableState}. */
public final class StateFormat {
    private static final long VERSION = 1;

    private StateFormat() {}

    /** The state as one line. */
    public static String write(TableState state) {
        TableState.Label label = state.label();
        TableState.Lineage lineage = state.lineage();
        Bookmark bookmark = state.bookmark();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("format_version", VERSION);
        json.put("id", label.id());
        json.put("name", label.name());
        json.put("description", label.description());
        json.put("tags", label.tags());
        json.put("rows", state.rows());
        json.put("quarantined", state.quarantined());
        json.put("columns", state.columns().stream().map(StateFormat::column).toList());
        json.put("digest", lineage.digest());
        json.put("revision", lineage.revision());
        json.put("sources", lineage.sources());
        json.put("inputs", lineage.inputs());
        json.put("cursor_column", bookmark.cursorColumn());
        json.put("cursor", bookmark.cursor());
        json.put("ties", bookmark.ties());
        json.put("tap_state", bookmark.tapState());
        json.put("tap_version", bookmark.tapVersion());
        json.put("history", state.history().stream().map(StateFormat::entry).toList());
        return JsonBuffer.text(json);
    }

    private static Map<String, @Nullable Object> column(Column column) {
        Profile profile = column.profile();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("name", column.name());
        json.put("type", column.type().toString());
        json.put("required", column.required());
        json.put("key_position", column.keyPosition());
        json.put("sql_type", column.sqlType());
        json.put("profile", profile == null ? null : List.of(profile.kinds(), profile.digits(), profile.scale()));
        return json;
    }

    private static Map<String, @Nullable Object> entry(TableState.Entry entry) {
        return Values.mapOf("time", entry.time(), "name", entry.name(), "written", entry.written());
    }

    /**
     * Reads a state.
     *
     * @param place where the text is kept, for messages
     * @throws RunStoppedException if it is damaged, or of a newer format
     */
    public static TableState read(String text, String place) {
        try {
            Fields json = new Fields(JsonValues.parseExactly(text.getBytes(StandardCharsets.UTF_8)));
            long version = json.number("format_version");
            if (version > VERSION) {
                throw new RunStoppedException(place + " has format version " + version
                        + ", and this GraFlo reads up to " + VERSION + "; use a newer GraFlo");
            }
            return state(json);
        } catch (JacksonException | IllegalArgumentException e) {
            throw new RunStoppedException(place + " is damaged: " + e.getMessage(), e);
        }
    }

    private static TableState state(Fields json) {
        Map<String, String> inputs = new LinkedHashMap<>();
        Map<?, ?> revisions = json.get("inputs", Map.class);
        revisions.forEach((id, revision) -> inputs.put(String.valueOf(id), String.valueOf(revision)));
        return new TableState(
                new TableState.Label(
                        json.text("id"),
                        json.text("name"),
                        json.optional("description", String.class),
                        json.list("tags", String::valueOf)),
                json.list("columns", column -> readColumn(new Fields(column))),
                json.number("rows"),
                json.number("quarantined"),
                new TableState.Lineage(
                        json.text("digest"), json.text("revision"), json.list("sources", String::valueOf), inputs),
                new Bookmark(
                        json.optional("cursor_column", String.class),
                        json.optional("cursor", String.class),
                        json.text("ties"),
                        json.optional("tap_state", String.class),
                        json.optional("tap_version", Long.class)),
                json.list("history", entry -> readEntry(new Fields(entry))));
    }

    private static Column readColumn(Fields json) {
        List<Integer> profile = json.optional("profile", List.class) == null
                ? List.of()
                : json.list("profile", number -> Integer.valueOf(String.valueOf(number)));
        return new Column(
                json.text("name"),
                DataType.parse(json.text("type")),
                json.get("required", Boolean.class),
                (int) json.number("key_position"),
                json.optional("sql_type", String.class),
                profile.size() == 3 ? new Profile(profile.get(0), profile.get(1), profile.get(2)) : null);
    }

    private static TableState.Entry readEntry(Fields json) {
        Instant time = Convert.toDateTime(json.text("time")) instanceof Instant parsed ? parsed : null;
        if (time == null) {
            throw new IllegalArgumentException("a commit has no time");
        }
        return new TableState.Entry(time, json.text("name"), json.number("written"));
    }

    private record Fields(@Nullable Object json) {
        <T> @Nullable T optional(String key, Class<T> type) {
            return json instanceof Map<?, ?> map && map.get(key) == null ? null : get(key, type);
        }

        <T> T get(String key, Class<T> type) {
            Object value = json instanceof Map<?, ?> map ? map.get(key) : null;
            if (value == null || !type.isInstance(value)) {
                throw new IllegalArgumentException("'" + key + "' is missing or of the wrong kind");
            }
            return type.cast(value);
        }

        String text(String key) {
            return get(key, String.class);
        }

        long number(String key) {
            return get(key, Long.class);
        }

        <T> List<T> list(String key, Function<Object, T> item) {
            List<?> items = get(key, List.class);
            return items.stream().map(item).toList();
        }
    }
}
