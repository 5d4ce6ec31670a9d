package io.graflo.files.directory;

import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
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

    /** Refuses a directory whose files a run would overwrite. */
    static void checkIsGraph(Path root, DirectoryIndex index) {

        if (index.schemaHash() == null) {
            for (String own : List.of(SchemaFileWriter.FILE, KeysFile.FILE)) {
                if (Files.exists(root.resolve(own))) {
                    throw new RunStoppedException(root + " has a " + own + " but no " + DirectoryIndex.FILE
                            + ", so it is no graph directory; name another");
                }
            }
        }
    }

    /** Refuses a directory whose data the manifest would misread. */
    static void checkDeclared(Path root, DirectoryIndex index, GraphTypes types) {
        Set<String> declared = vertexNames(types);
        for (String name : index.vertexNames()) {
            if (!declared.contains(name)) {
                throw otherGraph(root, "vertices of type '" + name + "', which the manifest does not have");
            }
        }
        for (String name : index.edgeNames()) {
            if (ChunkNames.edgesNamed(name, declared).isEmpty()) {
                throw otherGraph(root, "edges of type '" + name + "', whose ends the manifest does not have");
            }
        }
    }

    /** The types that the index lists. */
    static List<TypeName> types(DirectoryIndex index, GraphTypes types) {
        List<TypeName> all = new ArrayList<>();
        for (String name : index.vertexNames()) {
            all.add(new VertexName(name));
        }
        all.addAll(edges(index, List.of(), types));
        return all;
    }

    /** The edge types that the index lists, of which these were written just now. */
    static List<EdgeName> edges(DirectoryIndex index, List<EdgeName> written, GraphTypes types) {
        Map<String, EdgeName> known = new HashMap<>();
        for (EdgeName edge : written) {
            EdgeName other = known.put(ChunkNames.indexName(edge), edge);
            if (other != null) {
                throw new RunStoppedException("the edge types " + other + " and " + edge + " would both be stored as "
                        + ChunkNames.indexName(edge) + "; rename a vertex type or a relation");
            }
        }
        Set<String> vertices = vertexNames(types);
        vertices.addAll(index.vertexNames());
        List<EdgeName> edges = new ArrayList<>();
        for (String name : index.edgeNames()) {
            EdgeName edge = known.get(name);
            List<EdgeName> candidates = edge == null ? ChunkNames.edgesNamed(name, vertices) : List.of(edge);
            if (!candidates.isEmpty()) {
                edges.add(likeliest(candidates, types));
            }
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
        return new RunStoppedException(
                root + " holds " + what
                        + "; load into another directory, or delete them with --mirror (and --adopt, if another manifest stored them)");
    }
}
