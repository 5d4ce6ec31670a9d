package io.graflo.spi.table;

import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The JSON in which every store keeps a {@link TableState}. */
public final class StateFormat {
    private static final long VERSION = 2;

    private StateFormat() {}

    /** The state as one line. */
    public static String write(TableState state) {
        TableState.Label label = state.label();
        TableState.Lineage lineage = state.lineage();
        ResumePoint bookmark = state.bookmark();
        ResumePoint.Checkpoint checkpoint = bookmark.checkpoint();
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
        json.put("excludes", lineage.excludes());
        json.put("load", lineage.load());
        json.put("key", state.keys().key());
        json.put("unique_key", state.keys().unique());
        json.put("parent_key", state.keys().parentKey());
        json.put("adopted", state.storage().adopted());
        json.put("storage", new TreeMap<>(state.storage().notes()));
        json.put("cursor_column", bookmark.cursorColumn());
        json.put("cursor", bookmark.cursor());
        json.put("window", bookmark.window() == null ? null : window(bookmark.window()));

        json.put("tap_state", checkpoint == null ? null : checkpoint.value());
        json.put("tap_stream", checkpoint == null ? null : checkpoint.stream());
        json.put("tap_version", bookmark.version());
        json.put("history", state.history().stream().map(StateFormat::entry).toList());
        return Json.text(json);
    }

    private static Map<String, @Nullable Object> column(Column column) {
        ColumnProfile profile = column.profile();
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("name", column.name());
        json.put("type", column.type().toString());
        json.put("required", column.required());
        json.put("key_position", column.keyPosition());
        json.put("sql_type", column.sqlType());
        json.put("profile", profile == null ? null : List.of(profile.kinds(), profile.digits(), profile.scale()));
        return json;
    }

    private static Map<String, @Nullable Object> window(ResumePoint.Window window) {
        Map<String, List<Long>> rows = new LinkedHashMap<>();
        window.rows()
                .forEach(row -> rows.computeIfAbsent(row.cursor(), cursor -> new ArrayList<>())
                        .add(row.fingerprint()));
        return Values.mapOf(
                "basis",
                window.basis(),
                "since",
                window.since(),
                "includes_since",
                window.includesSince(),
                "limit",
                window.limit(),
                "rows",
                rows);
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
            JsonFields json = new JsonFields(Json.parse(text));
            long version = json.number("format_version");
            if (version > VERSION) {
                throw new RunStoppedException(place + " has format version " + version
                        + ", and this GraFlo reads up to " + VERSION + "; use a newer GraFlo");
            }
            return version == 1 ? fromVersion1(state(json)) : state(json);
        } catch (IllegalArgumentException e) {
            throw new RunStoppedException(place + " is damaged: " + e.getMessage(), e);
        }
    }

    private static TableState state(JsonFields json) {
        return new TableState(
                new TableState.Label(
                        json.text("id"),
                        json.text("name"),
                        json.optional("description", String.class),
                        json.texts("tags")),
                json.objects("columns", StateFormat::readColumn),
                json.number("rows"),
                json.number("quarantined"),
                new TableState.Lineage(
                        json.text("digest"),
                        json.text("revision"),
                        json.texts("sources"),
                        json.textMap("inputs"),
                        json.texts("excludes"),
                        Objects.requireNonNullElse(json.optional("load", Long.class), 0L)),
                new TableState.Keys(json.texts("key"), json.flag("unique_key"), json.texts("parent_key")),
                new TableState.Storage(json.flag("adopted"), json.textMap("storage")),
                readBookmark(json),
                json.objects("history", StateFormat::readEntry));
    }

    /**
     * Version 1 shows its key only as the primary key, and an adopted table only by its columns. It does not say how
     * values were spelled, and its fingerprints of tied rows were inexact, so the rows themselves are compared once.
     */
    private static TableState fromVersion1(TableState state) {
        // The primary key of a copy is its source's, which need not be what it was upserted by.
        boolean copied = state.columns().stream().anyMatch(column -> column.sqlType() != null);
        List<String> key = copied
                ? List.of()
                : Column.primaryKey(state.columns().stream()
                        .filter(column -> column.profile() != null)
                        .toList());
        boolean adopted = !state.columns().isEmpty() && state.columns().get(0).profile() == null;
        List<Column> columns = state.columns().stream()
                .map(column -> column.profile() == null
                        ? column
                        : column.with(column.profile().perhapsRespelled()))
                .toList();
        return new TableState(
                state.label(),
                columns,
                state.rows(),
                state.quarantined(),
                state.lineage(),
                new TableState.Keys(key, !key.isEmpty(), List.of()),
                new TableState.Storage(adopted, Map.of()),
                state.bookmark().withCursor(null, null, null),
                state.history());
    }

    private static ResumePoint readBookmark(JsonFields json) {
        String checkpoint = json.optional("tap_state", String.class);
        Map<?, ?> window = json.optional("window", Map.class);

        return new ResumePoint(
                json.optional("cursor_column", String.class),
                json.optional("cursor", String.class),
                window == null ? null : readWindow(new JsonFields(window)),
                checkpoint == null
                        ? null
                        : new ResumePoint.Checkpoint(json.optional("tap_stream", String.class), checkpoint),
                json.optional("tap_version", Long.class));
    }

    private static ResumePoint.Window readWindow(JsonFields json) {
        Map<?, ?> byCursor = json.get("rows", Map.class);
        List<ResumePoint.WindowRow> rows = new ArrayList<>();
        for (Object cursor : byCursor.keySet()) {
            new JsonFields(byCursor)
                    .texts(cursor.toString())
                    .forEach(fingerprint ->
                            rows.add(new ResumePoint.WindowRow(cursor.toString(), Long.parseLong(fingerprint))));
        }
        return new ResumePoint.Window(
                json.text("basis"), json.text("since"), json.flag("includes_since"), json.number("limit"), rows);
    }

    private static Column readColumn(JsonFields json) {
        List<Integer> profile =
                json.texts("profile").stream().map(Integer::valueOf).toList();
        return new Column(
                json.text("name"),
                DataType.parse(json.text("type")),
                json.flag("required"),
                (int) json.number("key_position"),
                json.optional("sql_type", String.class),
                profile.size() == 3 ? new ColumnProfile(profile.get(0), profile.get(1), profile.get(2)) : null);
    }

    private static TableState.Entry readEntry(JsonFields json) {
        if (!(Convert.toDateTime(json.text("time")) instanceof Instant time)) {
            throw new IllegalArgumentException("a commit has no time");
        }
        return new TableState.Entry(time, json.text("name"), json.number("written"));
    }
}
