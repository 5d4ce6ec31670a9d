package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.InputType;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.call.JavaValues;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * What a declared input adds to the generated code.
 *
 * @param shape how the steps read its objects
 * @param topLevel classes of the manifest's package
 * @param adapters classes inside the resource's class
 * @param warnings those that reading the objects gives
 */
public record TypedInput(ObjectShape shape, List<TypeSpec> topLevel, List<TypeSpec> adapters, Set<String> warnings) {
    /** The code for that input. A generated record is named after the hint. */
    public static TypedInput of(InputType input, ClassName resource, String recordNameHint, GeneratedTypes types) {
        NameAllocator typeNames = types.classNames();
        if (input instanceof InputType.Listed listed) {
            ClassName record = ClassName.get(resource.packageName(), typeNames.claim(JavaNames.type(recordNameHint)));
            InputAdapterEmitter adapter = new InputAdapterEmitter(adapterOf(record, resource, typeNames), record);
            ListedInput writer = new ListedInput(resource, typeNames, types.nullness());
            TypeSpec type = writer.write(record, adapter, listed.fields())
                    .addAnnotations(types.nullness().onApi())
                    .build();
            return new TypedInput(adapter.shape(), List.of(type), writer.adapters(), Set.of());
        }
        List<InputType.OwnClass> classes = ((InputType.Own) input).classes();
        Map<JavaClass, InputAdapterEmitter> adapters = new LinkedHashMap<>();
        classes.forEach(own -> adapters.put(
                own.type(),
                new InputAdapterEmitter(
                        adapterOf(own.type().name(), resource, typeNames),
                        own.type().withWildcards())));
        Set<String> warnings = new TreeSet<>();
        for (InputType.OwnClass own : classes) {
            warnings.addAll(own.type().deprecations());
            for (InputType.OwnField field : own.fields()) {
                warnings.addAll(field.accessor().deprecations());
                if (field.nested() != null && field.nested().applied() != null) {
                    warnings.add("unchecked");
                }
                Objects.requireNonNull(adapters.get(own.type())).add(field.names(), member(field, adapters));
            }
        }
        return new TypedInput(
                adapters.values().iterator().next().shape(),
                List.of(),
                adapters.values().stream().map(InputAdapterEmitter::build).toList(),
                warnings);
    }

    /** The method that shows such an object as a map. */
    public MethodSpec fieldsOf() {
        return SingletonClass.override("fieldsOf", ParameterizedTypeName.get(Map.class, String.class, Object.class))
                .addParameter(shape.type(), "record")
                .addStatement("return new $T(record)", shape.adapter())
                .build();
    }

    static ClassName adapterOf(ClassName type, ClassName resource, NameAllocator typeNames) {
        return resource.nestedClass(typeNames.claim(JavaNames.type(type.simpleName()) + "Fields"));
    }

    private static ObjectShape.Member member(InputType.OwnField field, Map<JavaClass, InputAdapterEmitter> adapters) {
        JavaType type = field.accessor().type();
        JavaClass nested = field.nested();
        JavaType item = type.is(List.class) ? type.requireItem() : type;
        String call = field.accessor().member();
        UnaryOperator<CodeBlock> toValue = value -> JavaValues.toValue(type, value);
        TypeName scalar = JavaValues.scalarType(item);
        if (nested == null && (scalar == null || !type.is(List.class) || type.erased())) {
            return new ObjectShape.Member(
                    call,
                    toValue,
                    JavaValues.scalarType(type),
                    type.name().isPrimitive() ? type.name() : null,
                    null,
                    false);
        } else if (nested == null) {
            return new ObjectShape.Member(call, toValue, JavaValues.knownType(type))
                    .listing(item.name(), new ObjectShape.Member("", value -> JavaValues.toValue(item, value), scalar));
        }
        return Objects.requireNonNull(adapters.get(nested))
                .asMember(call, nested.name(), nested.name().equals(item.raw()), type.is(List.class));
    }
}
