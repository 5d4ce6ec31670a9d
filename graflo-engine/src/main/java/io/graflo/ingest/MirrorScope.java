package io.graflo.ingest;

import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Which of the stored types a mirror may replace, and which of them no longer fit the manifest.
 *
 * @param stored the keys of the types that have rows
 * @param oneGraph a directory holds one graph, so what an earlier release put there is this manifest's
 */
record MirrorScope(GraphTypes types, IngestMode mode, Map<TypeName, TypeKey> stored, boolean oneGraph) {

    boolean isStored(TypeName type) {
        return stored.containsKey(type);
    }

    /** The other manifests that have written a type. */
    List<String> others(TypeName type) {
        TypeKey key = stored.get(type);
        return key == null
                ? List.of()
                : key.manifests().stream()
                        .filter(name -> !name.equals(types.schema().name()))
                        .toList();
    }

    /** Whether this manifest may have written a stored type. */
    boolean mayHaveWritten(TypeName type) {
        return oneGraph
                || others(type).size() < key(type).manifests().size()
                || others(type).isEmpty();
    }

    /**
     * Whether the run is a mirror that decides all rows of a type.
     *
     * @param written whether the run has lines of it. A type that it only looks up can be anybody's
     */
    boolean owns(TypeName type, boolean written) {
        if (!mode.mirror() || !isStored(type)) {
            return mode.mirror();
        }
        if (!others(type).isEmpty()) {
            return mode.adopt() && (written || oneGraph);
        }
        // A directory cannot spare the single vertices that others' edges need.
        if (oneGraph
                && !mode.adopt()
                && edgesAt(type).anyMatch(edge -> !others(edge).isEmpty())) {
            return false;
        }
        return written || oneGraph || !key(type).manifests().isEmpty();
    }

    private TypeKey key(TypeName type) {
        return Objects.requireNonNull(stored.get(type));
    }

    /** The stored edge types that have that type at an end. */
    Stream<TypeName> edgesAt(TypeName type) {
        return stored.keySet().stream()
                .filter(other -> other instanceof EdgeName edge
                        && List.of(new VertexName(edge.source()), new VertexName(edge.target()))
                                .contains(type));
    }

    /** Whether a mirror finds none of a type's stored keys again, since the manifest makes them, or those of an end, otherwise. */
    boolean isRekeyed(TypeName type) {
        if (!isStored(type) || !types.has(type) || !owns(type, true)) {
            return false;
        }
        return key(type).unconverted()
                || !TypeKey.fits(
                        key(type),
                        types.key(type),
                        key(type).open() && types.key(type).open())
                || (type instanceof EdgeName edge
                        && (isRekeyed(new VertexName(edge.source())) || isRekeyed(new VertexName(edge.target()))));
    }

    /** Whether a type's rows may hold properties that the manifest has dropped, or given another type. */
    boolean isRetyped(TypeName type) {
        return isStored(type)
                && (key(type).manifests().isEmpty()
                        || !TypeKey.describe(types.properties(type))
                                .containsAll(key(type).properties()));
    }
}
