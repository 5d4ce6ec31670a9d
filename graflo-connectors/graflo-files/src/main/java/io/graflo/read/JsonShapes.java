package io.graflo.read;

import io.graflo.json.JsonValues;
import io.graflo.json.PlainJson;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import io.graflo.runtime.input.Need;
import io.graflo.runtime.input.Projection;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;

/**
 * Reads JSON objects as rows. The key sequences seen in a file form a tree, so that each is bound to the resource once.
 * The tree stops growing at a fixed size, and an object with any other sequence becomes a plain map. Thread-safe.
 */
final class JsonShapes {
    private static final int MAX_SHAPES = 4096;
    private static final int MAX_WIDTH = 256;

    private final Input input;
    private final Shape root = new Shape(List.of(), new Key("", null));
    private final AtomicInteger shapes = new AtomicInteger();
    private final Map<String, Key> keys = new ConcurrentHashMap<>();
    private final Set<String> unseen = ConcurrentHashMap.newKeySet();

    /** Only a guess at how large an array a row needs, so races do no harm. */
    private int widest;

    JsonShapes(Input input) {
        this.input = input;
        for (Need need : input.needs()) {
            unseen.addAll(need.anyOf());
        }
    }

    /** Reads the object whose opening brace is the parser's current token. */
    Map<String, ?> read(JsonParser parser, WideFloats wide) {
        @Nullable Object[] values = new Object[widest];
        Shape shape = root;
        for (int count = 0; ; count++) {
            Shape next = shape.usual;
            if (next == null || !parser.nextName(next.key.quoted)) {
                if ((next == null ? parser.nextToken() : parser.currentToken()) == JsonToken.END_OBJECT) {
                    return shape.layout().row(values);
                }
                next = shape.followedBy(parser.currentName());
                if (next == null) {
                    return readAsMap(parser, shape.names, values, wide);
                }
            }
            values = count < values.length ? values : widened(values);
            parser.nextToken();
            values[count] = JsonValues.read(parser, next.key.read, wide);
            shape = next;
        }
    }

    /** The same by the shortcut, for the object that comes next; null if its keys have no shape. */
    @Nullable
    Map<String, ?> read(PlainJson json) {
        @Nullable Object[] values = new Object[widest];
        Shape shape = root;
        json.expect('{');
        for (int count = 0; !json.take('}'); count++) {
            if (count > 0) {
                json.expect(',');
            }
            Shape usual = shape.usual;
            shape = usual != null && json.takeName(usual.key.plain) ? usual : shape.followedBy(json.name());
            if (shape == null) {
                return null;
            }
            values = count < values.length ? values : widened(values);
            values[count] = json.value(shape.key.read);
        }
        return shape.layout().row(values);
    }

    private @Nullable Object[] widened(@Nullable Object[] values) {
        widest = Math.max(widest, 2 * values.length + 1);
        return Arrays.copyOf(values, 2 * values.length + 1);
    }

    private Map<String, ?> readAsMap(
            JsonParser parser, List<String> names, @Nullable Object[] values, WideFloats wide) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>(2 * values.length);
        for (int i = 0; i < names.size(); i++) {
            map.put(names.get(i), values[i]);
        }
        for (String name = parser.currentName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            map.put(name, JsonValues.read(parser, key(name).read, wide));
        }
        return map;
    }

    private Key key(String name) {
        Key key = keys.get(name);
        if (key == null) {
            unseen.remove(input.nameOf(name));
            key = new Key(name, input.read(name));
            if (keys.size() < MAX_SHAPES) {
                keys.put(name, key);
            }
        }
        return key;
    }

    /** A note on the fields that steps read and that no record had, if there are any. */
    List<String> notes() {
        return notes(input, unseen);
    }

    Set<String> unseen() {
        return Set.copyOf(unseen);
    }

    /** The keys that records have had, or the first few thousand. */
    Set<String> keys() {
        return keys.keySet();
    }

    /** Why nothing can be stored, if those are all the fields that identities need; or else null. */
    static @Nullable String refusal(Input input, Set<String> unseen) {
        Need first = null;
        for (Need need : input.needs()) {
            if (need.identity() != null && !unseen.containsAll(need.anyOf())) {
                return null;
            }
            first = first == null && need.identity() != null ? need : first;
        }
        return first == null
                ? null
                : "no record has the field '" + first.anyOf().get(0) + "', which the identity " + first.identity()
                        + " needs";
    }

    static List<String> notes(Input input, Set<String> unseen) {
        List<Need> absent = new ArrayList<>();
        for (Need need : input.needs()) {
            if (unseen.containsAll(need.anyOf())) {
                absent.add(need);
            }
        }
        return Header.absence("has no record with the field ", absent);
    }

    private static final class Key {
        final SerializedString quoted;
        final PlainJson.Name plain;
        final @Nullable Projection read;

        Key(String name, @Nullable Projection read) {
            quoted = new SerializedString(name);
            plain = new PlainJson.Name(name);
            this.read = read;
        }
    }

    /** The keys that an object starts with, the last being {@code key}. */
    private final class Shape {
        final List<String> names;
        final Key key;
        final Map<String, Shape> longer = new ConcurrentHashMap<>(2);

        /** The first longer shape seen, which the parser can confirm by comparing bytes. */
        volatile @Nullable Shape usual;

        private volatile @Nullable Layout layout;

        Shape(List<String> names, Key key) {
            this.names = names;
            this.key = key;
        }

        /** The shape with one more key, or null if the tree is full or the key is a repeat. */
        @Nullable
        Shape followedBy(String name) {
            Shape next = longer.get(name);
            if (next != null || shapes.get() >= MAX_SHAPES || names.size() >= MAX_WIDTH || names.contains(name)) {
                return next;
            }
            List<String> more = new ArrayList<>(names);
            more.add(name);
            next = new Shape(more, key(name));
            shapes.incrementAndGet();
            longer.put(name, next);
            // Jackson cannot compare the bytes of a name that has half of a surrogate pair.
            if (usual == null && StandardCharsets.UTF_8.newEncoder().canEncode(name)) {
                usual = next;
            }
            return next;
        }

        Layout layout() {
            Layout bound = layout;
            if (bound == null) {
                bound = input.bind(names);
                layout = bound;
            }
            return bound;
        }
    }
}
