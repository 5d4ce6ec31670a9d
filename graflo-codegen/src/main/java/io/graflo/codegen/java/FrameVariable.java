package io.graflo.codegen.java;

import com.palantir.javapoet.TypeName;

/** A variable of a {@link MethodFrame}. Its name is unique there. */
public record FrameVariable(TypeName type, String name) {}
