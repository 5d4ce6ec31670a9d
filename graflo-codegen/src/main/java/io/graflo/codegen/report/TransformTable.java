package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;
import static io.graflo.codegen.report.Parts.code;
import static io.graflo.codegen.report.Parts.muted;

import io.graflo.codegen.diagnostic.Wording;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists transform steps as they are written. */
final class TransformTable {
    private TransformTable() {}

    /** The steps of all levels, folded away; null if there are none. */
    static @Nullable Element of(LinkedResource resource) {
        List<Element> rows = new ArrayList<>();
        resource.model().types().forEach(step -> rows.add(Parts.row(muted("types"), describe(step))));
        for (LevelNode level : resource.top().inRunOrder()) {
            Element where = level.parent() == null ? null : el("span", muted(" in "), code(level.location()));
            level.steps()
                    .transforms()
                    .forEach(step ->
                            rows.add(Parts.row(el("span", Phrases.place(step.place()), where), describe(step))));
        }
        return rows.isEmpty()
                ? null
                : el(
                        "details",
                        el("summary", Wording.count(rows.size(), "transform"), " in running order"),
                        Parts.table("lineage", rows, "Step", "Does"));
    }

    /** One line per move or call. */
    static List<Element> describe(Transform step) {
        List<Element> lines;
        if (step instanceof Transform.Rename rename) {
            lines = rename.moves().stream()
                    .map(move -> el(
                            "div",
                            field(move.from()),
                            muted(" renamed to "),
                            code(move.to().text())))
                    .toList();
        } else if (step instanceof Transform.SetFields set) {
            lines = set.assignments().stream()
                    .map(entry ->
                            el("div", code(entry.field().text()), muted(" set to "), Phrases.literal(entry.value())))
                    .toList();
        } else if (step instanceof Transform.OnValues values) {
            lines = values.calls().stream()
                    .map(call -> call(values.function(), call))
                    .toList();
        } else {
            lines = List.of(keys((Transform.OnKeys) step));
        }
        lines.forEach(line -> line.add(Phrases.guard(step.guard())));
        return lines;
    }

    private static Element call(@Nullable FunctionRef function, Transform.Call call) {
        Element line = el("div");
        line.add(
                call.inputs().isEmpty()
                        ? muted(call.wholeView() ? "all fields" : "the bare item")
                        : fields(call.inputs()));
        if (function != null) {
            line.add(muted(Parts.ARROW), Phrases.qualified(function));
        }
        return line.add(
                muted(call.dress() ? " dressed as " : Parts.ARROW),
                call.targets().isEmpty()
                        ? muted("a field per entry")
                        : Parts.codes(call.targets().stream().map(Token::text).toList()));
    }

    private static Element keys(Transform.OnKeys step) {
        String which = step.include() ? "the names " : step.names().isEmpty() ? "all names" : "all names but ";
        return el("div", muted(which), fields(step.names()), muted(Parts.ARROW), Phrases.qualified(step.function()));
    }

    private static Element fields(List<Token> names) {
        return Parts.commas(names.stream().map(TransformTable::field).toList());
    }

    private static Element field(Token name) {
        return el("code.field", name.text());
    }
}
