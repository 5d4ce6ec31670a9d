package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.Nullness;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.runtime.Generated;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.lang.model.element.Modifier;

/** Writes the class for a list of fields, with one nested class per field that has fields, and their adapters. */
final class ListedInput {
    /** A constructor has 254 parameter slots. */
    private static final int MAX_COMPONENTS = 250;

    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final ClassName resource;
    private final NameAllocator typeNames;
    private final Nullness nullness;
    private final List<TypeSpec> adapters = new ArrayList<>();

    ListedInput(ClassName resource, NameAllocator typeNames, Nullness nullness) {
        this.nullness = nullness;
        this.resource = resource;
        this.typeNames = typeNames;
    }

    List<TypeSpec> adapters() {
        return adapters;
    }

    TypeSpec.Builder write(ClassName name, InputAdapterEmitter adapter, List<DeclaredInput.Field> fields) {
        NameAllocator members = NameAllocator.of(OBJECT_METHODS);

        List<ParameterSpec> components = new ArrayList<>();
        List<TypeSpec> nested = new ArrayList<>();
        for (DeclaredInput.Field field : fields) {
            Property property = field.property();
            String member = members.claim(JavaNames.member(property.name()));

            TypeName type = ClassName.get(Objects.requireNonNullElse(
                            property.itemType(),
                            property.type() == PropertyType.LIST ? PropertyType.ANY : property.type())
                    .javaType());
            boolean scalar = property.type() != PropertyType.LIST && property.type() != PropertyType.ANY;
            ObjectShape.Member value =
                    new ObjectShape.Member(member + "()", UnaryOperator.identity(), scalar ? type : null);
            PropertyType itemType = property.itemType();
            if (itemType != null
                    && itemType != PropertyType.ANY
                    && ObjectShape.fits(type, new Property(member, itemType))) {
                value = new ObjectShape.Member(member + "()", UnaryOperator.identity(), GeneratedTypes.of(property))
                        .listing(type, new ObjectShape.Member("", UnaryOperator.identity(), type));
            }
            if (field.fields() != null) {
                ClassName inner = name.nestedClass(typeNames.claim(JavaNames.type(property.name()) + "Input"));
                InputAdapterEmitter innerAdapter =
                        new InputAdapterEmitter(TypedInput.adapterOf(inner, resource, typeNames), inner);
                nested.add(write(inner, innerAdapter, field.fields())
                        .addAnnotation(Generated.class)
                        .addModifiers(
                                field.fields().size() > MAX_COMPONENTS
                                        ? new Modifier[] {Modifier.STATIC}
                                        : new Modifier[0])
                        .build());
                value = innerAdapter.asMember(member + "()", inner, true, property.type() == PropertyType.LIST);
                type = inner;
            }
            if (property.type() == PropertyType.LIST) {
                type = ParameterizedTypeName.get(
                        ClassName.get(List.class),
                        type.equals(ClassName.OBJECT)
                                ? WildcardTypeName.subtypeOf(Object.class)
                                : nullness.nullable(type));
            }
            components.add(
                    ParameterSpec.builder(nullness.nullable(type), member).build());
            adapter.add(List.of(property.name()), value);
        }
        adapters.add(adapter.build());
        TypeSpec.Builder type = components.size() > MAX_COMPONENTS
                ? bean(name, components)
                : TypeSpec.recordBuilder(name)
                        .recordConstructor(MethodSpec.constructorBuilder()
                                .addParameters(components)
                                .build());
        return type.addModifiers(Modifier.PUBLIC)
                .addJavadoc(
                        "$L of the input that {@link $T} declares.\n",
                        name.enclosingClassName() == null ? "One record" : "A part",
                        resource)
                .addTypes(nested);
    }

    private static TypeSpec.Builder bean(ClassName name, List<ParameterSpec> components) {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Starts with every field null.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .build());
        for (ParameterSpec field : components) {
            type.addField(field.type(), field.name(), Modifier.PRIVATE)
                    .addMethod(MethodSpec.methodBuilder(field.name())
                            .addModifiers(Modifier.PUBLIC)
                            .returns(field.type())
                            .addStatement("return $N", field)
                            .build())
                    .addMethod(MethodSpec.methodBuilder(field.name())
                            .addModifiers(Modifier.PUBLIC)
                            .returns(name)
                            .addParameter(field)
                            .addStatement("this.$N = $N", field, field)
                            .addStatement("return this")
                            .build());
        }
        return type;
    }
}
