package io.graflo.spi.source;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The columns that a dataset names, by which a file's header is known.
 *
 * @param verbatim whether no step stands between the file's names and these, so that they may differ only in case
 * @param declared whether they are all that is stored
 * @param ofDataset false if a resource reads the file
 * @param columns the declared columns
 */
public record ExpectedColumns(
        List<String> names, boolean verbatim, boolean declared, boolean ofDataset, List<Property> columns) {
    /** Those of a resource, which names none. */
    public static final ExpectedColumns NONE = new ExpectedColumns(List.of(), false, false, false, List.of());

    private static final Set<PropertyType> NUMBERS = EnumSet.of(
            PropertyType.INT, PropertyType.UINT, PropertyType.FLOAT, PropertyType.DOUBLE, PropertyType.DECIMAL);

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
                output.columns().kind() == Columns.Kind.DECLARED,
                true,
                output.columns().declared());
    }

    /** Whether the dataset may store that column of a file as numbers. */
    public boolean mayBeNumber(String column) {
        int at = Property.indexOf(columns, column);
        return at < 0
                ? ofDataset && !(declared && verbatim)
                : NUMBERS.contains(columns.get(at).type());
    }
}
