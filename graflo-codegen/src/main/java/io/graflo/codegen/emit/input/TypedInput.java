package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.InputType;
import io.graflo.codegen.emit.call.JavaValues;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * What a declared input adds to the generated code.
 *
 * @param topLevel classes of the manifest's package
 * @param methods methods of the resource's class
 * @param nested classes inside the resource's class
 */
public record TypedInput(List<TypeSpec> topLevel, List<MethodSpec> methods, List<TypeSpec> nested) {
    /** The code for that input. A generated record is named after the hint. */
    public static TypedInput of(InputType input, ClassName resource, String recordNameHint, GeneratedTypes types) {
        NameAllocator typeNames = types.classNames();
        if (input instanceof InputType.Listed listed) {
            ClassName record = ClassName.get(resource.packageName(), typeNames.claim(JavaNames.type(recordNameHint)));
            ClassName adapter = adapterOf(record, resource, typeNames);
            ListedInput writer = new ListedInput(resource, typeNames, types.nullness());
            TypeSpec type = writer.write(record, adapter, listed.fields())
                    .addAnnotations(types.nullness().onApi())
                    .build();
            return new TypedInput(List.of(type), methods(record, adapter, Set.of()), writer.adapters());
        }
        List<InputType.OwnClass> classes = ((InputType.Own) input).classes();
        Map<JavaClass, ClassName> adapters = new HashMap<>();
        classes.forEach(own -> adapters.put(own.type(), adapterOf(own.type().name(), resource, typeNames)));
        Function<JavaClass, ClassName> adapterOf = type -> Objects.requireNonNull(adapters.get(type));
        JavaClass root = classes.get(0).type();
        return new TypedInput(
                List.of(),
                methods(root.withWildcards(), adapterOf.apply(root), root.deprecations()),
                classes.stream().map(own -> adapter(own, adapterOf)).toList());
    }

    static ClassName adapterOf(ClassName type, ClassName resource, NameAllocator typeNames) {
        return resource.nestedClass(typeNames.claim(JavaNames.type(type.simpleName()) + "Fields"));
    }

    private static TypeSpec adapter(InputType.OwnClass own, Function<JavaClass, ClassName> adapterOf) {
        InputAdapterEmitter adapter =
                new InputAdapterEmitter(adapterOf.apply(own.type()), own.type().withWildcards());
        for (InputType.OwnField field : own.fields()) {
            JavaAccessor accessor = field.accessor();
            JavaClass nested = field.nested();
            CodeBlock value = InputAdapterEmitter.read(accessor.member());
            Set<String> warnings = new TreeSet<>(accessor.deprecations());
            warnings.addAll(own.type().deprecations());
            if (nested != null) {
                warnings.addAll(nested.deprecations());
            }
            adapter.add(
                    field.names(),
                    nested == null
                            ? JavaValues.toValue(accessor.type(), value)
                            : InputAdapterEmitter.adapt(value, nested.name(), adapterOf.apply(nested)),
                    warnings);
        }
        return adapter.build();
    }

    private static List<MethodSpec> methods(TypeName record, ClassName adapter, Set<String> warnings) {
        return List.of(
                MethodSpec.methodBuilder("cast")
                        .addJavadoc("Turns a record into vertices and edges, reading it through its accessors.\n")
                        .addAnnotations(WarningSuppressions.of(warnings))
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(record, "record")
                        .addParameter(GraphSink.class, "sink")
                        .addStatement("cast(new $T(record), sink)", adapter)
                        .build(),
                MethodSpec.methodBuilder("transform")
                        .addJavadoc("The record's top-level fields after the transforms.\n")
                        .addAnnotations(WarningSuppressions.of(warnings))
                        .addModifiers(Modifier.PUBLIC)
                        .returns(ParameterizedTypeName.get(Map.class, String.class, Object.class))
                        .addParameter(record, "record")
                        .addParameter(ParameterizedTypeName.get(Consumer.class, Failure.class), "failures")
                        .addStatement("return transform(new $T(record), failures)", adapter)
                        .build());
    }
}
