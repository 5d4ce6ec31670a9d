package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlanInstruction;
import io.graflo.codegen.plan.PlannedValue;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows the values of a resource's plan back to the fields of the record. */
final class PropertyLineage {
    /** Values share their inputs, so a trace could double with each step. It ends after this many. */
    private static final int MAX_VALUES = 60;

    private final Map<PlannedValue, PlanAction> producers = new HashMap<>();
    private final Map<PlannedValue, PlannedValue> outers = new HashMap<>();
    private final Map<PlannedValue, LevelNode> items = new HashMap<>();
    private final IdentityHashMap<TransformStep.Call, PlannedValue> results = new IdentityHashMap<>();

    PropertyLineage(LevelPlan top) {
        index(top);
    }

    /** The places that a value can come from, in the order in which they are tried. None if it is always missing. */
    List<Origin> of(PlannedValue value) {
        return new Trace().origins(value);
    }

    /** The same for the result of a call. */
    List<Origin> of(TransformStep.Call call) {
        return of(Objects.requireNonNull(results.get(call)));
    }

    /** The fields of a view that steps wrote or removed by name, since the last step that could write any name. */
    Map<String, List<Origin>> written(PlannedValue view) {
        Deque<PlannedValue> overlays = new ArrayDeque<>();
        for (PlannedValue layer = view; isLayer(layer); layer = layer.operands().get(0)) {
            overlays.addFirst(layer);
        }
        Map<String, List<Origin>> fields = new LinkedHashMap<>();
        for (PlannedValue overlay : overlays) {
            for (int i = 0; i < overlay.texts().size(); i++) {
                fields.put(overlay.texts().get(i), of(overlay.operands().get(i + 1)));
            }
        }
        return fields;
    }

    /** Where the other fields of that view come from. */
    HtmlElement rest(PlannedValue view) {
        return new Trace().all(beneath(view));
    }

    /** The origins as one phrase. */
    static HtmlElement either(List<Origin> origins) {
        if (origins.isEmpty()) {
            return muted("nothing");
        }
        HtmlElement all = el("span", origins.get(0).phrase());
        for (Origin other : origins.subList(1, origins.size())) {
            all.add(" ", el(other.field() == null ? "span.else" : "span.else.faint", muted("else "), other.phrase()));
        }
        return all;
    }

    /** The same within a longer phrase, where it needs brackets unless it is a plain field. */
    static HtmlElement grouped(List<Origin> origins) {
        return origins.size() == 1 && origins.get(0).field() != null
                ? either(origins)
                : el("span", "(", either(origins), ")");
    }

    private void index(LevelPlan level) {
        items.put(level.item(), level.node());
        level.outers().forEach((outer, inner) -> outers.put(inner, outer));
        for (PlanInstruction instruction : level.instructions()) {
            if (instruction instanceof PlanAction.Call call) {
                producers.put(call.result(), call);
                results.put(call.call(), call.result());
            } else if (instruction instanceof PlanAction.ConvertField conversion) {
                producers.put(conversion.result(), conversion);
            } else if (instruction instanceof PlanAction.RenameKeys keys) {
                producers.put(keys.result(), keys);
            }
        }
        level.children().forEach(this::index);
    }

    /** Whether the value is another view, but for the fields that its texts name. */
    private static boolean isLayer(PlannedValue view) {
        return switch (view.op()) {
            case OVERLAY, WITH_COMPUTED, WITHOUT_TRIVIAL, VIEW_OR_BARE, FIELDS -> true;
            default -> false;
        };
    }

    private static PlannedValue beneath(PlannedValue view) {
        PlannedValue base = view;
        while (isLayer(base)) {
            base = base.operands().get(0);
        }
        return base;
    }

    /**
     * One place that a value can come from.
     *
     * @param field the record's field, if the value is that field as it arrived or as {@code types} converted it
     */
    record Origin(HtmlElement phrase, @Nullable String field) {
        static Origin of(@Nullable Object... phrase) {
            return new Origin(el("span", phrase), null);
        }

