package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.plan.FilterAnalysis;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.IntStream;

/** Writes the helper that makes one step's vertex: it converts, checks the identity, filters and generates the id. */
final class MakeEmitter {
    private final ClassMembers members;
    private final VertexConstruction making;
    private final VertexType type;
    private final VertexClass vertex;
    private final String place;
    private final PropertyConversionWriter conversions;
    private final NameAllocator locals;
    private final MethodSpec.Builder method;
    private final StatementBlock body = new StatementBlock();

    // By the property's position. A property that reads no field is in none of them.
    private final Map<Integer, CodeSnippet> fields = new LinkedHashMap<>();
    private final Map<Integer, CodeSnippet> computed = new HashMap<>();
    private final Map<Integer, CodeSnippet> values = new LinkedHashMap<>();

    MakeEmitter(ClassMembers members, VertexConstruction making) {
        this.members = members;
        this.making = making;
        type = making.type();
        vertex = members.types.vertex(type.name());
        place = making.maker().slot().level().describe(making.maker().place());
        List<Integer> listed =
                making.isWide() ? allPositions() : List.copyOf(making.fields().keySet());
        conversions = new PropertyConversionWriter(
                members,
                place,
                type.name(),
                listed.stream().map(i -> property(i).name()).toList(),
                listed.stream().map(making::fieldName).toList());
        locals = making.isWide() ? members.locals("cast", "fields", "values") : members.locals("cast");
        method = ClassMembers.method(vertex.name());
    }

    /** The helper's name. It takes the making's fields and flags, and gives the vertex or null. */
    String helper() {
        if (making.isWide()) {
            convertArray();
        } else {
            convertEach();
        }
        making.computed().keySet().forEach(i -> computed.put(i, parameter(TypeName.BOOLEAN, i, "computed")));
        List<Integer> identity = positions(type.identity().fields());
        checkIdentity(identity);
        type.filters().forEach(this::filter);
        if (type.identity().mode() != Identity.Mode.NATURAL) {
            generateId(identity.get(0));
        }
        dropIfEmpty(identity);
        if (making.isWide()) {
            body.statement("return cast.made($L)", vertex.fromArray("values"));
        } else {
            body.statement(
                    "return cast.made(new $T($L))",
                    vertex.name(),
                    CodeSnippet.list(allPositions().stream().map(this::value).toList()));
        }
        return members.helper(
                "make " + qualifier() + " " + type.name(),
                "Makes a " + CommentText.code(type.name()) + " for " + CommentText.javadoc(place) + ", or gives null.",
                method.addParameter(ClassMembers.CAST).addCode(body.build().code()));
    }

    /** A word that tells this step from others of its type: its role, or else the key that it stands under. */
    private String qualifier() {
        VertexSlot slot = making.maker().slot();
        String word = slot.role() != null
                ? slot.role()
                : slot.level().anyKey() ? "entry" : slot.level().key();
        return word == null || word.equals(type.name()) ? "" : word;
    }

    private void convertEach() {
        Set<Integer> declared = new TreeSet<>(making.fields().keySet());
        if (type.identity().mode() != Identity.Mode.NATURAL) {
            declared.add(type.indexOf(type.identity().fields().get(0)));
        }
        declared.forEach(i -> values.put(
                i, CodeSnippet.of("$L", locals.claim(vertex.accessors().get(i)))));
        making.fields().keySet().forEach(i -> fields.put(i, parameter(ClassName.OBJECT, i, "field")));
        values.forEach((i, value) -> {
            CodeSnippet field = fields.get(i);
            body.statement(
                    "$T $L = $L",
                    vertex.javaType(i),
                    value,
                    field == null || isGenerated(i) ? "null" : conversions.of(property(i), field));
        });
    }

    private void convertArray() {
        method.addParameter(Object[].class, "fields");
        if (vertex.castsToLists()) {
            method.addAnnotation(AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", "$S", "unchecked")
                    .build());
        }
        for (int i : allPositions()) {
            fields.put(i, CodeSnippet.of("fields[$L]", i));
            values.put(i, CodeSnippet.of("values[$L]", i));
        }
        body.statement(
                "$T[] values = $L.convertAll($T.INSTANCE.type().properties(), fields, cast)",
                Object.class,
                conversions.constant(),
                vertex.access());
    }

    private boolean isGenerated(int i) {
        return making.maker().generates(property(i).name());
    }

