package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.InputType;
import io.graflo.codegen.java.Scope;
import java.util.List;

/**
 * What a declared input adds to the generated code.
 *
 * @param topLevel classes of the manifest's package
 * @param methods methods of the resource's class
 * @param nested classes inside the resource's class
 */
public record TypedInput(List<TypeSpec> topLevel, List<MethodSpec> methods, List<TypeSpec> nested) {
    /** The code for that input. A generated record is named after the hint. */
    public static TypedInput of(InputType input, ClassName resource, String recordNameHint, Scope typeNames) {
        return new TypedInput(List.of(), List.of(), List.of());
    }
}
