package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.SchemaGrammar.BranchKeys;
import io.graflo.codegen.read.SchemaGrammar.FunnelKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.SchemaGrammar.SecondaryKeys;
import io.graflo.codegen.read.SchemaGrammar.VertexConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.VertexKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Identity.Mode;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.SecondaryIdentity;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Checks one vertex type. */
final class VertexChecker {
    /** Each field that is not declared is compared with each that is, so wider types are not searched for slips. */
    private static final int MAX_COMPARED = 200;

    private final YamlBlock vertex;
    private final YamlBlock config;
    private final ErrorReporter findings;
    private final String owner;
    private final Map<String, Property> properties;
    private final List<String> declared;

    VertexChecker(YamlBlock vertex, YamlBlock config, ErrorReporter findings) {
        this.vertex = vertex;
        this.config = config;
        this.findings = findings;
        String name = vertex.text(VertexKeys.NAME);
        this.owner = name == null ? "this vertex" : "vertex " + quote(name);
        this.properties = new PropertyChecker(owner, findings).merge(vertex.list(VertexKeys.PROPERTIES));
        this.declared = List.copyOf(properties.keySet());
    }

    /** The type, or null if an error leaves its properties or its identity in doubt. */
    @Nullable
    VertexType check() {
        int errors = findings.errors();
        Mode mode = mode();
        boolean readable = vertex.isSound(
                        VertexKeys.IDENTITY,
                        VertexKeys.HASH,
                        VertexKeys.FUNNEL,
                        VertexKeys.BLANK,
                        VertexKeys.ASSIGNED,
                        VertexKeys.SECONDARY)
                && vertex.knows(VertexKeys.PROPERTIES)
                && vertex.list(VertexKeys.PROPERTIES).stream().allMatch(entry -> entry.get(PropertyKeys.NAME) != null);
        if (mode == null || !readable) {
            return null;
        }
        vertex.list(VertexKeys.IDENTITY).forEach(field -> keyField(field, "'identity'"));
        List<String> fields = TokenTexts.texts(vertex.list(VertexKeys.IDENTITY));
        if (mode != Mode.NATURAL) {
            fields = fields.isEmpty() ? List.of("id") : fields;
            checkIdField(fields.get(0), mode);
        }
        List<Identity.Branch> branches = branches(mode);
        vertex.list(VertexKeys.SECONDARY)
                .forEach(entry ->
                        entry.list(SecondaryKeys.FIELDS).forEach(field -> keyField(field, "'secondary_identities'")));
        if (fields.isEmpty()) {
            fields = allProperties();
        }
        List<SecondaryIdentity> secondary = secondaryIdentities(fields, mode);
        if (properties.size() > ManifestLimits.PROPERTIES) {
            findings.report(ManifestLimits.exceeded(vertex.span(), owner, ManifestLimits.PROPERTIES, "properties"));
        }
        boolean sound = findings.errors() == errors;
        List<Condition> filters = new FilterChecker(owner, properties, findings).check(vertex.list(VertexKeys.FILTERS));
        String name = vertex.text(VertexKeys.NAME);
        if (name == null || !sound) {
            return null;
        }
        boolean includeBranchId =
                mode == Mode.FUNNEL && !vertex.block(VertexKeys.FUNNEL).isFalse(FunnelKeys.INCLUDE_BRANCH_ID);
        return new VertexType(
                name,
                List.copyOf(properties.values()),
                new Identity(mode, fields, branches, includeBranchId),
                secondary,
                filters,
                vertex.description(VertexKeys.DESCRIPTION));
    }

    private @Nullable Mode mode() {
        Map<Mode, SourceToken> chosen = new LinkedHashMap<>();
        BiConsumer<Mode, BlockKey<?>> choose = (mode, key) -> {
            Object value = vertex.get(key);
            if (value != null && !value.equals(false)) {
                chosen.put(mode, vertex.key(key));
            }
        };
        choose.accept(Mode.HASH, VertexKeys.HASH);
        choose.accept(Mode.FUNNEL, VertexKeys.FUNNEL);
        choose.accept(Mode.BLANK, VertexKeys.BLANK);
        choose.accept(Mode.ASSIGNED, VertexKeys.ASSIGNED);
        List<SourceToken> keys = List.copyOf(chosen.values());
        keys.stream()
                .skip(1)
                .forEach(key -> findings.conflict(owner, keys.get(0), key, "a vertex gets its id in one way"));
        return keys.size() > 1 ? null : chosen.keySet().stream().findFirst().orElse(Mode.NATURAL);
    }

