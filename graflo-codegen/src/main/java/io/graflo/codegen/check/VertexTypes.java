package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.SchemaGrammar.VertexConfigKeys;
import io.graflo.codegen.read.SchemaGrammar.VertexKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The declared vertex types. One whose properties or identity have an error is known by name only. */
final class VertexTypes {
    private final ErrorReporter findings;
    private final DeclaredNames roster;
    private final Map<String, VertexType> types = new LinkedHashMap<>();
    private final Map<String, Set<String>> properties = new HashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final Map<String, List<VertexType>> byFirstIdentityField = new HashMap<>();

    VertexTypes(YamlBlock config, ErrorReporter findings) {
        this.findings = findings;
        this.roster = DeclaredNames.of("vertex type", config, VertexConfigKeys.VERTICES, VertexKeys.NAME, findings);
        if (!config.list(VertexConfigKeys.FORCE_TYPES).isEmpty()) {
            findings.ignored(
                    config,
                    VertexConfigKeys.FORCE_TYPES,
                    "each property has a type of its own",
                    "write the types in 'properties', as in {name: age, type: INT}");
        }
        for (YamlBlock vertex : config.list(VertexConfigKeys.VERTICES)) {
            VertexType type = new VertexChecker(vertex, config, findings).check();
            if (type != null && vertex.equals(roster.blocks().get(type.name()))) {
                positions.put(type.name(), types.size());
                types.put(type.name(), type);
                properties.put(
                        type.name(),
                        type.properties().stream()
                                .map(Property::name)
                                .collect(Collectors.toCollection(LinkedHashSet::new)));
                type.identity().fields().stream()
                        .limit(1)
                        .forEach(field -> byFirstIdentityField
                                .computeIfAbsent(field, key -> new ArrayList<>())
                                .add(type));
            }
        }
    }

    /** Whether the type that {@code key} names is declared; if not, that is reported. */
    boolean checkDeclared(SourceToken name, String key) {
        return roster.resolve(name, key, DiagnosticCode.UNKNOWN_VERTEX, findings) != null;
    }

    /** The type, or null if it is not declared or has an error. */
    @Nullable
    VertexType get(String name) {
        return types.get(name);
    }

    /** The types without an error. */
    List<VertexType> all() {
        return List.copyOf(types.values());
    }

    /** Those of the names that are types without an error, in the order of the schema. */
    List<VertexType> among(Collection<String> names) {
        return names.stream()
                .map(types::get)
                .filter(Objects::nonNull)
                .distinct()
                .sorted(inOrder())
                .toList();
    }

    /** Whether no type has an error. */
    boolean isComplete() {
        return roster.complete() && types.size() == roster.blocks().size();
    }

    Set<String> propertiesOf(VertexType type) {
        return properties.getOrDefault(type.name(), Set.of());
    }

    /** The types whose identity properties are all among the fields. */
    List<VertexType> identifiedBy(Set<String> fields) {
        return fields.stream()
                .flatMap(field -> byFirstIdentityField.getOrDefault(field, List.of()).stream())
                .filter(type -> fields.containsAll(type.identity().fields()))
                .sorted(inOrder())
                .toList();
    }

    private Comparator<VertexType> inOrder() {
        return Comparator.comparingInt(type -> positions.getOrDefault(type.name(), 0));
    }
}
