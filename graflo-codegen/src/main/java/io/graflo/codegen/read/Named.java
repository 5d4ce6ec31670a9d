package io.graflo.codegen.read;

import io.graflo.codegen.model.Token;

/** An entry of a map whose keys the user chooses. */
public record Named<T>(Token name, T value) {}
