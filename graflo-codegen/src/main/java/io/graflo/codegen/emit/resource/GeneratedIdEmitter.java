package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Digest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes the statements that give a vertex its digest or its random id. */
final class GeneratedIdEmitter {
    private final ClassMembers members;
    private final VertexConstruction making;
    private final VertexType type;
    private final VertexVariables variables;
    private final StatementBlock body;

    GeneratedIdEmitter(ClassMembers members, VertexConstruction making, VertexVariables variables) {
        this.members = members;
        this.making = making;
        this.variables = variables;
        type = making.type();
        body = variables.body;
    }

    void generateId(int id) {
        Identity.Mode mode = type.identity().mode();
        if (mode == Identity.Mode.ASSIGNED && variables.fields.containsKey(id)) {
            body.statement(
                    "$L",
                    variables.conversions.require("requireUuid", variables.property(id), variables.fields.get(id)));
        }
        if (mode == Identity.Mode.HASH || mode == Identity.Mode.FUNNEL) {
            if (making.isWide()) {
                digestArray(id);
            } else {
                type.identity().branches().forEach(branch -> digest(branch, id));
            }
            if (variables.isGenerated(id) && variables.fields.containsKey(id)) {
                CodeSnippet isDigest = CodeSnippet.of("$T.isDigest($L)", Identities.class, variables.fields.get(id));
                body.when(
                        CodeSnippet.all(List.of(variables.isEmpty(id), isDigest)),
                        "$L = ($T) $L",
                        variables.value(id),
                        String.class,
                        variables.fields.get(id));
            }
            return;
        }
        body.begin("if ($L)", variables.isEmpty(id));
        if (type.properties().size() > 1) {
            List<Integer> others =
                    variables.values.keySet().stream().filter(i -> i != id).toList();
            variables.dropWhen(
                    making.isWide()
                            ? CodeSnippet.of("$T.allNull($L, values)", Identities.class, variables.described())
                            : CodeSnippet.all(others.stream()
                                    .map(i -> CodeSnippet.compound("$L == null", variables.value(i)))
                                    .toList()),
                    Drop.Cause.EMPTY_IDENTITY);
        }
        String asText = variables.property(id).type() == PropertyType.UUID ? "" : ".toString()";
        body.statement("$L = $T.randomUUID()$L", variables.value(id), UUID.class, asText)
                .end();
    }

    /** Fills an id that is still empty, so that the first branch that qualifies wins. */
    private void digest(Identity.Branch branch, int id) {
        boolean funnel = type.identity().mode() == Identity.Mode.FUNNEL;
        // The position of each hashed property, and -1 for the branch's own id.
        Map<String, Integer> hashed = new TreeMap<>(Digest.KEY_ORDER);
        branch.fields().forEach(name -> hashed.put(name, type.indexOf(name)));
        if (funnel && type.identity().includeBranchId()) {
            hashed.put("_branch", -1);
        }
        List<CodeSnippet> given = variables.positions(funnel ? branch.whenAllPresent() : branch.fields()).stream()
                .map(this::isGiven)
                .toList();
        CodeSnippet qualifies = funnel ? CodeSnippet.all(given) : CodeSnippet.any(given);
        CodeBlock names = members.constants.add(
                ParameterizedTypeName.get(List.class, String.class),
                type.name() + " hashed",
                members.constants.strings("hashed", hashed.keySet()));
        boolean first = variables.isGenerated(id)
                && branch.equals(type.identity().branches().get(0));
        body.begin("if ($L)", first ? qualifies : CodeSnippet.all(List.of(variables.isEmpty(id), qualifies)));
        List<CodeSnippet> broken = variables.positions(branch.fields()).stream()
                .flatMap(i -> variables.isBroken(i).stream())
                .toList();
        if (!broken.isEmpty()) {
            variables.dropWhen(CodeSnippet.any(broken), Drop.Cause.BROKEN_IDENTITY);
        }
        for (int i : variables.positions(branch.fields())) {
            CodeSnippet field = variables.fields.get(i);
            if (field != null
                    && field.type() == null
                    && !variables.isGenerated(i)
                    && variables.property(i).type() == PropertyType.ANY) {
                body.statement(
                        "$L",
                        variables.conversions.require("requireHashable", variables.property(i), variables.value(i)));
            }
        }
        CodeSnippet arguments = CodeSnippet.list(hashed.values().stream()
                .map(i -> i < 0 ? CodeSnippet.of("$L", JavaLiterals.string(branch.id())) : hashed(i))
                .toList());
        body.statement("$L = $T.of($L,$W$L)", variables.value(id), Digest.class, names, arguments)
                .end();
    }

    private void digestArray(int id) {
        if (!variables.isGenerated(id)) {
            body.begin("if ($L)", variables.isEmpty(id));
        }
        body.statement(
                "$L = $T.digest($L, values, fields, cast)",
                variables.value(id),
                Identities.class,
                variables.described());
        variables.dropWhen(
                CodeSnippet.compound("$L == $T.FAILED", variables.value(id), Fields.class), Drop.Cause.BROKEN_IDENTITY);
        if (!variables.isGenerated(id)) {
            body.end();
        }
    }

    /** Whether the record has something for a hashed property. */
    private CodeSnippet isGiven(int i) {
        CodeSnippet field = variables.fields.get(i);
        if (variables.isUnconverted(i)) {
            return CodeSnippet.any(Stream.concat(
                            variables.isBroken(i).stream(),
                            Stream.of(variables.isEmpty(i).not()))
                    .toList());
        }
        return field == null
                ? CodeSnippet.of("false")
                : CodeSnippet.of(
                        "$T.isGiven($L, $L)",
                        Identities.class,
                        variables.isGenerated(i) ? unconverted(i) : variables.value(i),
                        field);
    }

    private CodeSnippet hashed(int i) {
        CodeSnippet field = variables.fields.get(i);
        if (variables.isUnconverted(i)) {
            return variables.value(i);
        }
        return field == null
                        || variables.isGenerated(i)
                        || variables.property(i).type() == PropertyType.ANY
                ? unconverted(i)
                : CodeSnippet.of(
                        "cast.hashed($L, $L, $L)", JavaLiterals.string(type.name()), variables.value(i), field);
    }

    private CodeSnippet unconverted(int i) {
        CodeSnippet field = variables.fields.get(i);
        return field == null
                ? CodeSnippet.of("($T) null", Object.class)
                : CodeSnippet.of("$T.valueOf($L)", Fields.class, field);
    }
}
