package io.graflo.codegen.read;

import io.graflo.codegen.yaml.AmbiguousScalars;
import io.graflo.codegen.yaml.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Any value, as data. */
final class ConstantShape implements Shape<Constant> {
    @Override
    public String expected() {
        return "a value";
    }

    @Override
    public boolean accepts(Node node) {
        return true;
    }

    @Override
    public Constant convert(Node node, String subject, Reader reader) {
        return new Constant(node.span(), value(node, subject, reader), AmbiguousScalars.in(node));
    }

    private static @Nullable Object value(Node node, String subject, Reader reader) {
        if (node instanceof Node.Sequence list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.items().forEach(item -> items.add(value(item, subject, reader)));
            return Collections.unmodifiableList(items);
        } else if (node instanceof Node.Mapping map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            for (Node.Entry entry : map.entries()) {
                reader.read(Shapes.TEXT, entry.key(), "a key in " + subject);
                entries.put(entry.name(), value(entry.value(), subject, reader));
            }
            return Collections.unmodifiableMap(entries);
        }
        return ((Node.Scalar) node).value();
    }
}
