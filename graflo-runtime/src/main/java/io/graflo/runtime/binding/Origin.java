package io.graflo.runtime.binding;

import org.jspecify.annotations.Nullable;

/** What a connector reads. */
public sealed interface Origin permits Origin.Directory, Origin.Unsupported, Table {
    /** The files directly in {@code subPath} in whose name {@code regex} is found, or all of them without one. */
    record Directory(String subPath, @Nullable String regex) implements Origin {}

    /** A kind that manifests may declare but nothing here reads: {@code API}, {@code SPARQL} or {@code Kafka}. */
    record Unsupported(String kind) implements Origin {}
}
