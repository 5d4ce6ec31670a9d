package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.StepGrammar.WeightKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.codegen.read.YamlConstant;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Resolves {@code vertex_weights} into copies. */
record WeightChecker(CheckContext context) {

    /** The entries that have no error and can pick a vertex. */
    List<VertexWeight> check(List<YamlBlock> entries) {
        return entries.stream()
                .filter(YamlBlock::isSound)
                .map(this::weight)
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable VertexWeight weight(YamlBlock entry) {
        SourceToken name = entry.require(WeightKeys.NAME);
        VertexType type = context.catalog().vertices().get(name.text());
        if (type == null) {
            return null;
        }
        Map<String, String> copies = new LinkedHashMap<>();
        String prefix = entry.isFalse(WeightKeys.KEEP_NAME) ? "" : type.name() + "@";
        for (SourceToken field : entry.list(WeightKeys.FIELDS)) {
            if (isProperty(type, field, DiagnosticCode.NOT_A_PROPERTY, " for this weight to copy")) {
                copies.put(prefix + field.text(), field.text());
            }
        }
        for (NamedEntry<SourceToken> mapped : entry.list(WeightKeys.MAP)) {
            if (isProperty(type, mapped.name(), DiagnosticCode.NOT_A_PROPERTY, " for this weight to copy")) {
                copies.put(mapped.value().text(), mapped.name().text());
            }
        }
        if (entry.list(WeightKeys.FIELDS).isEmpty()
                && entry.list(WeightKeys.MAP).isEmpty()) {
            type.identity().fields().forEach(field -> copies.put(type.name() + "." + field, field));
        }
        if (entry.list(WeightKeys.FIELDS).isEmpty() && entry.isFalse(WeightKeys.KEEP_NAME)) {
            context.findings()
                    .ignored(
                            entry,
                            WeightKeys.KEEP_NAME,
                            "it names the copies of 'fields', and there are none",
                            "list the properties to copy in 'fields'");
        }
        Map<String, @Nullable Object> filter = new LinkedHashMap<>();
        boolean canPick = true;
        for (NamedEntry<YamlConstant> test : entry.list(WeightKeys.FILTER)) {
            canPick &= isProperty(
                    type, test.name(), DiagnosticCode.IDLE_FILTER, ", so this weight's 'filter' picks no vertex");
            filter.put(test.name().text(), test.value().value());
            int index = type.indexOf(test.name().text());
            if (index >= 0
                    && Set.of(PropertyType.ANY, PropertyType.STRING)
                            .contains(type.properties().get(index).type())) {
                test.value().ambiguities().forEach(context.findings()::report);
            }
        }
        return canPick
                ? new VertexWeight(name, Collections.unmodifiableMap(copies), Collections.unmodifiableMap(filter))
                : null;
    }

    private boolean isProperty(VertexType type, SourceToken field, DiagnosticCode code, String consequence) {
        Set<String> properties = context.catalog().vertices().propertiesOf(type);
        if (!properties.contains(field.text())) {
            context.findings()
                    .report(
                            code,
                            field.span(),
                            "vertex " + quote(type.name()) + " has no property " + quote(field.text()) + consequence,
                            context.findings().suggest(field.text(), properties, "the properties are"));
        }
        return properties.contains(field.text());
    }
}
