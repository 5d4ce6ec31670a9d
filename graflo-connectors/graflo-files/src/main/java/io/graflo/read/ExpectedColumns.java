package io.graflo.read;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The columns that a dataset names, by which a file's header is known.
 *
 * @param verbatim whether no step stands between the file's names and these, so that they may differ only in case
 * @param declared whether they are all that is stored
 */
public record ExpectedColumns(List<String> names, boolean verbatim, boolean declared) {
    static final ExpectedColumns NONE = new ExpectedColumns(List.of(), false, false);

    /** The declared columns, the key and the cursor. */
    public static ExpectedColumns of(Pipeline pipeline) {
        Output output = pipeline.outputs().get(0);
        Set<String> names = new LinkedHashSet<>();
        output.columns().declared().forEach(column -> names.add(column.name()));
        names.addAll(output.write().key());
        if (output.write().cursor() != null) {
            names.add(output.write().cursor());
        }
        return new ExpectedColumns(
                List.copyOf(names),
                pipeline.stages().stream().allMatch(Stage.Slice.class::isInstance),
                output.columns().kind() == Columns.Kind.DECLARED);
    }
}
