package io.graflo.codegen.bind;

import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The method that one call runs, and what it passes.
 *
 * @param owner the class that the manifest names
 * @param shipped whether it is the runtime's, and so takes and gives values as the view holds them
 * @param arguments one per parameter
 * @param namesakes the other methods of its Java name, which javac could mistake it for
 * @param record the result's record class, or null if it has none
 * @param components those of that record
 */
public record BoundFunction(
        JavaClass owner,
        JavaMethod method,
        boolean shipped,
        List<BoundArgument> arguments,
        List<JavaMethod> namesakes,
        @Nullable JavaClass record,
        List<JavaAccessor> components) {
    /** The classes that a call may name in an expression: the owner, and those of the parameters. */
    public Stream<JavaClass> classes() {
        return Stream.concat(
                Stream.of(owner),
                method.parameters().stream()
                        .flatMap(parameter -> parameter.type().withItems())
                        .map(JavaType::declaration)
                        .filter(Objects::nonNull));
    }

    /** Whether the function has an overload that takes only text, and cannot fail. */
    public boolean hasTextOverload() {
        return namesakes.stream().anyMatch(other -> ShippedFunctions.isTextOverload(owner, other));
    }

    /** What the view holds of the result, if it is not spread. */
    public ValueType result() {
        return method.gives().isEmpty() ? ValueType.of(method.result()) : ValueType.ofKinds(method.gives());
    }
}
