package io.graflo.codegen.emit.resource;

import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.plan.FilterAnalysis;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the helper that makes one step's vertex: it converts, checks the identity, filters and generates the id. */
final class MakeEmitter {
    private final ClassMembers members;
    private final VertexConstruction making;
    private final VertexType type;
    private final VertexVariables variables;
    private final StatementBlock body;

    /**
     * For a step whose fields come as those arguments, by property.
     *
     * @param flagged the properties whose typed argument is followed by whether its call failed
     */
    MakeEmitter(
            ClassMembers members,
            VertexConstruction making,
            Map<Integer, CodeSnippet> arguments,
            Set<Integer> flagged) {
        this.members = members;
        this.making = making;
        type = making.type();
        variables = new VertexVariables(members, making, arguments, flagged);
        body = variables.body;
    }

    /** The helper's name. It takes the making's fields and flags, and gives the vertex or null. */
    String helper() {
        List<Integer> identity = variables.positions(type.identity().fields());
        checkIdentity(identity);
        type.filters().forEach(this::filter);
        if (type.identity().mode() != Identity.Mode.NATURAL) {
            new GeneratedIdEmitter(members, making, variables).generateId(identity.get(0));
        }
        dropIfEmpty(identity);
        body.statement("return cast.made($L)", variables.vertex());
        return members.helper(
                "make " + making.name(),
                "The " + CommentText.code(type.name()) + " of " + CommentText.javadoc(variables.place)
                        + ", or null if it is dropped.",
                variables
                        .method
                        .addParameter(ClassMembers.CAST)
                        .addCode(body.build().code()));
    }

    private void checkIdentity(List<Integer> identity) {
        boolean natural = type.identity().mode() == Identity.Mode.NATURAL;
        if (making.isWide() && natural) {
            variables.dropWhen(
                    CodeSnippet.of(
                            "$T.anyBroken($L, $L, values, fields)",
                            Identities.class,
                            variables.conversions.constant(),
                            variables.described()),
                    Drop.Cause.BROKEN_IDENTITY);
            return;
        }
        List<Integer> read = identity.stream()
                .filter(i -> variables.fields.containsKey(i) && !variables.isGenerated(i))
                .toList();
        for (int i : read) {
            if (variables.property(i).type() == PropertyType.ANY && !variables.isUnconverted(i)) {
                body.statement(
                        "$L",
                        variables.conversions.require("requireScalar", variables.property(i), variables.value(i)));
            }
        }
        List<CodeSnippet> broken =
                read.stream().flatMap(i -> variables.isBroken(i).stream()).toList();
        if (natural && !broken.isEmpty()) {
            variables.dropWhen(CodeSnippet.any(broken), Drop.Cause.BROKEN_IDENTITY);
        }
    }

    /** A filter is passed over unless the step found something to test, so that a bare reference survives. */
    private void filter(Condition filter) {
        List<CodeSnippet> applies = new ArrayList<>();
        boolean always = false;
        for (int i : FilterAnalysis.properties(filter, type)) {
            if (variables.fields.containsKey(i) && FilterAnalysis.testsNull(filter)) {
                always |= variables.fields.get(i).type() != null;
                applies.add(CodeSnippet.compound("$L != $T.MISSING", variables.fields.get(i), Fields.class));
            } else if (variables.fields.containsKey(i)) {
                applies.add(CodeSnippet.compound("$L != null", variables.value(i)));
                Optional.ofNullable(variables.computed.get(i)).ifPresent(applies::add);
            }
        }
        if (!applies.isEmpty()) {
            FilterEmitter filters = new FilterEmitter(members, !making.isWide());
            boolean tested =
                    filter instanceof Condition.Comparison && !FilterAnalysis.testsNull(filter) && applies.size() == 1;
            CodeSnippet holds =
                    (tested ? filters.onValue() : filters).holds(filter, type.properties(), variables::value);
            variables.dropWhen(
                    always ? holds.not() : CodeSnippet.all(List.of(CodeSnippet.any(applies), holds.not())),
                    Drop.Cause.FILTERED);
        }
    }

    private void dropIfEmpty(List<Integer> identity) {
        Identity.Mode mode = type.identity().mode();
        if (mode == Identity.Mode.BLANK || mode == Identity.Mode.ASSIGNED || making.isAlwaysIdentified()) {
            return;
        }
        CodeSnippet empty = making.isWide()
                ? CodeSnippet.of("$T.allEmpty($L, values)", Identities.class, variables.described())
                : CodeSnippet.all(identity.stream()
                        .filter(variables.values::containsKey)
                        .map(variables::isEmpty)
                        .toList());
        if (!VertexStepEmitter.mayLackIdentity(making.maker().slot())) {
            variables.dropWhen(empty, Drop.Cause.EMPTY_IDENTITY);
        } else if (!making.maker().lookupOnly()) {
            body.when(empty, "$L", variables.conversions.drop(Drop.Cause.EMPTY_IDENTITY));
        }
    }
}