    private void checkIdentity(List<Integer> identity) {
        boolean natural = type.identity().mode() == Identity.Mode.NATURAL;
        if (making.isWide() && natural) {
            dropWhen(
                    CodeSnippet.of(
                            "$T.anyBroken($L, $L, values, fields)",
                            Identities.class,
                            conversions.constant(),
                            constant(identity)),
                    Drop.Cause.BROKEN_IDENTITY);
            return;
        }
        List<Integer> read = identity.stream()
                .filter(i -> fields.containsKey(i) && !isGenerated(i))
                .toList();
        for (int i : read) {
            if (property(i).type() == PropertyType.ANY) {
                body.statement(
                        "$L.requireScalar($L, $L)", conversions.constant(), conversions.indexOf(property(i)), value(i));
            }
        }
        if (natural && !read.isEmpty()) {
            dropWhen(
                    CodeSnippet.any(read.stream()
                            .map(i -> CodeSnippet.of("$T.isBroken($L, $L)", Identities.class, value(i), fields.get(i)))
                            .toList()),
                    Drop.Cause.BROKEN_IDENTITY);
        }
    }

    /** A filter is passed over unless the step found something to test, so that a bare reference survives. */
    private void filter(Condition filter) {
        List<CodeSnippet> applies = new ArrayList<>();
        for (int i : FilterAnalysis.properties(filter, type)) {
            if (fields.containsKey(i) && FilterAnalysis.testsNull(filter)) {
                applies.add(CodeSnippet.compound("$L != $T.MISSING", fields.get(i), Fields.class));
            } else if (fields.containsKey(i)) {
                applies.add(CodeSnippet.compound("$L != null", value(i)));
                Optional.ofNullable(computed.get(i)).ifPresent(applies::add);
            }
        }
        if (!applies.isEmpty()) {
            CodeSnippet holds = new FilterEmitter(members, !making.isWide()).holds(filter, type, this::value);
            dropWhen(CodeSnippet.all(List.of(CodeSnippet.any(applies), holds.not())), Drop.Cause.FILTERED);
        }
    }

    private void generateId(int id) {
        Identity.Mode mode = type.identity().mode();
        if (mode == Identity.Mode.ASSIGNED && fields.containsKey(id)) {
            body.statement(
                    "$L.requireUuid($L, $L)",
                    conversions.constant(),
                    conversions.indexOf(property(id)),
                    fields.get(id));
        }
        if (mode == Identity.Mode.HASH || mode == Identity.Mode.FUNNEL) {
            if (making.isWide()) {
                digestArray(id);
            } else {
                type.identity().branches().forEach(branch -> digest(branch, id));
            }
            if (isGenerated(id) && fields.containsKey(id)) {
                CodeSnippet isDigest = CodeSnippet.of("$T.isDigest($L)", Identities.class, fields.get(id));
                body.when(
                        CodeSnippet.all(List.of(isEmpty(id), isDigest)),
                        "$L = ($T) $L",
                        value(id),
                        String.class,
                        fields.get(id));
            }
            return;
        }
        body.begin("if ($L)", isEmpty(id));
        if (type.properties().size() > 1) {
            List<Integer> others = values.keySet().stream().filter(i -> i != id).toList();
            dropWhen(
                    making.isWide()
                            ? CodeSnippet.of("$T.allNull($L, values)", Identities.class, constant(others))
                            : CodeSnippet.all(others.stream()
                                    .map(i -> CodeSnippet.compound("$L == null", value(i)))
                                    .toList()),
                    Drop.Cause.EMPTY_IDENTITY);
        }
        String asText = property(id).type() == PropertyType.UUID ? "" : ".toString()";
        body.statement("$L = $T.randomUUID()$L", value(id), UUID.class, asText).end();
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
        List<CodeSnippet> given = positions(funnel ? branch.whenAllPresent() : branch.fields()).stream()
                .map(i -> test("isGiven", i))
                .toList();
        CodeSnippet qualifies = funnel ? CodeSnippet.all(given) : CodeSnippet.any(given);
        CodeBlock names = members.constants.add(
                ParameterizedTypeName.get(List.class, String.class),
                type.name() + " hashed",
                members.constants.strings("hashed", hashed.keySet()));
        boolean first =
                isGenerated(id) && branch.equals(type.identity().branches().get(0));
        body.begin("if ($L)", first ? qualifies : CodeSnippet.all(List.of(isEmpty(id), qualifies)));
        List<CodeSnippet> broken = positions(branch.fields()).stream()
                .filter(fields::containsKey)
                .map(i -> test("isBroken", i))
                .toList();
        if (!broken.isEmpty()) {
            dropWhen(CodeSnippet.any(broken), Drop.Cause.BROKEN_IDENTITY);
        }
        CodeSnippet arguments = CodeSnippet.list(hashed.values().stream()
                .map(i -> i < 0 ? CodeSnippet.of("$L", JavaLiterals.string(branch.id())) : hashed(i))
                .toList());
        body.statement("$L = $T.of($L,$W$L)", value(id), Digest.class, names, arguments)
                .end();
    }

