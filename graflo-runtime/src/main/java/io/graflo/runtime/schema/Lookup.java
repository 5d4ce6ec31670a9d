package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;

/** Says that an edge's end is to be found among stored vertices by the fields of a secondary identity. */
public record Lookup(List<String> fields, OnAmbiguous onAmbiguous) implements Serializable {
    /** What a store does when several vertices match. */
    public enum OnAmbiguous {
        /** Makes an edge to each. */
        ALL,
        /** Takes the least by identity values, compared as text. */
        FIRST,
        /** Makes no edge. */
        SKIP,
        /** Stops the run. */
        ERROR
    }
}
