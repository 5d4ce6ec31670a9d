package io.graflo.codegen.emit.input;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.runtime.Generated;
import io.graflo.runtime.call.ObjectFields;
import io.graflo.runtime.call.Returned;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Writes the class that shows an object's accessors as the fields of a record. */
final class InputAdapterEmitter {
    /** A longer switch on strings would pass the size up to which HotSpot compiles a method. */
    private static final int CASES_PER_METHOD = 100;

    private final ClassName name;
    private final TypeName source;
    private final List<String> fields = new ArrayList<>();
    private final List<CodeBlock> cases = new ArrayList<>();
    private final Set<String> suppressions = new TreeSet<>();

    InputAdapterEmitter(ClassName name, TypeName source) {
        this.name = name;
        this.source = source;
    }

    /** An expression that reads a member of the object. */
    static CodeBlock read(String member) {
        return CodeBlock.of("source().$L", member);
    }

    /** The value with each instance of that class in it adapted. */
    static CodeBlock adapt(CodeBlock value, ClassName type, ClassName adapter) {
        return CodeBlock.of("$T.toValue($L, $T.class, $T::new)", Returned.class, value, type, adapter);
    }

    void add(List<String> names, CodeBlock value, Set<String> warnings) {
        fields.addAll(names);
        cases.add(CodeBlock.of("case $L -> $L;\n", JavaLiterals.strings(names), value));
        suppressions.addAll(warnings);
    }

    TypeSpec build() {
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addAnnotation(Generated.class)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .addAnnotations(WarningSuppressions.of(suppressions))
                .superclass(ParameterizedTypeName.get(ClassName.get(ObjectFields.class), source))
                .alwaysQualify("Entry", "SimpleEntry", "SimpleImmutableEntry")
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(List.class, String.class),
                                "NAMES",
                                Modifier.PRIVATE,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer("$T.of($L)", List.class, JavaLiterals.strings(fields))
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
