package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks the {@code identities} of edge types. */
final class EdgeIdentities {
    private static final List<String> ENDS = List.of("source", "target");

    private final ErrorReporter findings;

    /** By the ends of their edges, the names in {@code identities} that are not among the declared properties. */
    private final Map<EdgeTypeKey, List<SourceToken>> unlisted = new HashMap<>();

    EdgeIdentities(ErrorReporter findings) {
        this.findings = findings;
    }

    /** The properties that the edge's identities name. */
    static Stream<String> propertiesOf(YamlBlock edge) {
        return of(edge).stream().flatMap(List::stream).filter(name -> !ENDS.contains(name));
    }

    /** A name in an identity need not be listed as a property, but then it must not look like one that is. */
    void check(YamlBlock edge, String owner, Set<String> properties) {
        List<List<SourceToken>> identities = identityTokens(edge);
        List<String> known = Stream.of(properties, ENDS, List.of("relation"))
                .flatMap(Collection::stream)
                .toList();
        EdgeTypeKey name = EdgeTypeKey.of(edge);
        for (List<SourceToken> identity : identities) {
            if (identity.isEmpty() && edge.isSound(EdgeKeys.IDENTITIES)) {
                findings.report(
                        DiagnosticCode.INVALID_IDENTITY,
                        edge.valueSpan(EdgeKeys.IDENTITIES),
                        "an entry in 'identities' of " + owner + " is empty",
                        "write identities: [[source, target]] for one edge per pair");
            }
            List<String> unnamed = new ArrayList<>(known);
            unnamed.removeAll(TokenTexts.texts(identity));
            for (SourceToken token : identity) {
                if (!known.contains(token.text()) && !reportSlip(token, unnamed) && name != null) {
                    unlisted.computeIfAbsent(name.withoutRelation(), key -> new ArrayList<>())
                            .add(token);
                }
            }
        }
        if (identities.size() > 1 && !identities.get(1).isEmpty()) {
            findings.report(
                    DiagnosticCode.IGNORED_KEY,
                    identities.get(1).get(0).span(),
                    "this entry of 'identities' has no effect: only the first tells two edges apart",
                    "keep one list, with every property that does");
        }
    }

    /** Holds the unlisted names in the identities of the edges between these types against a step's properties. */
    void checkAgainstStep(Set<String> sources, Set<String> targets, List<EdgeStep.StepProperty> properties) {
        List<String> names =
                properties.stream().map(own -> own.property().name()).toList();
        for (String source : sources) {
            for (String target : targets) {
                List<SourceToken> tokens = unlisted.getOrDefault(new EdgeTypeKey(source, target, null), List.of());
                List<String> unnamed = new ArrayList<>(names);
                unnamed.removeAll(TokenTexts.texts(tokens));
                tokens.stream()
                        .filter(token -> !names.contains(token.text()))
                        .forEach(token -> reportSlip(token, unnamed));
            }
        }
    }

    private boolean reportSlip(SourceToken token, List<String> candidates) {
        Optional<String> meant = NameSuggestions.nearest(token.text(), candidates);
        meant.ifPresent(near -> findings.report(
                DiagnosticCode.UNKNOWN_PROPERTY,
                token.span(),
                "'identities' names " + quote(token.text()) + ", which is not among the edge's 'properties'",
                "did you mean " + quote(near) + "? If not, list " + quote(token.text()) + " there too"));
        return meant.isPresent();
    }

    static List<List<String>> of(YamlBlock edge) {
        return identityTokens(edge).stream().map(TokenTexts::texts).toList();
    }

    private static List<List<SourceToken>> identityTokens(YamlBlock edge) {
        Either<List<SourceToken>, List<List<SourceToken>>> written = edge.get(EdgeKeys.IDENTITIES);
        if (written != null && written.second() != null) {
            return written.second();
        }
        return written == null || written.first() == null || written.first().isEmpty()
                ? List.of()
                : List.of(written.first());
    }
}
