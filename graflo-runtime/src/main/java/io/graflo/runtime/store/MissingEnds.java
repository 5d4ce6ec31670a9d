package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Vertex;
import java.util.ArrayList;
import java.util.List;

/** The failure of a record whose edges of one type have an end that matches no vertex. */
public final class MissingEnds {
    private MissingEnds() {}

    /**
     * One failure for all such edges.
     *
     * @param first the first of them
     * @param end its end that was not found
     * @param fields the properties by which that was looked for
     */
    public static Failure failure(String resource, Edge first, Vertex end, List<String> fields, long edges) {

        return new Failure(
                Failure.Kind.LOOKUP,
                resource,
                "edge",
                EdgeDeclarations.nameOf(first),
                List.of(),
                fields,
                new ArrayList<>(end.keyMap(fields).values()),
                List.of(),
                "no vertex of type '" + end.vertexType() + "' matches"
                        + (edges == 1 ? "" : "; in all, " + edges + " such edges of the record lack an end"),
                null);
    }
}