        Origin with(@Nullable Object... more) {
            return new Origin(el("span", phrase, Arrays.asList(more)), field);
        }
    }

    /** One walk back from a value. */
    private final class Trace {
        private int left = MAX_VALUES;

        List<Origin> origins(PlannedValue value) {
            if (value != PlannedValue.MISSING && left-- <= 0) {
                return List.of(Origin.of(muted("earlier steps")));
            }
            List<PlannedValue> operands = value.operands();
            return switch (value.op()) {
                case MISSING -> List.of();
                case TEXT, DRESS_KEY ->
                    List.of(Origin.of(ReportPhrases.literal(value.texts().get(0))));
                case READ -> read(operands.get(0), value.texts().get(0));
                case UNLESS_TRIVIAL, UNLESS_NULL -> origins(operands.get(0));
                case OR_BARE, OR_SCALAR -> orBare(origins(operands.get(0)));
                case LITERAL -> List.of(Origin.of(ReportPhrases.literal(value.literal())));
                case OUTER -> origins(Objects.requireNonNull(outers.get(value)));
                case ENTRY ->
                    each(
                            origins(operands.get(0)),
                            el("code.field", "." + value.texts().get(0)));
                case ELEMENT ->
                    each(
                            origins(operands.get(0)),
                            el("code.field", "[" + value.texts().get(0) + "]"));
                case OR_ELSE -> orElse(operands.get(0), operands.get(1));
                case PART ->
                    each(
                            origins(operands.get(0)),
                            muted(" part ", Integer.parseInt(value.texts().get(0)) + 1));
                case CHOICE -> choice(operands.get(0), operands.get(1), operands.get(2));
                case RESULT -> result(value);
                default -> List.of(Origin.of(all(value)));
            };
        }

        /** A field that has a path's very name needs no mention beside the path. */
        private List<Origin> orElse(PlannedValue field, PlannedValue other) {
            boolean path = field.op() == PlannedValue.Op.READ
                    && FieldPath.of(field.texts().get(0)) != null;
            return path ? origins(other) : concat(origins(field), origins(other));
        }

        private List<Origin> orBare(List<Origin> field) {
            if (field.isEmpty()) {
                return List.of(Origin.of(muted("the bare item")));
            }
            HtmlElement note = el("abbr", " or bare item").with("title", "the item itself, if it is not a map");
            return field.stream()
                    .map(origin -> origin.field() == null ? origin : origin.with(note))
                    .toList();
        }

        private List<Origin> choice(PlannedValue condition, PlannedValue then, PlannedValue otherwise) {
            if (condition.op() == PlannedValue.Op.IS_ONE_OF) {
                boolean removes = then == PlannedValue.MISSING;
                List<Origin> guarded = origins(removes ? otherwise : then);
                HtmlElement field = grouped(origins(condition.operands().get(0)));
                return each(guarded, ReportPhrases.guard(removes ? "unless" : "when", field, condition.texts()));
            }
            List<Origin> first = origins(then);
            return isInPlace(then, otherwise) ? first : concat(first, origins(otherwise));
        }

        /** Whether a call replaces its only input. What is left if it is skipped then needs no second mention. */
        private boolean isInPlace(PlannedValue result, PlannedValue old) {
            if (!(producers.get(result) instanceof PlanAction.Call call)
                    || call.arguments().size() != 1) {
                return false;
            }
            PlannedValue argument = call.arguments().get(0);
            boolean wrapped = argument.op() == PlannedValue.Op.OR_BARE || argument.op() == PlannedValue.Op.UNLESS_NULL;
            return (wrapped ? argument.operands().get(0) : argument) == old;
        }

