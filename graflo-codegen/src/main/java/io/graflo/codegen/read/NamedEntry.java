package io.graflo.codegen.read;

import io.graflo.codegen.model.SourceToken;

/** An entry of a map whose keys the user chooses. */
public record NamedEntry<T>(SourceToken name, T value) {}
