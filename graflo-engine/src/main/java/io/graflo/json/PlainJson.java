package io.graflo.json;

import io.graflo.runtime.input.Views;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut through everyday JSON, straight from its UTF-8. It gives what the parser
 * gives, or else gives up: the parser alone judges what is malformed, and reads all that is rare.
 */
public final class PlainJson extends PlainTokens {
    private static final int MAX_DEPTH = 64;
    private static final Object[] NO_VALUES = {};

    /**
     * Reads bytes that {@link ByteWords#PADDING} zeros follow, which end all reading as any control character does. Unless
     * {@code acrossLines}, so does a line break.
     */
    public PlainJson(byte[] bytes, boolean acrossLines, WideFloats wide) {
        super(bytes, acrossLines, wide);
    }

    /** The object whose brace is the next byte, or null if it is for the parser to read. */
    public @Nullable Map<String, ?> object(KeySequences shapes) {
        try {
            return bytes[at] == '{' ? Views.of(container(shapes.root, 0)) : null;
        } catch (NotPlain forTheParser) {
            return null;
        }
    }

    /** The object or array whose bracket is the next byte. */
    private Object container(KeySequence start, int depth) {
        List<@Nullable Object> items = bytes[at] == '[' ? new ArrayList<>() : null;
        @Nullable Object[] values = items == null ? new Object[start.tree.widest] : NO_VALUES;
        KeySequence shape = start;
        for (int count = 0; ; count++) {
            TokenGap gap = nextGap(shape, count == 0, items != null);
            if (gap == null) {
                return rest(shape.tree, shape.map(values), depth);
            }
            at += gap.length;
            breaks += gap.breaks;
            if (gap.leadsTo == null) {
                return items != null ? items : shape.object(values);
            }
            shape = gap.leadsTo;
            Object value = bytes[at] == '"' ? string(shape.key.read != null) : value(shape.key, depth);
            if (items != null) {
                items.add(value);
            } else {
                values = count < values.length ? values : shape.tree.widened(values);
                values[count] = value;
            }
        }
    }

    /** The gap that comes next, as {@link #newGap} gives it unless it has stood here before. */
    private @Nullable TokenGap nextGap(KeySequence shape, boolean first, boolean inArray) {
        for (TokenGap gap = shape.gaps; gap != null; gap = gap.other) {
            if (gap.standsAt(bytes, at)) {
                return gap;
            }
        }
        return newGap(shape, first, inArray);
    }

    /** The value under that key that starts at the next byte, or null if it is not read. */
    private @Nullable Object value(ProjectedKey key, int depth) {
        if (depth > MAX_DEPTH) {
            throw new NotPlain();
        }
        boolean object = bytes[at] == '{';
        Object value = object || bytes[at] == '['
                ? container(object ? key.inside().root : key.array(), depth + 1)
                : scalar(key.read != null);
        return key.read == null ? null : value;
    }

    /** Parses and learns the gap that comes next, without moving past it; null if its key gives no shape. */
    private @Nullable TokenGap newGap(KeySequence shape, boolean first, boolean inArray) {
        int from = at;
        int breaksBefore = breaks;
        boolean more = toNext(first, inArray ? ']' : '}');
        KeySequence longer = !more ? null : inArray ? shape.key.items() : shape.followedBy(name());
        TokenGap gap = more && longer == null ? null : new TokenGap(bytes, from, at, breaks - breaksBefore, longer);
        if (gap != null && gap.fitsAfter(shape.gaps)) {
            shape.gaps = gap.after(shape.gaps);
        }
        at = from;
        breaks = breaksBefore;
        return gap;
    }

    private Map<String, ?> rest(KeySequences shapes, Map<String, @Nullable Object> map, int depth) {
        while (toNext(map.isEmpty(), '}')) {
            String name = name();
            map.put(name, value(shapes.key(name), depth));
        }
        return map;
    }

    /** Moves from the opening bracket or from after a value to the next member, if there is one, or else past the end. */
    private boolean toNext(boolean first, char closing) {
        at += first ? 1 : 0;
        if (take(closing)) {
            return false;
        }
        expect(first || take(','));
        peek();
        return true;
    }

    /** Moves from a member's name to its value. */
    private String name() {
        expect(bytes[at] == '"');
        int from = at;
        String name = Objects.requireNonNull(string(true));
        // In a name, the parser refuses the escape for half of a surrogate pair.
        expect(name.length() == at - from - 2
                || StandardCharsets.UTF_8.newEncoder().canEncode(name));
        expect(take(':'));
        peek();
        return name;
    }

    private static void expect(boolean plain) {
        if (!plain) {
            throw new NotPlain();
        }
    }
}