    private void digestArray(int id) {
        if (!isGenerated(id)) {
            body.begin("if ($L)", isEmpty(id));
        }
        body.statement(
                "$L = $T.digest($T.INSTANCE.type(), values, fields, cast)",
                value(id),
                Identities.class,
                vertex.access());
        dropWhen(CodeSnippet.compound("$L == $T.FAILED", value(id), Fields.class), Drop.Cause.BROKEN_IDENTITY);
        if (!isGenerated(id)) {
            body.end();
        }
    }

    /** A test of {@code Identities} on a hashed property and its field. */
    private CodeSnippet test(String method, int i) {
        CodeSnippet field = fields.get(i);
        return field == null
                ? CodeSnippet.of("false")
                : CodeSnippet.of(
                        "$T.$L($L, $L)", Identities.class, method, isGenerated(i) ? unconverted(i) : value(i), field);
    }

    private CodeSnippet hashed(int i) {
        CodeSnippet field = fields.get(i);
        return field == null || isGenerated(i) || property(i).type() == PropertyType.ANY
                ? unconverted(i)
                : CodeSnippet.of("cast.hashed($L, $L, $L)", JavaLiterals.string(type.name()), value(i), field);
    }

    private void dropIfEmpty(List<Integer> identity) {
        Identity.Mode mode = type.identity().mode();
        if (mode == Identity.Mode.BLANK || mode == Identity.Mode.ASSIGNED) {
            return;
        }
        CodeSnippet empty = making.isWide()
                ? CodeSnippet.of("$T.allEmpty($L, values)", Identities.class, constant(identity))
                : CodeSnippet.all(identity.stream()
                        .filter(values::containsKey)
                        .map(this::isEmpty)
                        .toList());
        if (!VertexStepEmitter.mayLackIdentity(making.maker().slot())) {
            dropWhen(empty, Drop.Cause.EMPTY_IDENTITY);
        } else if (!making.maker().lookupOnly()) {
            body.when(empty, "$L", drop(Drop.Cause.EMPTY_IDENTITY));
        }
    }

    private void dropWhen(CodeSnippet condition, Drop.Cause cause) {
        body.when(condition, "return $L", drop(cause));
    }

    private CodeSnippet drop(Drop.Cause cause) {
        return CodeSnippet.of("cast.drop($T.$L, $L)", Drop.Cause.class, cause, JavaLiterals.string(type.name()));
    }

    private CodeSnippet isEmpty(int i) {
        return property(i).type() == PropertyType.ANY || property(i).type() == PropertyType.STRING
                ? CodeSnippet.of("$T.isEmpty($L)", Values.class, value(i))
                : CodeSnippet.compound("$L == null", value(i));
    }

    private CodeSnippet unconverted(int i) {
        CodeSnippet field = fields.get(i);
        return field == null
                ? CodeSnippet.of("($T) null", Object.class)
                : CodeSnippet.of("$T.valueOf($L)", Fields.class, field);
    }

    private CodeSnippet value(int i) {
        return values.getOrDefault(i, CodeSnippet.of("null"));
    }

    private CodeSnippet parameter(TypeName parameterType, int i, String suffix) {
        String name = locals.claim(JavaNames.member(property(i).name() + " " + suffix));
        method.addParameter(parameterType, name);
        return CodeSnippet.of("$L", name);
    }

    private CodeBlock constant(List<Integer> positions) {
        String hint = type.name() + " positions";
        List<CodeBlock> numbers =
                positions.stream().map(i -> CodeBlock.of("$L", i)).toList();
        return members.constants.add(
                ParameterizedTypeName.get(List.class, Integer.class),
                hint,
                members.constants.list(ClassName.get(Integer.class), hint, numbers, false));
    }

    private Property property(int i) {
        return type.properties().get(i);
    }

    private List<Integer> positions(List<String> names) {
        return names.stream().map(type::indexOf).toList();
    }

    private List<Integer> allPositions() {
        return IntStream.range(0, type.properties().size()).boxed().toList();
    }
}