        private List<Origin> result(PlannedValue value) {
            PlanAction producer = producers.get(value);
            if (producer instanceof PlanAction.ConvertField conversion) {
                return each(origins(conversion.field()), muted(" as ", ReportPhrases.typeName(conversion.type())));
            }
            if (!(producer instanceof PlanAction.Call call)) {
                return List.of(Origin.of(all(value)));
            }
            List<List<Origin>> inputs =
                    call.arguments().stream().map(this::origins).toList();
            HtmlElement phrase = inputs.size() == 1 && inputs.get(0).size() == 1
                    ? el("span", inputs.get(0).get(0).phrase())
                    : el("span.inputs", "(", SharedMarkup.commas(inputs, PropertyLineage::either), ")");
            FunctionRef function = call.step().function();
            if (function != null) {
                phrase.add(muted(SharedMarkup.ARROW), ReportPhrases.function(function));
            }
            phrase.add(ReportPhrases.guard(call.step().guard()));
            boolean converts = call.step().place().number() == 0;
            return List.of(new Origin(phrase, converts ? call.site().inputs().get(0) : null));
        }

        private List<Origin> read(PlannedValue view, String name) {
            PlannedValue base = view;
            for (; isLayer(base); base = base.operands().get(0)) {
                int position = base.texts().indexOf(name);
                if (position >= 0) {
                    return origins(base.operands().get(position + 1));
                }
            }
            LevelNode level = items.get(base);
            if (level != null) {
                HtmlElement path = level.parent() == null ? null : el("span", level.location() + ".");
                return List.of(new Origin(el("code.field", path, name), name));
            } else if (left-- <= 0) {
                return origins(base);
            } else if (producers.get(base) instanceof PlanAction.RenameKeys keys) {
                return renamed(keys, name);
            }
            List<Origin> entry = each(origins(base.operands().get(1)), muted(" entry "), SharedMarkup.code(name));
            return concat(entry, read(base.operands().get(0), name));
        }

        /** The build runs no function, so it cannot tell which name a key transform turns into this one. */
        private List<Origin> renamed(PlanAction.RenameKeys keys, String name) {
            TransformStep.OnKeys step = keys.step();
            HtmlElement naming = el("span", naming(step), muted(" to "), SharedMarkup.code(name));
            boolean listed =
                    step.names().stream().anyMatch(token -> token.text().equals(name));
            if (!step.include() && listed) {
                return read(keys.view(), name);
            }
            HtmlElement candidates = step.include()
                    ? SharedMarkup.commas(step.names().stream()
                            .limit(MAX_VALUES)
                            .map(token -> grouped(read(keys.view(), token.text())))
                            .toList())
                    : all(keys.view());
            List<Origin> renamed = List.of(Origin.of(muted("one of "), candidates, naming));
            return step.guard() == null && (listed || !step.include())
                    ? renamed
                    : concat(renamed, read(keys.view(), name));
        }

        /** A whole view. */
        HtmlElement all(PlannedValue view) {
            PlannedValue base = beneath(view);
            LevelNode level = items.get(base);
            HtmlElement all;
            if (level != null) {
                all = el("span", muted("the fields of the ", ReportPhrases.visit(level)));
            } else if (left-- <= 0) {
                all = el("span", muted("earlier steps"));
            } else if (producers.get(base) instanceof PlanAction.RenameKeys keys) {
                all = el("span", all(keys.view()), naming(keys.step()));
            } else {
                HtmlElement entries = grouped(origins(base.operands().get(1)));
                all = el("span", all(base.operands().get(0)), muted(" and the entries of "), entries);
            }
            return view.texts().isEmpty() && view.op() != PlannedValue.Op.WITH_COMPUTED
                    ? all
                    : all.add(muted(" as earlier steps left them"));
        }

        private HtmlElement naming(TransformStep.OnKeys step) {
            return el(
                    "span",
                    muted(", renamed by "),
                    ReportPhrases.function(step.function()),
                    ReportPhrases.guard(step.guard()));
        }
    }

    private static List<Origin> each(List<Origin> origins, Object... suffix) {
        return origins.stream().map(origin -> origin.with(suffix)).toList();
    }

    private static List<Origin> concat(List<Origin> first, List<Origin> then) {
        return Stream.concat(first.stream(), then.stream()).toList();
    }
}
