package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.SchemaGrammar.EdgeConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.read.SchemaGrammar.InverseKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Checks {@code inverses}, {@code symmetric} and {@code directed} against each other. */
final class RelationChecker {
    private final YamlBlock config;
    private final ErrorReporter findings;
    private final Map<String, SourceSpan> paired = new HashMap<>();

    RelationChecker(YamlBlock config, ErrorReporter findings) {
        this.config = config;
        this.findings = findings;
    }

    /** Each relation of an {@code inverses} entry with its inverse, in both directions. */
    Map<String, String> check() {
        Map<String, String> inverses = new LinkedHashMap<>();
        for (YamlBlock entry : config.list(EdgeConfigKeys.INVERSES)) {
            SourceToken relation = entry.get(InverseKeys.RELATION);
            SourceToken inverse = entry.get(InverseKeys.INVERSE);
            if (relation == null || inverse == null) {
                continue;
            }
            if (relation.text().equals(inverse.text())) {
                findings.report(
                        DiagnosticCode.INVALID_INVERSE,
                        inverse.span(),
                        "in 'inverses', relation " + quote(relation.text()) + " cannot be its own inverse",
                        "list it under 'symmetric', and give its edges 'directed: false'");
            } else if (isUnpaired(relation) && isUnpaired(inverse)) {
                inverses.put(relation.text(), inverse.text());
                inverses.put(inverse.text(), relation.text());
            }
        }
        checkDirections();
        return Collections.unmodifiableMap(inverses);
    }

    private boolean isUnpaired(SourceToken relation) {
        SourceSpan first = paired.putIfAbsent(relation.text(), relation.span());
        if (first != null) {
            invalid(
                    relation.span(),
                    "relation " + quote(relation.text()) + " is in two entries of 'inverses'",
                    first,
                    "it is first paired here");
        }
        return first == null;
    }

    private void checkDirections() {
        Map<String, SourceSpan> symmetric = new HashMap<>();
        config.list(EdgeConfigKeys.SYMMETRIC)
                .forEach(relation -> symmetric.putIfAbsent(relation.text(), relation.span()));
        Map<String, YamlBlock> firstEdges = new HashMap<>();
        for (YamlBlock edge : config.list(EdgeConfigKeys.EDGES)) {
            String relation = edge.text(EdgeNameKeys.RELATION);
            if (relation == null || !edge.knows(EdgeKeys.DIRECTED)) {
                continue;
            }
            boolean directed = !edge.isFalse(EdgeKeys.DIRECTED);
            YamlBlock first = firstEdges.computeIfAbsent(relation, key -> edge);
            SourceSpan listed = symmetric.get(relation);
            SourceSpan pair = paired.get(relation);
            String subject = "relation " + quote(relation);
            if (listed != null && directed) {
                invalid(
                        place(edge),
                        subject + " is 'symmetric', so its edges need 'directed: false'",
                        listed,
                        "it is listed here");
            } else if (pair != null && !directed) {
                invalid(
                        place(edge),
                        subject + " is in 'inverses', so its edges cannot have 'directed: false'",
                        pair,
                        "it is paired here");
            } else if (listed == null && pair == null && first.isFalse(EdgeKeys.DIRECTED) == directed) {
                invalid(
                        place(edge),
                        "the edges of " + subject + " disagree on 'directed': this one is "
                                + (directed ? "directed" : "undirected"),
                        place(first),
                        "this one is " + (directed ? "undirected" : "directed"));
            }
        }
    }

    private static SourceSpan place(YamlBlock edge) {
        return edge.has(EdgeKeys.DIRECTED) ? edge.valueSpan(EdgeKeys.DIRECTED) : edge.span();
    }

    private void invalid(SourceSpan span, String message, SourceSpan other, String note) {
        findings.report(new Diagnostic(DiagnosticCode.INVALID_INVERSE, span, message).withNote(other, note));
    }
}
