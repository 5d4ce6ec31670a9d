package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.runtime.dataset.Stage;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the steps of a dataset's pipeline. */
final class RowStepTable {
    private RowStepTable() {}

    /** Null if it has none. */
    static @Nullable HtmlElement of(BoundDataset dataset) {
        List<HtmlElement> items = new ArrayList<>();
        for (RowStep step : dataset.steps()) {
            if (step instanceof RowStep.Transforms run) {
                run.steps().forEach(transform -> items.add(el("li", TransformTable.describe(transform))));
            } else {
                items.add(el("li", describe(step, dataset)));
            }
        }
        return items.isEmpty() ? null : el("ol.steps", items);
    }

    static HtmlElement path(RowPath path) {
        return el("code.field", path.written().text());
    }

    private static List<Object> describe(RowStep step, BoundDataset dataset) {
        if (step instanceof RowStep.Exclude exclude) {
            return List.of("exclude ", SharedMarkup.commas(exclude.paths(), RowStepTable::path));
        } else if (step instanceof RowStep.Keep keep) {
            return List.of("keep rows where ", ReportPhrases.condition(keep.condition()));
        } else if (step instanceof RowStep.Slice slice) {
            Stage.Slice range = slice.range();
            String stop = range.stop() == Long.MAX_VALUE ? "" : Long.toString(range.stop());
            return List.of("keep rows ", code("[" + range.start() + ":" + stop + "]"), " of each file");
        } else if (step instanceof RowStep.Pluck pluck) {
            List<HtmlElement> members = pluck.members().stream()
                    .map(member -> el(
                            "span",
                            muted(", with "),
                            path(member.path()),
                            muted(" as "),
                            code(member.name().text())))
                    .toList();
            return List.of("make a row of each ", path(pluck.path()), members);
        } else if (step instanceof RowStep.Flatten flatten) {
            return List.of("flatten maps, joining names with ", ReportPhrases.literal(flatten.separator()));
        }
        RowStep.Batch batch = (RowStep.Batch) step;
        return List.of(
                "pass up to " + MessageText.count(batch.size(), "row") + " at a time to ",
                el("code.function", dataset.method(batch).label()),
                muted("; on error: " + ReportPhrases.words(batch.onError())));
    }
}
