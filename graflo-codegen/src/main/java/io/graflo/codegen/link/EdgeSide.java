package io.graflo.codegen.link;

/** An end of an edge. */
public enum EdgeSide {
    SOURCE,
    TARGET;

    EdgeSide opposite() {
        return this == SOURCE ? TARGET : SOURCE;
    }
}