    /** A field of some identity is a property, and no list. */
    private void keyField(SourceToken field, String where) {
        if (!properties.containsKey(field.text()) && declared.size() <= MAX_COMPARED) {
            declared.stream()
                    .filter(name -> NameSuggestions.isSlip(field.text(), name))
                    .findFirst()
                    .ifPresent(name -> findings.report(
                            DiagnosticCode.NOT_A_PROPERTY,
                            field.span(),
                            where + " of " + owner + " names " + quote(field.text())
                                    + ", which is not among its 'properties'",
                            "did you mean " + quote(name) + "? If not, list " + quote(field.text()) + " there too"));
        }
        if (declare(field.text()).type() == PropertyType.LIST) {
            findings.report(new Diagnostic(
                            DiagnosticCode.INVALID_IDENTITY,
                            field.span(),
                            where + " of " + owner + " cannot hold the LIST property " + quote(field.text()))
                    .withNote(typeOf(field.text()), "it is declared a LIST here"));
        }
    }

    private Property declare(String name) {
        return properties.computeIfAbsent(name, key -> new Property(name, PropertyType.ANY));
    }

    private SourceSpan typeOf(String property) {
        return vertex.list(VertexKeys.PROPERTIES).stream()
                .filter(entry -> property.equals(entry.text(PropertyKeys.NAME)) && entry.has(PropertyKeys.TYPE))
                .findFirst()
                .orElseThrow()
                .valueSpan(PropertyKeys.TYPE);
    }

    private void checkIdField(String name, Mode mode) {
        PropertyType type = declare(name).type();
        boolean random = mode == Mode.BLANK || mode == Mode.ASSIGNED;
        boolean reported = type == PropertyType.LIST && vertex.has(VertexKeys.IDENTITY);
        if (type != PropertyType.ANY
                && type != PropertyType.STRING
                && !(random && type == PropertyType.UUID)
                && !reported) {
            findings.report(
                    DiagnosticCode.INVALID_IDENTITY,
                    typeOf(name),
                    "the id field " + quote(name) + " of " + owner + " gets " + (random ? "a random UUID" : "a digest")
                            + ", so its type cannot be " + type,
                    "leave it untyped, or make it STRING" + (random ? " or UUID" : ""));
        }
    }

    private List<String> allProperties() {
        if (config.isFalse(VertexConfigKeys.FROM_ALL)) {
            findings.report(new Diagnostic(
                            DiagnosticCode.INVALID_IDENTITY,
                            vertex.span(),
                            owner + " needs an 'identity', since 'identity_from_all_properties' is false")
                    .withNote(config.key(VertexConfigKeys.FROM_ALL).span(), "it is turned off here"));
        } else if (config.knows(VertexConfigKeys.FROM_ALL)) {
            properties.values().stream()
                    .filter(property -> property.type() == PropertyType.LIST)
                    .forEach(list -> findings.report(
                            DiagnosticCode.INVALID_IDENTITY,
                            typeOf(list.name()),
                            owner + " has no 'identity', so all its properties identify it, but " + quote(list.name())
                                    + " is a LIST",
                            "write an 'identity' without it"));
        }
        return List.copyOf(properties.keySet());
    }

    private List<Identity.Branch> branches(Mode mode) {
        if (mode == Mode.HASH) {
            vertex.list(VertexKeys.HASH).forEach(field -> keyField(field, "'hash_identity_properties'"));
            List<String> fields = TokenTexts.texts(vertex.list(VertexKeys.HASH));
            return List.of(new Identity.Branch("", fields, List.of()));
        }
        YamlBlock funnel = vertex.block(VertexKeys.FUNNEL);
        if (mode == Mode.FUNNEL && funnel.list(FunnelKeys.BRANCHES).isEmpty()) {
            invalid(
                    funnel.valueSpan(FunnelKeys.BRANCHES),
                    "'identity_funnel' of " + owner + " needs at least one entry in 'branches'");
        }
        Map<String, SourceSpan> ids = new HashMap<>();
        return funnel.list(FunnelKeys.BRANCHES).stream()
                .map(branch -> branch(branch, ids))
                .toList();
    }

