package io.graflo.files.api;

import io.graflo.runtime.binding.Api;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Convert;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The watermarks of a connector, which are its checkpoint. Each request has its own, since one for all would pass over
 * the history of a new value or parent, and what changed in one read while a later one ran.
 */
final class Watermarks {
    private static final long VERSION = 1;
    private static final int MAX_REQUESTS = 10_000;
    private static final long CLOCK_SKEW_SECONDS = 60;
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,40}(\\.\\d{1,40})?");

    private final Api.@Nullable Watermark settings;
    private final Consumer<String> notes;
    private final Map<String, ?> stored;
    private final Map<String, String> reached = new TreeMap<>();
    private String request = "";
    private Instant began = Instant.EPOCH;
    private @Nullable Mark highest;

    /** A value as it came, and its place in the order. */
    private record Mark(
            String text, BigDecimal rank, @Nullable Instant time) {}

    /** Without {@code settings} it does nothing. */
    Watermarks(Api.@Nullable Watermark settings, @Nullable String checkpoint, Consumer<String> notes) {
        this.settings = settings;
        this.notes = notes;
        Map<String, ?> state = checkpoint == null ? Map.of() : Views.of(Json.parseAsSpelled(checkpoint));
        if (checkpoint != null && !Objects.equals(state.get("version"), VERSION)) {
            throw new RunStoppedException("the stored watermarks are of another version of GraFlo; run that one");
        }
        stored = Views.of(Objects.requireNonNullElse(state.get("marks"), Map.of()));
    }

    /** Starts a read, and gives the parameter that asks for what changed since the last run, if there was one. */
    Map<String, String> begin(RequestTemplate template) {
        if (settings == null) {
            return Map.of();
        }
        String identity = Json.text(
                Arrays.asList(settings.field(), template.path(), new TreeMap<>(template.params()), template.body()));
        request = UUID.nameUUIDFromBytes(identity.getBytes(StandardCharsets.UTF_8))
                .toString();
        began = Instant.now();
        highest = stored.get(request) instanceof String text ? mark(text, settings) : null;
        return highest == null
                ? Map.of()
                : Map.of(settings.param(), settings.template().replace("{value}", format(highest, settings.format())));
    }

    void see(ApiRecord record) {
        if (settings == null) {
            return;
        }
        Object value = record.at(settings.field());
        if (value == null || Fields.MISSING.equals(value)) {
            notes.accept("has records without '" + settings.field() + "', the field of its watermark");
            return;
        }
        Mark mark = mark(RequestTemplate.text(value), settings);
        if (highest != null && (highest.time() == null) != (mark.time() == null)) {
            throw new ApiFault("the watermark's field '" + settings.field() + "' holds both numbers and times");
        }
        // A record on an earlier page may have changed just before this one, which changed during the read.
        boolean duringRead = mark.time() != null
                && mark.time().isAfter(began)
                && mark.time().isBefore(Instant.now().plusSeconds(CLOCK_SKEW_SECONDS));
        if (!duringRead && (highest == null || mark.rank().compareTo(highest.rank()) > 0)) {
            highest = mark;
        }
    }

    /** Ends a read that gave all its records. */
    void end() {
        if (highest != null && reached.size() < MAX_REQUESTS) {
            reached.put(request, highest.text());
        } else if (highest != null) {
            notes.accept("keeps watermarks for " + MAX_REQUESTS + " requests, and reads the others in full each time");
        }
    }

    @Nullable
    String checkpoint() {
        return settings == null ? null : Json.text(new TreeMap<>(Map.of("version", VERSION, "marks", reached)));
    }

    private static Mark mark(String text, Api.Watermark settings) {
        boolean number = NUMBER.matcher(text).matches();
        if (number && settings.format() == null) {
            return new Mark(text, new BigDecimal(text), null);
        } else if (!number && Convert.toDateTime(text) instanceof Instant time) {
            return new Mark(
                    text, BigDecimal.valueOf(time.getEpochSecond()).add(BigDecimal.valueOf(time.getNano(), 9)), time);
        }
        throw new ApiFault("the watermark's field '" + settings.field() + "' holds "
                + (number
                        ? "a number, which is sent as it is; remove its 'format'"
                        : (text.length() > 40 ? "a value" : "'" + text + "'") + " that is no number or ISO time"));
    }

    private static String format(Mark mark, @Nullable String format) {
        Instant time = mark.time();
        if (format == null || time == null) {
            return mark.text();
        }
        return switch (format) {
            case "iso" -> time.toString();
            case "epoch_s" -> Long.toString(time.getEpochSecond());
            case "epoch_ms" -> Long.toString(time.toEpochMilli());
            default -> DateTimeFormatter.ofPattern(format, Locale.ENGLISH).format(time.atZone(ZoneOffset.UTC));
        };
    }
}
