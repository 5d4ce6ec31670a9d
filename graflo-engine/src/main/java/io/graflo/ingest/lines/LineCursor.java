package io.graflo.ingest.lines;

import io.graflo.runtime.schema.Property;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.Json;
import io.graflo.spi.MergedRows;
import io.graflo.spi.TypeName;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the keys and values in lines. It relies on their being spelled as a {@link LineBatch} spells them. */
public final class LineCursor implements MergedRows {
    private final LineBuffer lines;
    private final List<Property> properties;
    private final boolean edges;
    private final byte[] text;

    /** Each property's name as a line has it, with quotes and colon. */
    private final byte[][] names;

    /** Where each property's value starts and ends in this line. */
    private final int[] spans;

    /** Where the objects of the source, the target and the properties start in the line. */
    private final int[] objects = new int[3];

    private final ByteBuilder result = new ByteBuilder(256);
    private int line = -1;

    /** A cursor before the first of those lines. */
    public LineCursor(LineBuffer lines) {
        this.lines = lines;
        properties = lines.properties();
        edges = lines.type() instanceof EdgeName;
        text = lines.bytes();
        names = properties.stream()
                .map(property -> (Json.text(property.name()) + ":").getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
        spans = new int[2 * names.length];
    }

    @Override
    public TypeName type() {
        return lines.type();
    }

    @Override
    public boolean next() {
        if (++line == lines.count()) {
            return false;
        }
        Arrays.fill(spans, 0);
        findObjects(text, lines.start(line), objects);
        int property = -1;
        for (int at = objects[OWN] + 1; text[at] == '"'; ) {
            property = propertyAt(at, property + 1);
            spans[2 * property] = at + names[property].length;
            int end = skip(text, spans[2 * property]);
            spans[2 * property + 1] = end;
            at = text[end] == ',' ? end + 1 : end;
        }
        return true;
    }

    @Override
    public long digest() {
        return lines.digest(line);
    }

    private void findObjects(byte[] bytes, int start, int[] found) {
        found[SOURCE] = start + 1;
        found[TARGET] = edges ? skip(bytes, found[SOURCE]) + 1 : 0;
        found[OWN] = edges ? skip(bytes, found[TARGET]) + 1 : start;
    }

    /** Members mostly come in the order of the properties, so the search starts at the likely one. */
    private int propertyAt(int at, int likely) {
        for (int tried = 0; tried < names.length; tried++) {
            int property = (likely + tried) % names.length;
            byte[] name = names[property];
            if (Arrays.equals(name, 0, name.length, text, at, Math.min(text.length, at + name.length))) {
                return property;
            }
        }
        throw new IllegalStateException("a line of " + type() + " has a property that was not announced");
    }

    /** Where the value, or the member with its name, ends that starts there. */
    static int skip(byte[] bytes, int start) {
        int depth = 0;
        for (int at = start; ; at++) {
            byte next = bytes[at];
            if (next == '"') {
                at = closingQuote(bytes, at);
            } else if (next == '{' || next == '[') {
                depth++;
            } else if (next == ',' ? depth == 0 : (next == '}' || next == ']') && depth-- == 0) {
                return at;
            }
        }
    }

    static int closingQuote(byte[] bytes, int opening) {
        int at = opening + 1;
        while (bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return at;
    }

    @Override
    public ByteBuilder key(int which) {
        byte[] bytes = text;
        int[] starts = objects;
        int end = lines.keyEnd(line);
        byte[] own = lines.ownKey(line);
        if (own != null) {
            bytes = own;
            starts = new int[3];
            findObjects(own, 0, starts);
            end = own.length;
        }
        result.truncate(0);
        int from = starts[which];
        int to = which == OWN ? end : starts[which + 1] - 2;
        if (which == OWN || !mayHaveNull(bytes, from, to)) {
            result.put(bytes, from, to - from);
        } else {
            putWithoutNulls(bytes, from, to);
        }
        result.put('}');
        return result;
    }

    private static boolean mayHaveNull(byte[] bytes, int from, int to) {
        boolean found = false;
        for (int at = from; at < to; at++) {
            found |= bytes[at] == ':' && bytes[at + 1] == 'n';
        }
        return found;
    }

    /** A line names the ends of an edge with their null parts, which a key leaves out. No other value ends in l. */
    private void putWithoutNulls(byte[] bytes, int from, int to) {
        result.put('{');
        for (int at = from + 1, end; at < to; at = end + 1) {
            end = skip(bytes, at);
            if (bytes[end - 1] != 'l') {
                if (result.length() > 1) {
                    result.put(',');
                }
                result.put(bytes, at, end - at);
            }
        }
    }

    @Override
    public ByteBuilder json(int property) {
        result.truncate(0);
        result.put(text, spans[2 * property], spans[2 * property + 1] - spans[2 * property]);
        return result;
    }

    @Override
    public @Nullable Object value(int property) {
        int from = spans[2 * property];
        int to = spans[2 * property + 1];
        if (from == to) {
            return null;
        }
        String json = new String(text, from, to - from, StandardCharsets.UTF_8);
        Property declared = properties.get(property);
        if (text[from] == '"' && json.indexOf('\\') < 0) {
            return GraphKeys.typed(declared, json.substring(1, json.length() - 1));
        }
        return switch (declared.type()) {
            case INT, UINT -> Long.valueOf(json);
            case FLOAT, DOUBLE -> Double.valueOf(json);
            default -> GraphKeys.typed(declared, Json.parse(json));
        };
    }
}
