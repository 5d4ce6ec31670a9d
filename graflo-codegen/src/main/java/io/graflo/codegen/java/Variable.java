package io.graflo.codegen.java;

import com.palantir.javapoet.TypeName;

/** A variable of a {@link Frame}. Its name is unique there. */
public record Variable(TypeName type, String name) {}
