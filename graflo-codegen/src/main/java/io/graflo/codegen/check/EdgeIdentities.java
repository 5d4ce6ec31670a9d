package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Suggestions;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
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

    private final Findings findings;

    /** By the ends of their edges, the names in {@code identities} that are not among the declared properties. */
    private final Map<EdgeName, List<Token>> unlisted = new HashMap<>();

    EdgeIdentities(Findings findings) {
        this.findings = findings;
    }

    /** The properties that the edge's identities name. */
    static Stream<String> propertiesOf(Block edge) {
        return of(edge).stream().flatMap(List::stream).filter(name -> !ENDS.contains(name));
    }

    /** A name in an identity need not be listed as a property, but then it must not look like one that is. */
    void check(Block edge, String owner, Set<String> properties) {
        List<List<Token>> identities = identityTokens(edge);
        List<String> known = Stream.of(properties, ENDS, List.of("relation"))
                .flatMap(Collection::stream)
                .toList();
        EdgeName name = EdgeName.of(edge);
        for (List<Token> identity : identities) {
            if (identity.isEmpty() && edge.isSound(EdgeKeys.IDENTITIES)) {
                findings.report(
                        Code.INVALID_IDENTITY,
                        edge.valueSpan(EdgeKeys.IDENTITIES),
                        "an entry in 'identities' of " + owner + " is empty",
                        "write identities: [[source, target]] for one edge per pair");
            }
            List<String> unnamed = new ArrayList<>(known);
            unnamed.removeAll(Tokens.texts(identity));
            for (Token token : identity) {
                if (!known.contains(token.text()) && !reportSlip(token, unnamed) && name != null) {
                    unlisted.computeIfAbsent(name.withoutRelation(), key -> new ArrayList<>())
                            .add(token);
                }
            }
        }
        if (identities.size() > 1 && !identities.get(1).isEmpty()) {
            findings.report(
                    Code.IGNORED_KEY,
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
                List<Token> tokens = unlisted.getOrDefault(new EdgeName(source, target, null), List.of());
                List<String> unnamed = new ArrayList<>(names);
                unnamed.removeAll(Tokens.texts(tokens));
                tokens.stream()
                        .filter(token -> !names.contains(token.text()))
                        .forEach(token -> reportSlip(token, unnamed));
            }
        }
    }

    private boolean reportSlip(Token token, List<String> candidates) {
        Optional<String> meant = Suggestions.nearest(token.text(), candidates);
        meant.ifPresent(near -> findings.report(
                Code.UNKNOWN_PROPERTY,
                token.span(),
                "'identities' names " + quote(token.text()) + ", which is not among the edge's 'properties'",
                "did you mean " + quote(near) + "? If not, list " + quote(token.text()) + " there too"));
        return meant.isPresent();
    }

    static List<List<String>> of(Block edge) {
        return identityTokens(edge).stream().map(Tokens::texts).toList();
    }

    private static List<List<Token>> identityTokens(Block edge) {
        Either<List<Token>, List<List<Token>>> written = edge.get(EdgeKeys.IDENTITIES);
        if (written != null && written.second() != null) {
            return written.second();
        }
        return written == null || written.first() == null || written.first().isEmpty()
                ? List.of()
                : List.of(written.first());
    }
}
