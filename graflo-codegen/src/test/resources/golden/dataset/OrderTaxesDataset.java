// Generated from dataset.yaml. Edit the manifest, not this file.
package com.acme.graph.dataset;

import static io.graflo.runtime.input.Fields.MISSING;

import io.graflo.runtime.Failure;
import io.graflo.runtime.Generated;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.NestedValues;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.StageResult;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.function.Text;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.ValueComparisons;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;

/** The dataset {@code order_taxes}. */
@Generated
@NullUnmarked
public final class OrderTaxesDataset implements Pipeline {
    /** The only instance. */
    public static final OrderTaxesDataset INSTANCE = new OrderTaxesDataset();

    private static final long serialVersionUID = 1L;

    private static final String NAME = "order_taxes";

    private OrderTaxesDataset() {
    }

    /** Passes on the rows that match. */
    private static void step1Filter(Map<String, ?> record, StageResult out) {
        Object type = out.tested(record.get("type"));
        if (ValueComparisons.in(type, Steps.TYPE_OPERANDS)) {
            step2Pluck(record, out);
        }
    }

    /** Makes a row of each element under {@code $.tax_lines[*]}. */
    private static void step2Pluck(Map<String, ?> record, StageResult out) {
        Object[] members = {Fields.valueOf(Fields.get(record, "id"))};
        for (Object element : NestedValues.each(Fields.get(record, "tax_lines"))) {
            if (element != null) {
                step3Transform(Steps.MEMBERS.over(NestedValues.row(element), members), out);
            }
        }
    }

    /** Runs transforms, whose view becomes the row. */
    private static void step3Transform(Map<String, ?> record, StageResult out) {
        Cast cast = new Cast();

        // Step 3: graflo.text.strip on title
        Object title = callStrip(Steps.FIELDS.get(record, 0, "title"), Steps.STRIP_TITLE, cast);

        // The view
        Map<String, ?> view = Steps.FIELDS.over(record, title);
        cast.report(out::fail);
        out.add(view);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<Output> outputs() {
        return Descriptions.OUTPUTS;
    }

    @Override
    public String connector() {
        return "shop_orders";
    }

    @Override
    public Input input() {
        return Descriptions.INPUT;
    }

    @Override
    public List<Stage> stages() {
        return Descriptions.STAGES;
    }

    @Override
    public List<String> computed() {
        return Descriptions.COMPUTED;
    }

    /** Calls {@code graflo.text.strip}. */
    private static Object callStrip(Object input, Step step, Cast cast) {
        if (input == MISSING) {
            return MISSING;
        }
        Object result = Text.strip(Fields.valueOf(input), null);
        return result instanceof Invalid ? step.fail(cast, result, input) : result;
    }

    @Override
    public String digest() {
        return "83e7d0cc-c0f6-3ba4-9eb6-1e5ba1704431";
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }

    /** The constants of the steps, and what their failures say. */
    @Generated
    private static final class Steps {
        static final Slots NO_FIELDS = Slots.of(List.of());

        static final List<Object> TYPE_OPERANDS = List.of("order");

        static final Slots MEMBERS = Slots.of(List.of("order_id"));

        static final Slots FIELDS = Slots.of(List.of("title"));

        static final Step STRIP_TITLE = new Step(Failure.Kind.TRANSFORM, NAME, "step 3",
                "graflo.text.strip", List.of("title"), List.of("title"));
    }

    /** What only connectors need to know. */
    @Generated
    private static final class Descriptions {
        static final List<Output> OUTPUTS = List.of(new Output(
                "order_taxes",
                "order_taxes",
                null,
                List.of(),
                new Columns(
                        Columns.Kind.DECLARED,
                        List.of(
                                new Property("order_id", PropertyType.INT),
                                new Property("title", PropertyType.STRING),
                                new Property("rate", PropertyType.DECIMAL)),
                        false),
                new Write(Write.Mode.UPSERT, List.of("order_id", "title"), List.of(), null,
                        false)));

        static final Input INPUT = new Input(
                Steps.NO_FIELDS,
                Projection.of(List.of("id", "tax_lines", "type")),
                List.of(
                        new NeededField(List.of("type"), null),
                        new NeededField(List.of("tax_lines"), null),
                        new NeededField(List.of("id"), null)));

        static final List<Stage> STAGES = List.of((Stage.Rows) OrderTaxesDataset::step1Filter);

        static final List<String> COMPUTED = List.of("title");
    }
}
