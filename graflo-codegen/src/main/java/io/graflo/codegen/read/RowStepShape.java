package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.Suggestions;
import io.graflo.codegen.read.DatasetGrammar.RowStepKeys;
import io.graflo.codegen.yaml.Node;
import java.util.List;

/** A step of a dataset: a transform in any of its spellings, or a map with one of the other steps. */
final class RowStepShape implements Shape<Block> {
    private static final List<String> TRANSFORM_SIGNS = List.of("transform", "rename", "call", "set", "when");

    private final StepShape transform = new StepShape();

    @Override
    public String expected() {
        return "a step, such as 'flatten: {}'";
    }

    @Override
    public boolean accepts(Node node) {
        return transform.accepts(node);
    }

    @Override
    public Block unreadable(Node node) {
        return transform.unreadable(node);
    }

    @Override
    public Block convert(Node node, String subject, Reader reader) {
        List<String> keys =
                ((Node.Mapping) node).entries().stream().map(Node.Entry::name).toList();
        boolean own = keys.stream().anyMatch(key -> RowStepKeys.FORM.key(key) != null);
        boolean transforms = keys.stream()
                .anyMatch(
                        key -> Suggestions.nearest(key, TRANSFORM_SIGNS).isPresent() || TRANSFORM_SIGNS.contains(key));
        return transforms && !own
                ? transform.convert(node, subject, reader)
                : RowStepKeys.FORM.convert(node, subject, reader);
    }
}
