package io.graflo.json;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The key sequences of the objects at one place in a file's records. They form a tree, so that what follows from a
 * sequence is worked out once. The tree stops growing at a fixed size, and an object with any other sequence becomes a
 * plain map. Thread-safe.
 */
public abstract class KeySequences {
    /** How many shapes and keys the records may have, and how many all objects inside them. */
    private static final int ROOM = 8192;

    private static final int FEW_KEYS = 32;

    final KeySequence root = new KeySequence(this, new ProjectedKey(this, "", null));

    /** What the objects are rows of, or null if they are inside a record. */
    final @Nullable Input input;

    /** Only a guess at how large an array an object needs, so races do no harm. */
    int widest;

    private final Map<String, ProjectedKey> keys = new ConcurrentHashMap<>();
    private final AtomicInteger room;
    private final AtomicInteger roomInside;
    private final IdentityHashMap<@Nullable Projection, KeySequences> shared = new IdentityHashMap<>(1);
    private long insides;

    /** The shapes of a file's records. */
    protected KeySequences(Input input) {
        this(input, new AtomicInteger(ROOM), new AtomicInteger(ROOM));
    }

    private KeySequences(@Nullable Input input, AtomicInteger room, AtomicInteger roomInside) {
        this.input = input;
        this.room = room;
        this.roomInside = roomInside;
    }

    /** What is read of the values under a key that has turned up, or null if nothing. */
    protected abstract @Nullable Projection meet(String key);

    /** The keys that objects have had, or the first few thousand. */
    public final Set<String> keys() {
        return keys.keySet();
    }

    /** Reads the object whose opening brace is the parser's current token. */
    public final Map<String, ?> read(JsonParser parser, WideFloats wide) {
        @Nullable Object[] values = new Object[widest];
        KeySequence shape = root;
        for (int count = 0; ; count++) {
            KeySequence next = shape.usual;
            if (next == null || !parser.nextName(next.key.quoted())) {
                if ((next == null ? parser.nextToken() : parser.currentToken()) == JsonToken.END_OBJECT) {
                    return shape.object(values);
                }
                next = shape.followedBy(parser.currentName());
                if (next == null) {
                    return readRest(parser, shape.map(values), wide);
                }
            }
            values = count < values.length ? values : widened(values);
            parser.nextToken();
            values[count] = JsonValues.read(parser, next.key.read, wide);
            shape = next;
        }
    }

    private Map<String, ?> readRest(JsonParser parser, Map<String, @Nullable Object> map, WideFloats wide) {
        for (String name = parser.currentName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            map.put(name, JsonValues.read(parser, key(name).read, wide));
        }
        return map;
    }

    final @Nullable Object[] widened(@Nullable Object[] values) {
        // With compressed pointers an array of an even length wastes no bytes.
        widest = Math.max(widest, Math.min(values.length + 2, KeySequence.MAX_WIDTH));
        return Arrays.copyOf(values, values.length + 2 + values.length / 8);
    }

    final ProjectedKey key(String name) {
        ProjectedKey key = keys.get(name);
        if (key == null) {
            boolean kept = takeRoom();
            // Generated code asks for constants, and the same string is the quickest to compare.
            key = new ProjectedKey(this, kept ? name.intern() : name, meet(name));
            if (kept) {
                keys.put(name, key);
            }
        }
        return key;
    }

    final boolean takeRoom() {
        return room.get() > 0 && room.decrementAndGet() >= 0;
    }

    /** The shapes of the objects under one more key. If there are many keys, they are ids, and their objects alike. */
    final synchronized KeySequences inside(@Nullable Projection read) {
        return insides++ < FEW_KEYS
                ? new Inside(roomInside, read)
                : shared.computeIfAbsent(read, unused -> new Inside(roomInside, read));
    }

    private static final class Inside extends KeySequences {
        private final @Nullable Projection read;

        Inside(AtomicInteger room, @Nullable Projection read) {
            super(null, room, room);
            this.read = read;
        }

        @Override
        protected @Nullable Projection meet(String key) {
            return read == null ? null : read.get(key);
        }
    }
}
