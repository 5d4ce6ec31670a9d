package io.graflo.bench.local;

import io.graflo.bench.Workload;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.VertexAccess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A small program that reads a file with a library, casts it {@link ByHand}, and writes flat JSON Lines. */
public final class IngestByHand implements GraphSink {
    private final Map<String, StringBuilder> files = new HashMap<>();

    private IngestByHand() {}

    /** Takes the workload's name, its file and a folder. */
    public static void main(String[] arguments) throws IOException {
        IngestByHand sink = new IngestByHand();
        BiConsumer<Map<String, ?>, GraphSink> cast = new ByHand().of(Workload.named(arguments[0]));
        Records.forEach(Path.of(arguments[1]), record -> cast.accept(record, sink));
        Path folder = Files.createDirectories(Path.of(arguments[2]));
        for (Map.Entry<String, StringBuilder> file : sink.files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey().concat(".jsonl")), file.getValue());
        }
    }

    @Override
    public void vertex(Vertex vertex) {
        StringBuilder line = begin(vertex.vertexType());
        List<Property> properties = vertex.vertexSchema().properties();
        for (int i = 0; i < properties.size(); i++) {
            field(line, "", properties.get(i).name(), VertexAccess.propertyAt(vertex, i));
        }
        line.append("}\n");
    }

    @Override
    public void edge(Edge edge) {
        StringBuilder line = begin("edge");
        key(line, "source_", edge.sourceVertex());
        key(line, "target_", edge.targetVertex());
        field(line, "", "relation", edge.relationName());
        List<Property> properties = edge.edgeSchema().properties();
        for (int i = 0; i < properties.size(); i++) {
            field(line, "", properties.get(i).name(), EdgeAccess.propertyAt(edge, i));
        }
        line.append("}\n");
    }

    @Override
    public void failure(Failure failure) {
        throw new IllegalStateException(failure.toString());
    }

    private StringBuilder begin(String type) {
        return files.computeIfAbsent(type, key -> new StringBuilder()).append('{');
    }

    private static void key(StringBuilder line, String prefix, Vertex end) {
        VertexType type = end.vertexSchema();
        for (String name : type.identity().fields()) {
            field(line, prefix, name, VertexAccess.propertyAt(end, type.indexOf(name)));
        }
    }

    /** The generated data has nothing to escape. */
    private static void field(StringBuilder line, String prefix, String name, @Nullable Object value) {
        if (value != null) {
            String quote = value instanceof String ? "\"" : "";
            line.append(line.charAt(line.length() - 1) == '{' ? "\"" : ",\"")
                    .append(prefix)
                    .append(name)
                    .append("\":");
            line.append(quote).append(value).append(quote);
        }
    }
}
