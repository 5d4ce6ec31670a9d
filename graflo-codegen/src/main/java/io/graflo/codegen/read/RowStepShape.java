package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.read.DatasetGrammar.RowStepKeys;
import io.graflo.codegen.yaml.YamlNode;
import java.util.List;

/** A step of a dataset: a transform in any of its spellings, or a map with one of the other steps. */
final class RowStepShape implements ValueSyntax<YamlBlock> {
    private static final List<String> TRANSFORM_SIGNS = List.of("transform", "rename", "call", "set", "when");

    private final StepShape transform = new StepShape();

    @Override
    public String expected() {
        return "a step, such as 'flatten: {}'";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return transform.accepts(node);
    }

    @Override
    public YamlBlock unreadable(YamlNode node) {
        return transform.unreadable(node);
    }

    @Override
    public YamlBlock convert(YamlNode node, String subject, NodeReader reader) {
        List<String> keys = ((YamlNode.Mapping) node)
                .entries().stream().map(YamlNode.Entry::name).toList();
        boolean own = keys.stream().anyMatch(key -> RowStepKeys.FORM.key(key) != null);
        boolean transforms = keys.stream()
                .anyMatch(key ->
                        NameSuggestions.nearest(key, TRANSFORM_SIGNS).isPresent() || TRANSFORM_SIGNS.contains(key));
        return transforms && !own
                ? transform.convert(node, subject, reader)
                : RowStepKeys.FORM.convert(node, subject, reader);
    }
}
