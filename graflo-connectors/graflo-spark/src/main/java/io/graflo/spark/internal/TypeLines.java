package io.graflo.spark.internal;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.io.Serial;
import java.io.Serializable;
import java.util.List;

/** Consecutive lines of one type, as a task leaves them. */
final class TypeLines implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    final TypeName type;
    final byte[] bytes;

    TypeLines(LineBuffer lines, JsonBuffer scratch) {
        scratch.clear();
        for (int line = 0; line < lines.count(); line++) {
            PackedLines.pack(lines, line, lines.hash(line), scratch);
        }
        type = lines.type();
        bytes = scratch.toBytes();
    }

    LineBuffer lines(List<Property> properties) {
        return PackedLines.unpack(type, properties, bytes);
    }
}
