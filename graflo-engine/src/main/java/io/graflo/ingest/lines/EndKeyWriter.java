package io.graflo.ingest.lines;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.VertexName;
import java.util.IdentityHashMap;
import java.util.List;

/** Writes the properties by which an edge names its end, and notes their spellings. One thread at a time uses it. */
public final class EndKeyWriter {
    private final List<String> fields;
    private final IdentityHashMap<VertexType, PropertyWriter> members = new IdentityHashMap<>();

    /** The keys that are made of these fields. */
    public EndKeyWriter(List<String> fields) {
        this.fields = fields;
    }

    /** Writes those properties as a JSON object, spelled as they are. */
    public void write(Vertex vertex, JsonBuffer out) {
        load(vertex).writeKey(out, false);
        out.raw('}');
    }

    /** Adds the spellings that those properties have had. */
    public void addSpellings(KeySpellings seen) {
        members.forEach((type, loaded) -> loaded.addSpellings(new VertexName(type.name()), type.properties(), seen));
    }

    private PropertyWriter load(Vertex vertex) {
        return members.computeIfAbsent(vertex.vertexSchema(), type -> PropertyWriter.of(type, fields))
                .load(vertex);
    }
}