    private Identity.Branch branch(YamlBlock branch, Map<String, SourceSpan> ids) {
        SourceToken id = branch.require(BranchKeys.ID);
        String subject = "branch " + quote(id.text()) + " of " + owner;
        if (id.text().isBlank()) {
            invalid(id.span(), "a branch in 'identity_funnel' of " + owner + " has a blank 'id'");
        } else {
            findings.isNew(ids, id, "funnel branch id " + quote(id.text()) + " of " + owner);
        }
        Set<String> fields = TokenTexts.set(branch.list(BranchKeys.FIELDS));
        branch.list(BranchKeys.FIELDS).forEach(field -> keyField(field, "'identity_funnel'"));
        for (BlockKey<List<SourceToken>> key : List.of(BranchKeys.FIELDS, BranchKeys.WHEN)) {
            if (branch.has(key) && branch.list(key).isEmpty()) {
                invalid(branch.valueSpan(key), quote(key.name()) + " of " + subject + " is empty");
            }
        }
        for (SourceToken field : branch.list(BranchKeys.WHEN)) {
            if (!fields.isEmpty() && !fields.contains(field.text())) {
                findings.report(
                        DiagnosticCode.INVALID_IDENTITY,
                        field.span(),
                        "'when_all_present' of " + subject + " names " + quote(field.text())
                                + ", which is not among its 'fields'",
                        findings.suggest(field.text(), fields, "it hashes"));
            }
        }
        return new Identity.Branch(
                id.text(),
                List.copyOf(fields),
                TokenTexts.texts(branch.list(branch.has(BranchKeys.WHEN) ? BranchKeys.WHEN : BranchKeys.FIELDS)));
    }

    private List<SecondaryIdentity> secondaryIdentities(List<String> primary, Mode mode) {
        if (mode == Mode.BLANK && vertex.has(VertexKeys.SECONDARY)) {
            findings.conflict(
                    owner,
                    vertex.key(VertexKeys.BLANK),
                    vertex.key(VertexKeys.SECONDARY),
                    "write 'assigned: true' for a vertex that can be found again");
            return List.of();
        }
        List<SecondaryIdentity> all = new ArrayList<>();
        Map<String, SourceSpan> names = new HashMap<>();
        Map<Set<String>, SourceToken> sets = new HashMap<>();
        Set<String> primarySet = Set.copyOf(primary);
        for (YamlBlock entry : vertex.list(VertexKeys.SECONDARY)) {
            SourceToken name = Objects.requireNonNullElse(
                    entry.get(SecondaryKeys.NAME), new SourceToken("secondary_" + all.size(), entry.span()));
            String subject = quote(name.text()) + " in 'secondary_identities' of " + owner;
            Set<String> fields = TokenTexts.set(entry.list(SecondaryKeys.FIELDS));
            SourceSpan span = entry.valueSpan(SecondaryKeys.FIELDS);
            SourceToken same = sets.putIfAbsent(fields, new SourceToken(name.text(), span));
            findings.isNew(names, name, subject);
            if (fields.isEmpty()) {
                invalid(span, subject + " has no 'fields'");
            } else if (fields.equals(primarySet)) {
                Diagnostic repeat = new Diagnostic(
                        DiagnosticCode.INVALID_IDENTITY,
                        span,
                        subject + " has the same fields as its 'identity': " + allOf(fields));
                findings.report(
                        vertex.has(VertexKeys.IDENTITY)
                                ? repeat.withNote(vertex.valueSpan(VertexKeys.IDENTITY), "the identity is here")
                                : repeat);
            } else if (same != null) {
                findings.report(new Diagnostic(
                                DiagnosticCode.INVALID_IDENTITY,
                                span,
                                subject + " has the same fields as " + quote(same.text()) + ": " + allOf(fields))
                        .withNote(same.span(), quote(same.text()) + " is here"));
            }
            all.add(new SecondaryIdentity(name.text(), List.copyOf(fields)));
        }
        return List.copyOf(all);
    }

    private void invalid(SourceSpan span, String message) {
        findings.report(DiagnosticCode.INVALID_IDENTITY, span, message);
    }
}
