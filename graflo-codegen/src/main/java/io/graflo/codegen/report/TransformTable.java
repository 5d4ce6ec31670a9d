package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists transform steps as they are written. */
final class TransformTable {
    private TransformTable() {}

    /** The steps of all levels, folded away; null if there are none. */
    static @Nullable HtmlElement of(LinkedResource resource) {
        List<HtmlElement> rows = new ArrayList<>();
        resource.model().types().forEach(step -> rows.add(SharedMarkup.row(muted("types"), describe(step))));
        for (LevelNode level : resource.top().inRunOrder()) {
            HtmlElement where = level.parent() == null ? null : el("span", muted(" in "), code(level.location()));
            level.steps()
                    .transforms()
                    .forEach(step -> rows.add(
                            SharedMarkup.row(el("span", ReportPhrases.place(step.place()), where), describe(step))));
        }
        return rows.isEmpty()
                ? null
                : el(
                        "details",
                        el("summary", MessageText.count(rows.size(), "transform"), " in running order"),
                        SharedMarkup.table("lineage", rows, "Step", "Does"));
    }

    /** One line per move or call. */
    static List<HtmlElement> describe(TransformStep step) {
        List<HtmlElement> lines;
        if (step instanceof TransformStep.Rename rename) {
            lines = rename.moves().stream()
                    .map(move -> el(
                            "div",
                            field(move.from()),
                            muted(" renamed to "),
                            code(move.to().text())))
                    .toList();
        } else if (step instanceof TransformStep.SetFields set) {
            lines = set.assignments().stream()
                    .map(entry -> el(
                            "div", code(entry.field().text()), muted(" set to "), ReportPhrases.literal(entry.value())))
                    .toList();
        } else if (step instanceof TransformStep.OnValues values) {
            lines = values.calls().stream()
                    .map(call -> call(values.function(), call))
                    .toList();
        } else {
            lines = List.of(keys((TransformStep.OnKeys) step));
        }
        lines.forEach(line -> line.add(ReportPhrases.guard(step.guard())));
        return lines;
    }

    private static HtmlElement call(@Nullable FunctionRef function, TransformStep.Call call) {
        HtmlElement line = el("div");
        line.add(
                call.inputs().isEmpty()
                        ? muted(call.wholeView() ? "all fields" : "the bare item")
                        : fields(call.inputs()));
        if (function != null) {
            line.add(muted(SharedMarkup.ARROW), ReportPhrases.qualified(function));
        }
        return line.add(
                muted(call.dress() ? " dressed as " : SharedMarkup.ARROW),
                call.targets().isEmpty()
                        ? muted("a field per entry")
                        : SharedMarkup.codes(SourceToken.texts(call.targets())));
    }

    private static HtmlElement keys(TransformStep.OnKeys step) {
        String which = step.include() ? "the names " : step.names().isEmpty() ? "all names" : "all names but ";
        return el(
                "div",
                muted(which),
                fields(step.names()),
                muted(SharedMarkup.ARROW),
                ReportPhrases.qualified(step.function()));
    }

    private static HtmlElement fields(List<SourceToken> names) {
        return SharedMarkup.commas(names, TransformTable::field);
    }

    private static HtmlElement field(SourceToken name) {
        return el("code.field", name.text());
    }
}
