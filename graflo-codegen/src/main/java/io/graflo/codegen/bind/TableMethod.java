package io.graflo.codegen.bind;

import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A user's method from tables to tables: that of a batch step, or of a derived dataset.
 *
 * @param inputs one per parameter
 * @param outputs one per table of the dataset, in order
 */
public record TableMethod(JavaClass owner, JavaMethod method, List<Input> inputs, List<Result> outputs) {
    /** What a parameter gets: the table of that name, or with null the session. */
    public record Input(@Nullable String table, TableType type) {}

    /** Where a table is in the result: in that component, or with null it is the result itself. */
    public record Result(String table, @Nullable JavaAccessor component, TableType type) {}

    /** What messages call it. */
    public String label() {
        return owner.name().canonicalName() + "." + method.name();
    }

    /** The types of its parameters and results. */
    public Stream<TableType> types() {
        return Stream.concat(inputs.stream().map(Input::type), outputs.stream().map(Result::type));
    }

    /** The user's classes that generated code names in order to call it. */
    public Stream<JavaClass> classes() {
        Stream<JavaClass> ofRows = types().flatMap(type -> type.row() instanceof RowType.Own own
                ? Stream.concat(
                        Stream.of(own.type()),
                        own.components().stream()
                                .flatMap(part -> part.type().withItems())
                                .map(JavaType::declaration))
                : Stream.empty());
        return Stream.concat(Stream.of(owner, method.result().declaration()), ofRows)
                .filter(Objects::nonNull);
    }
}
