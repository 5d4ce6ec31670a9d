package io.graflo.directory;

import io.graflo.graph.GraphTypes;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Relates what a directory holds to the manifest of this run. */
final class StoredSchema {
    private StoredSchema() {}

    /** Refuses a directory whose data the manifest would misread, or whose files it would overwrite. */
    static void check(Path root, Index index, GraphTypes types) throws IOException {
        Path file = root.resolve(SchemaFile.FILE);
        if (index.schemaHash() == null) {
            if (Files.exists(file)) {
                throw new RunStoppedException(root + " has a " + SchemaFile.FILE + " but no " + Index.FILE
                        + ", so it is no graph directory; name another");
            }
            return;
        }
        String stored = Files.exists(file) ? Files.readString(file) : "";
        Set<String> declared = vertexNames(types);
        for (String name : index.vertexNames()) {
            if (!declared.contains(name)) {
                throw otherGraph(root, "vertices of type '" + name + "', which the manifest does not have");
            }
            if (SchemaFile.hasOtherIdentity(stored, types.vertex(name))) {
                throw otherGraph(root, "vertices of type '" + name + "' with another identity than the manifest's");
            }
        }
        for (String name : index.edgeNames()) {
            if (ChunkNames.edgesNamed(name, declared).isEmpty()) {
                throw otherGraph(root, "edges of type '" + name + "', whose ends the manifest does not have");
            }
        }
    }

    /** The edge types that the index lists, of which these were written just now. */
    static List<EdgeName> edges(Index index, List<EdgeName> written, GraphTypes types) {
        Map<String, EdgeName> known = new HashMap<>();
        for (EdgeName edge : written) {
            EdgeName other = known.put(ChunkNames.indexName(edge), edge);
            if (other != null) {
                throw new RunStoppedException("the edge types " + other + " and " + edge + " would both be stored as "
                        + ChunkNames.indexName(edge) + "; rename a vertex type or a relation");
            }
        }
        Set<String> vertices = vertexNames(types);
        List<EdgeName> edges = new ArrayList<>();
        for (String name : index.edgeNames()) {
            EdgeName edge = known.get(name);
            edges.add(edge == null ? likeliest(ChunkNames.edgesNamed(name, vertices), types) : edge);
        }
        return edges;
    }

    private static EdgeName likeliest(List<EdgeName> candidates, GraphTypes types) {
        return candidates.stream()
                .filter(name -> !types.edge(name).undeclared())
                .findFirst()
                .orElse(candidates.get(0));
    }

    private static Set<String> vertexNames(GraphTypes types) {
        Set<String> names = new HashSet<>();
        for (VertexType type : types.schema().vertices()) {
            names.add(type.name());
        }
        return names;
    }

    private static RunStoppedException otherGraph(Path root, String what) {
        return new RunStoppedException(root + " holds " + what + "; load into another directory");
    }
}
