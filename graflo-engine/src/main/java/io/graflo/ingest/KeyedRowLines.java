package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.json.JsonBuffer;
import io.graflo.json.MemberName;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins the stored keys and values of rows into their lines, without parsing a key.  */
final class KeyedRowLines {
    private final TypeName type;
    private final List<Property> declared;

    /** All properties, those of the key first. */
    final List<String> names;

    private final int keyCount;

    /** Whether a row was left out, since only the digest of an end is stored, or its key has several spellings. */
    volatile boolean skipped;

    private KeyedRowLines(GraphTypes types, TypeName type) {
        this.type = type;
        declared = types.properties(type);
        List<String> key = type instanceof EdgeName edge
                ? types.keyProperties(edge, declared)
                : GraphKeys.fieldsOf(types.vertex(type.toString()));
        keyCount = key.size();
        names = Stream.concat(key.stream(), declared.stream().map(Property::name))
                .distinct()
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

    /** The lines of rows that {@link GraphReader#keyedRows} gave for the {@link #names}. */
    List<LineBuffer> encode(List<@Nullable Object[]> rows) {
        int ends = type instanceof EdgeName ? 2 : 0;
        LineBuffer lines = new LineBuffer(type, declared, 64 * rows.size());
        MemberName[] members = names.stream().map(MemberName::new).toArray(MemberName[]::new);
        JsonBuffer line = new JsonBuffer();
        for (@Nullable Object[] row : rows) {
            line.clear();
            boolean plain = true;
            for (int i = 0; i < ends; i++) {
                byte[] key = String.valueOf(row[i]).getBytes(StandardCharsets.UTF_8);
                plain &= key.length > 0 && key[0] == '{';
                line.raw(i == 0 ? '[' : ',');
                line.raw(key, 0, key.length);
            }
            if (ends > 0) {
                line.raw(',');
            }
            @Nullable Object[] values = Arrays.copyOfRange(row, ends, row.length);
            for (int i = 0; i < keyCount; i++) {
                plain &= !(values[i] instanceof List || Double.valueOf(-0.0).equals(values[i]));
            }
            int keyEnd = line.members(members, values, values.length, keyCount, false);
            line.raw('}');
            if (ends > 0) {
                line.raw(']');
            }
            line.raw('\n');
            if (plain) {
                lines.add(line.bytes(), 0, keyEnd, line.length(), null);
            } else {
                skipped = true;
            }
        }
        return lines.count() == 0 ? List.of() : List.of(lines);
    }
}
