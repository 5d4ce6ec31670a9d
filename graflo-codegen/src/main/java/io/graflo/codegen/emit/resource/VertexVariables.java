package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Values;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The start of the helper that makes a vertex: its parameters, and the variables that hold the converted properties. */
final class VertexVariables {
    final String place;
    final PropertyConversionWriter conversions;
    final MethodSpec.Builder method;
    final StatementBlock body = new StatementBlock();

    // By the property's position. A property that reads no field is in none of them.
    final Map<Integer, CodeSnippet> fields = new LinkedHashMap<>();
    final Map<Integer, CodeSnippet> computed = new HashMap<>();
    final Map<Integer, CodeSnippet> values = new LinkedHashMap<>();

    /** The properties that arrive as they are stored, each with whether its call failed, if it can have. */
    private final Map<Integer, Optional<CodeSnippet>> unconverted = new HashMap<>();

    private final VertexConstruction making;
    private final VertexType type;
    private final VertexClass vertex;
    private final NameAllocator locals;

    VertexVariables(
            ClassMembers members,
            VertexConstruction making,
            Map<Integer, CodeSnippet> arguments,
            Set<Integer> flagged) {

        this.making = making;
        type = making.type();
        vertex = members.types.vertex(type.name());
        place = making.maker().slot().level().describe(making.maker().place());
        Map<String, String> renamed = new LinkedHashMap<>();
        making.fields().keySet().forEach(i -> renamed.put(property(i).name(), making.fieldName(i)));
        renamed.entrySet().removeIf(entry -> entry.getKey().equals(entry.getValue()));
        conversions = new PropertyConversionWriter(members, making.name(), place, type.name(), renamed);
        locals = making.isWide() ? members.locals("cast", "fields", "values") : members.locals("cast");
        method = ClassMembers.method(vertex.name());
        if (making.isWide()) {
            convertArray();
        } else {
            convertEach(arguments, flagged);
        }
        making.computed().keySet().forEach(i -> computed.put(i, parameter(TypeName.BOOLEAN, i, "computed")));
    }

    /** The expression that makes the vertex. */
    CodeSnippet vertex() {
        return making.isWide()
                ? CodeSnippet.of("$L", vertex.fromArray("values"))
                : CodeSnippet.of(
                        "new $T($L)",
                        vertex.name(),
                        CodeSnippet.list(
                                allPositions().stream().map(this::value).toList()));
    }

    /** Whether the property is null because its conversion or its call failed; empty if that cannot be. */
    Optional<CodeSnippet> isBroken(int i) {
        CodeSnippet field = fields.get(i);
        return field == null
                ? Optional.empty()
                : unconverted.getOrDefault(
                        i,
                        Optional.of(CodeSnippet.of(
                                "$T.isBroken($L, $L)",
                                Identities.class,
                                isGenerated(i) ? CodeSnippet.of("$T.valueOf($L)", Fields.class, field) : value(i),
                                field)));
    }

    /** Whether the property arrives as it is stored. */
    boolean isUnconverted(int i) {
        return unconverted.containsKey(i);
    }

    boolean isGenerated(int i) {
        return making.maker().generates(property(i).name());
    }

    void dropWhen(CodeSnippet condition, Drop.Cause cause) {
        body.begin("if ($L)", condition)
                .statement("$L", conversions.drop(cause))
                .statement("return null")
                .end();
    }

    CodeSnippet isEmpty(int i) {
        return property(i).type() == PropertyType.ANY || property(i).type() == PropertyType.STRING
                ? CodeSnippet.of("$T.isEmpty($L)", Values.class, value(i))
                : CodeSnippet.compound("$L == null", value(i));
    }

    CodeSnippet value(int i) {
        return values.getOrDefault(i, CodeSnippet.of("null"));
    }

    /** The description of the type, for the methods that take the values of a wide one. */
    CodeBlock described() {
        return CodeBlock.of("$T.INSTANCE.type()", vertex.access());
    }

    Property property(int i) {
        return type.properties().get(i);
    }

    List<Integer> positions(List<String> names) {
        return names.stream().map(type::indexOf).toList();
    }

    private void convertEach(Map<Integer, CodeSnippet> arguments, Set<Integer> flagged) {
        Set<Integer> declared = new TreeSet<>(making.fields().keySet());
        int id = type.identity().mode() == Identity.Mode.NATURAL
                ? -1
                : type.indexOf(type.identity().fields().get(0));
        if (id >= 0) {
            declared.add(id);
        }
        declared.forEach(i -> values.put(
                i, CodeSnippet.of("$L", locals.claim(vertex.accessors().get(i)))));
        for (int i : making.fields().keySet()) {
            TypeName known = arguments.containsKey(i) ? arguments.get(i).type() : null;
            boolean fits = i != id && ObjectShape.fits(known, property(i));
            CodeSnippet field = value(i);
            if (fits) {
                method.addParameter(known, field.code().toString());
            } else {
                // An id is assigned to, and compared with MISSING, whatever its field's type.
                field = parameter(known == null || i == id ? ClassName.OBJECT : known, i, "field");
            }
            CodeSnippet failed = flagged.contains(i) ? parameter(TypeName.BOOLEAN, i, "failed") : null;
            fields.put(
                    i,
                    failed == null
                            ? field.typed(i == id ? null : known)
                            : CodeSnippet.of("($L ? $T.FAILED : $L)", failed, Fields.class, field));
            if (fits) {
                unconverted.put(i, Optional.ofNullable(failed));
            }
        }
        for (int i : declared) {
            CodeSnippet field = fields.get(i);
            if (!unconverted.containsKey(i)) {
                body.statement(
                        "$T $L = $L",
                        vertex.javaType(i),
                        value(i),
                        field == null || isGenerated(i) ? "null" : conversions.of(property(i), field));
            }
        }
    }

    private void convertArray() {
        method.addParameter(Object[].class, "fields").addAnnotations(vertex.castWarnings());
        for (int i : allPositions()) {
            fields.put(i, CodeSnippet.of("fields[$L]", i));
            values.put(i, CodeSnippet.of("values[$L]", i));
        }
        body.statement(
                "$T[] values = $L.convertAll($L.properties(), fields, cast)",
                Object.class,
                conversions.constant(),
                described());
    }

    private CodeSnippet parameter(TypeName parameterType, int i, String suffix) {
        String name = locals.claim(JavaNames.member(property(i).name() + " " + suffix));
        method.addParameter(parameterType, name);
        return CodeSnippet.of("$L", name);
    }

    private List<Integer> allPositions() {
        return IntStream.range(0, type.properties().size()).boxed().toList();
    }
}
