package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the stored keys and values of rows into their lines, without parsing a key.  */
final class KeyedRowLines {
    private final TypeName type;
    private final List<Property> declared;

    /** The properties that are not in the key. */
    final List<String> others;

    /** Whether a row was left out, since only the digest of a key is stored. */
    volatile boolean skipped;

    private KeyedRowLines(GraphTypes types, TypeName type) {
        this.type = type;
        declared = types.properties(type);
        List<String> key = types.key(type).names();
        others = declared.stream()
                .map(Property::name)
                .filter(name -> !key.contains(name))
                .toList();
    }

    /** Null if the type's lines can start otherwise than its keys: with a null part of an end, or a decimal's last zeros. */
    static @Nullable KeyedRowLines of(GraphTypes types, TypeName type) {
        List<TypeName> ends = type instanceof EdgeName edge
                ? List.of(new VertexName(edge.source()), new VertexName(edge.target()))
                : List.of();
        boolean plain = !GraphReader.gives(types, type, "")
                && types.key(type).names().stream().noneMatch(name -> GraphKeys.isDecimal(types.properties(type), name))
                && ends.stream().allMatch(end -> types.key(end).names().size() == 1);
        return plain ? new KeyedRowLines(types, type) : null;
    }

    /** The lines of rows that {@link GraphReader#keyedRows} gave for the {@link #others}. */
    List<LineBuffer> encode(List<@Nullable Object[]> rows) {
        int ends = type instanceof EdgeName ? 2 : 0;
        LineBuffer lines = new LineBuffer(type, declared, 64 * rows.size());
        byte[][] names = others.stream()
                .map(name -> (JsonBuffer.text(name) + ":").getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
        JsonBuffer line = new JsonBuffer();
        for (@Nullable Object[] row : rows) {
            line.clear();
            boolean whole = true;
            for (int i = 0; i <= ends; i++) {
                byte[] key = String.valueOf(row[i]).getBytes(StandardCharsets.UTF_8);
                whole &= key[0] == '{';
                if (ends > 0) {
                    line.raw(i == 0 ? '[' : ',');
                }
                line.raw(key, 0, i == ends ? key.length - 1 : key.length);
            }
            int keyEnd = line.length();
            for (int i = 0; i < names.length; i++) {
                if (row[ends + 1 + i] != null) {
                    if (line.bytes()[line.length() - 1] != '{') {
                        line.raw(',');
                    }
                    line.raw(names[i], 0, names[i].length);
                    line.value(row[ends + 1 + i]);
                }
            }
            line.raw('}');
            if (ends > 0) {
                line.raw(']');
            }
            line.raw('\n');
            if (whole) {
                lines.add(line.bytes(), 0, keyEnd, line.length(), null);
            } else {
                skipped = true;
            }
        }
        return lines.count() == 0 ? List.of() : List.of(lines);
    }
}
