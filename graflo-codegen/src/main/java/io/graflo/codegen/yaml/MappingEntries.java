package io.graflo.codegen.yaml;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a map's keys and values into entries: finds repeated keys, and applies {@code <<}. */
final class MappingEntries {
    private static final String MERGE = "<<";

    private MappingEntries() {}

    /** The entries of a map whose keys and values alternate in {@code children}. */
    static List<YamlNode.Entry> entries(List<YamlNode> children, Diagnostics diagnostics) {
        Map<@Nullable Object, YamlNode.Entry> own = new LinkedHashMap<>();
        Map<@Nullable Object, YamlNode.Entry> merged = new LinkedHashMap<>();
        for (int i = 0; i < children.size(); i += 2) {
            if (!(children.get(i) instanceof YamlNode.Scalar key)) {
                throw new UnreadableYamlException(
                        children.get(i).span(), "a list or map cannot be a key", "if this is text, put it in quotes");
            }
            YamlNode value = children.get(i + 1);
            if (isMerge(key)) {
                merge(value, merged);
            }
            YamlNode.Entry first = own.putIfAbsent(key.value(), new YamlNode.Entry(key, value, false));
            if (first != null) {
                own.put(key.value(), new YamlNode.Entry(first.key(), first.value(), true));
                diagnostics.report(new Diagnostic(
                                DiagnosticCode.DUPLICATE_KEY,
                                key.span(),
                                "key " + quote(key.text()) + " is written twice in this map")
                        .withNote(first.key().span(), "it is first written here")
                        .withHint(isMerge(key) ? "to merge several maps, write <<: [*a, *b]" : null));
            }
        }
        own.values().removeIf(entry -> isMerge(entry.key()));
        merged.putAll(own);
        return List.copyOf(merged.values());
    }

    /** In quotes the key is wider than its text, and means nothing special. */
    private static boolean isMerge(YamlNode.Scalar key) {
        return key.text().equals(MERGE) && key.span().length() == MERGE.length();
    }

    private static void merge(YamlNode value, Map<@Nullable Object, YamlNode.Entry> merged) {
        for (YamlNode source : value instanceof YamlNode.Sequence list ? list.items() : List.of(value)) {
            if (!(source instanceof YamlNode.Mapping map)) {
                throw new UnreadableYamlException(
                        source.span(), "'<<' merges a map or a list of maps, and this is neither", null);
            }
            map.entries().forEach(entry -> merged.putIfAbsent(entry.key().value(), entry));
        }
    }
}
