package io.graflo.files.api;

import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Projection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** Finds values in a JSON text of any size by their paths, such as {@code data.-1.id}. It parses it anew for each. */
record JsonPaths(Supplier<JsonParser> text) {
    private static final Pattern INDEX = Pattern.compile("-?\\d{1,9}");
    private static final int MAX_KEYS = 200;

    /** The value, or {@link Fields#MISSING}. */
    @Nullable
    Object value(String path) {
        try (JsonParser parser = seek(path)) {
            return parser == null ? Fields.MISSING : JsonValues.read(parser, Projection.WHOLE, WideFloats.DECIMAL);
        }
    }

    /** The keys at the top, each with the first token of its value. */
    Map<String, JsonToken> keys() {
        Map<String, JsonToken> keys = new LinkedHashMap<>();
        try (JsonParser parser = text.get()) {
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                for (String key = parser.nextName(); key != null && keys.size() < MAX_KEYS; key = parser.nextName()) {
                    keys.put(key, parser.nextToken());
                    parser.skipChildren();
                }
            }
        }
        return keys;
    }

    /** A parser that stands on the value's first token, or null if there is no such value. No path is the whole text. */
    @Nullable
    JsonParser seek(@Nullable String path) {
        return seek(path == null ? List.of() : Arrays.asList(path.split("\\.", -1)));
    }

    private @Nullable JsonParser seek(List<String> steps) {
        JsonParser parser = text.get();
        boolean found = parser.nextToken() != null;
        for (int i = 0; found && i < steps.size(); i++) {
            String step = steps.get(i);
            if (parser.currentToken() != JsonToken.START_ARRAY) {
                found = parser.currentToken() == JsonToken.START_OBJECT && enter(parser, step);
            } else if (!INDEX.matcher(step).matches()) {
                found = false;
            } else if (Integer.parseInt(step) >= 0) {
                found = skipItems(parser, Integer.parseInt(step)) < 0;
            } else {
                long index = skipItems(parser, Long.MAX_VALUE) + Integer.parseInt(step);
                parser.close();
                List<String> fromStart = new ArrayList<>(steps);
                fromStart.set(i, Long.toString(index));
                return index < 0 ? null : seek(fromStart);
            }
        }
        if (!found) {
            parser.close();
        }
        return found ? parser : null;
    }

    private static boolean enter(JsonParser parser, String key) {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (name.equals(key)) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    /** Moves to the item at that index and gives -1, or else gives how many the list has. */
    private static long skipItems(JsonParser parser, long index) {
        long count = 0;
        for (; parser.nextToken() != JsonToken.END_ARRAY; count++) {
            if (count == index) {
                return -1;
            }
            parser.skipChildren();
        }
        return count;
    }
}
