package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.runtime.Generated;
import io.graflo.runtime.call.ObjectFields;
import io.graflo.runtime.call.ReturnedValues;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the class that shows an object's accessors as the fields of a record. */
final class InputAdapterEmitter {
    /** A longer switch on strings would pass the size up to which HotSpot compiles a method. */
    private static final int CASES_PER_METHOD = 100;

    private final ClassName name;
    private final TypeName source;
    private final Map<String, ObjectShape.Member> members = new LinkedHashMap<>();
    private final List<CodeBlock> cases = new ArrayList<>();

    InputAdapterEmitter(ClassName name, TypeName source) {
        this.name = name;
        this.source = source;
    }

    ObjectShape shape() {
        return new ObjectShape(source, name, members::get);
    }

    /** An accessor that leads to objects of this class; with {@code direct}, to one or to a list of them. */
    ObjectShape.Member asMember(String call, ClassName type, boolean direct, boolean list) {
        return new ObjectShape.Member(
                call,
                value -> CodeBlock.of("$T.toValue($L,$W$T.class,$W$T::new)", ReturnedValues.class, value, type, name),
                null,
                null,
                direct ? this::shape : null,
                list);
    }

    void add(List<String> names, ObjectShape.Member member) {
        names.forEach(field -> members.put(field, member));
        cases.add(CodeBlock.of(
                "$[case $L -> $L;\n$]",
                JavaLiterals.strings(names),
                member.toValue().apply(CodeBlock.of("source().$L", member.call()))));
    }

    TypeSpec build() {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addAnnotation(Generated.class)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc(
                        "Shows one {@code $L} as a map, to {@code transform} and to steps that take a whole view.\n",
                        name.simpleName().replaceFirst("Fields[0-9]*$", ""))
                .superclass(ParameterizedTypeName.get(ClassName.get(ObjectFields.class), source))
                .alwaysQualify("Entry", "SimpleEntry", "SimpleImmutableEntry")
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(List.class, String.class),
                                "NAMES",
                                Modifier.PRIVATE,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer("$T.of($L)", List.class, JavaLiterals.strings(members.keySet()))
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(source, "source")
                        .addStatement("super(source, NAMES)")
                        .build());
        for (int part = 0; part == 0 || part * CASES_PER_METHOD < cases.size(); part++) {
            type.addMethod(lookup(part));
        }
        return type.build();
    }

    private MethodSpec lookup(int part) {
        int end = Math.min(cases.size(), (part + 1) * CASES_PER_METHOD);
        MethodSpec.Builder method = part == 0
                ? MethodSpec.methodBuilder("field")
                        .addAnnotation(Override.class)
                        .addModifiers(Modifier.PROTECTED)
                : MethodSpec.methodBuilder("field" + (part + 1)).addModifiers(Modifier.PRIVATE);
        method.returns(Object.class)
                .addParameter(String.class, "name")
                .addParameter(Object.class, "absent")
                .addCode("return switch (name) {\n$>");
        cases.subList(part * CASES_PER_METHOD, end).forEach(method::addCode);
        return method.addCode(
                        "default -> $L;\n$<};\n",
                        end == cases.size() ? "absent" : "field" + (part + 2) + "(name, absent)")
                .build();
    }
}
