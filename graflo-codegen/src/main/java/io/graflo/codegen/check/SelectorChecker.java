package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.StepGrammar.LinkKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.SecondaryIdentity;
import io.graflo.runtime.schema.VertexType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Resolves {@code source_match} and {@code target_match}. */
record SelectorChecker(CheckContext context, YamlBlock link) {
    private static final String PRIMARY = "identity";
    private static final String ONLY_SECONDARY = "secondary";

    /** The lookup of each of the end's types that is found by a secondary identity. */
    Map<String, Lookup> check(
            BlockKey<
                            Either<
                                    Either<SourceToken, List<SourceToken>>,
                                    List<NamedEntry<Either<SourceToken, List<SourceToken>>>>>>
                    key,
            List<VertexType> types) {
        var match = link.get(key);
        if (match == null || !link.isSound(key)) {
            return Map.of();
        }
        Map<String, Lookup> lookups = new LinkedHashMap<>();
        if (match.first() != null) {
            int errors = context.findings().errors();
            for (int i = 0; i < types.size() && context.findings().errors() == errors; i++) {
                select(types.get(i), match.first(), key, lookups);
            }
        } else if (match.second() != null) {
            for (NamedEntry<Either<SourceToken, List<SourceToken>>> entry : match.second()) {
                VertexType type = context.catalog().vertices().get(entry.name().text());
                if (type != null) {
                    select(type, entry.value(), key, lookups);
                }
                if (type != null && !types.isEmpty() && !types.contains(type)) {
                    context.findings().ignored(entry.name(), "this end never has that type", "remove the entry");
                }
            }
            lookups.keySet().retainAll(types.stream().map(VertexType::name).collect(Collectors.toSet()));
        }
        return Collections.unmodifiableMap(lookups);
    }

    private void select(
            VertexType type,
            Either<SourceToken, List<SourceToken>> selector,
            BlockKey<?> key,
            Map<String, Lookup> lookups) {
        SourceToken name = selector.first();
        List<SourceToken> listed = Objects.requireNonNullElse(selector.second(), List.of());
        Set<String> fields = TokenTexts.set(listed);
        if (name != null
                ? name.text().equals(PRIMARY)
                : fields.equals(Set.copyOf(type.identity().fields()))) {
            return;
        }
        List<SecondaryIdentity> all = type.secondaryIdentities();
        boolean wantsOnly = name != null && name.text().equals(ONLY_SECONDARY);
        Optional<SecondaryIdentity> found = all.stream()
                .filter(one -> name != null
                        ? one.name().equals(name.text()) || (wantsOnly && all.size() == 1)
                        : fields.equals(Set.copyOf(one.fields())))
                .findFirst();
        if (found.isPresent()) {
            String policy = link.text(LinkKeys.ON_AMBIGUOUS, context.onAmbiguous());
            lookups.put(
                    type.name(),
                    new Lookup(found.get().fields(), Lookup.OnAmbiguous.valueOf(policy.toUpperCase(Locale.ROOT))));
            return;
        }
        List<String> names = all.stream().map(SecondaryIdentity::name).toList();
        String vertex = "vertex " + quote(type.name());
        String message = name == null
                ? " lists " + (fields.isEmpty() ? "no field" : allOf(fields)) + ", but no identity of " + vertex
                        + " has just those fields"
                : wantsOnly
                        ? " is 'secondary', which needs exactly one secondary identity, but " + vertex + " has "
                                + all.size()
                        : " names " + quote(name.text()) + ", but " + vertex + " has no such secondary identity";
        SourceSpan span = name != null
                ? name.span()
                : listed.isEmpty() ? link.valueSpan(key) : listed.get(0).span();
        context.findings()
                .report(
                        DiagnosticCode.INVALID_SELECTOR,
                        span,
                        quote(key.name()) + message,
                        names.isEmpty()
                                ? "declare one under 'secondary_identities', or select per type with {type: selector}"
                                : context.findings().suggest(name == null ? "" : name.text(), names, "it has"));
    }
}
