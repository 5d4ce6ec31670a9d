package io.graflo.codegen.read;

import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.yaml.YamlNode;
import org.jspecify.annotations.Nullable;

/** The filter of a dataset: {@code {field, in}}, or any spelling of a vertex filter. */
final class RowFilterShape implements ValueSyntax<FilterDeclaration> {
    interface OneOfKeys {
        BlockGrammar FORM = new BlockGrammar("'filter' with 'in'");
        BlockKey<SourceToken> FIELD = FORM.required("field", ValueSyntaxes.TEXT, "The field that is tested.");
        BlockKey<YamlNode> IN = FORM.required(
                "in",
                new ValueSyntaxes.Unread("a list", YamlNode.Sequence.class),
                "The values for which the row is kept.");
    }

    @Override
    public String expected() {
        return "a filter, such as {field: type, in: [order]}";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return FilterShape.ONE.accepts(node);
    }

    @Override
    public @Nullable FilterDeclaration convert(YamlNode node, String subject, NodeReader reader) {
        FilterDeclaration filter = read(node, subject, reader);
        if (filter != null) {
            // Any field of a row may hold text.
            filter.tests().forEach(test -> test.ambiguities().forEach(reader::report));
        }
        return filter;
    }

    private static @Nullable FilterDeclaration read(YamlNode node, String subject, NodeReader reader) {
        if (!(node instanceof YamlNode.Mapping map) || map.find("in") == null) {
            return FilterShape.ONE.convert(node, subject, reader);
        }
        YamlBlock block = OneOfKeys.FORM.convert(node, subject, reader);
        if (!block.isSound()) {
            return null;
        }
        SourceToken operator = new SourceToken("IN", block.key(OneOfKeys.IN).span());
        return FilterShape.comparison(block.require(OneOfKeys.FIELD), operator, block.require(OneOfKeys.IN), reader);
    }
}
