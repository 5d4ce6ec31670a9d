package io.graflo.codegen.read;

import io.graflo.codegen.yaml.AmbiguousScalars;
import io.graflo.codegen.yaml.YamlNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any value, as data. */
final class ConstantShape implements ValueSyntax<YamlConstant> {
    @Override
    public String expected() {
        return "a value";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return true;
    }

    @Override
    public YamlConstant convert(YamlNode node, String subject, NodeReader reader) {
        return new YamlConstant(node.span(), value(node, subject, reader), AmbiguousScalars.in(node));
    }

    private static @Nullable Object value(YamlNode node, String subject, NodeReader reader) {
        if (node instanceof YamlNode.Sequence list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.items().forEach(item -> items.add(value(item, subject, reader)));
            return Collections.unmodifiableList(items);
        } else if (node instanceof YamlNode.Mapping map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            for (YamlNode.Entry entry : map.entries()) {
                reader.read(ValueSyntaxes.TEXT, entry.key(), "a key in " + subject);
                entries.put(entry.name(), value(entry.value(), subject, reader));
            }
            return Collections.unmodifiableMap(entries);
        }
        return ((YamlNode.Scalar) node).value();
    }
}
