package io.graflo.codegen.read;

import io.graflo.codegen.model.Token;
import io.graflo.codegen.yaml.Node;
import org.jspecify.annotations.Nullable;

/** The filter of a dataset: {@code {field, in}}, or any spelling of a vertex filter. */
final class RowFilterShape implements Shape<Filter> {
    interface OneOfKeys {
        Form FORM = new Form("'filter' with 'in'");
        Key<Token> FIELD = FORM.required("field", Shapes.TEXT, "The field that is tested.");
        Key<Node> IN = FORM.required(
                "in", new Shapes.Unread("a list", Node.Sequence.class), "The values for which the row is kept.");
    }

    @Override
    public String expected() {
        return "a filter, such as {field: type, in: [order]}";
    }

    @Override
    public boolean accepts(Node node) {
        return FilterShape.ONE.accepts(node);
    }

    @Override
    public @Nullable Filter convert(Node node, String subject, Reader reader) {
        Filter filter = read(node, subject, reader);
        if (filter != null) {
            // Any field of a row may hold text.
            filter.tests().forEach(test -> test.ambiguities().forEach(reader::report));
        }
        return filter;
    }

    private static @Nullable Filter read(Node node, String subject, Reader reader) {
        if (!(node instanceof Node.Mapping map) || map.find("in") == null) {
            return FilterShape.ONE.convert(node, subject, reader);
        }
        Block block = OneOfKeys.FORM.convert(node, subject, reader);
        if (!block.isSound()) {
            return null;
        }
        Token operator = new Token("IN", block.key(OneOfKeys.IN).span());
        return FilterShape.comparison(block.require(OneOfKeys.FIELD), operator, block.require(OneOfKeys.IN), reader);
    }
}
