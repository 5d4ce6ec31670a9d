package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How the page words the small parts of a manifest. */
final class ReportPhrases {
    private ReportPhrases() {}

    /** Empty for a property without a type. */
    static String typeName(Property property) {
        if (property.itemType() != null) {
            return "LIST of " + property.itemType();
        }
        return property.type() == PropertyType.ANY ? "" : property.type().name();
    }

    /** A constant's name as plain words. */
    static String words(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    static String relation(EdgeKind kind) {
        return Objects.requireNonNullElse(
                kind.declaration().relation(), kind.carriesRelation() ? "(any relation)" : "(no relation)");
    }

    /** An edge type by its ends and relation, each a link. */
    static HtmlElement edge(EdgeKind kind) {
        EdgeType edge = kind.declaration();
        if (edge.source() == null || edge.target() == null) {
            return LinkTarget.link(kind, "undeclared edges of routers");
        }
        return el(
                "span",
                LinkTarget.VERTEX.link(edge.source()),
                muted(" \u2014 "),
                LinkTarget.link(kind, relation(kind)),
                muted(edge.undirected() ? " \u2014 " : SharedMarkup.ARROW),
                LinkTarget.VERTEX.link(edge.target()));
    }

    static HtmlElement literal(@Nullable Object value) {
        return el("code.literal", MessageText.shorten(spell(value)));
    }

    static HtmlElement literals(Collection<String> values) {
        return SharedMarkup.commas(values, ReportPhrases::literal);
    }

    static HtmlElement condition(Condition condition) {
        if (condition instanceof Condition.Comparison test) {
            return el("span", code(test.field()), " " + operator(test.comparator()), operand(test));
        }
        Condition.Combination all = (Condition.Combination) condition;
        List<HtmlElement> operands = all.operands().stream()
                .map(inner -> inner instanceof Condition.Comparison
                        ? condition(inner)
                        : el("span", "(", condition(inner), ")"))
                .toList();
        return switch (all.connective()) {
            case AND -> el("span", HtmlElement.joined(" and ", operands));
            case OR -> el("span", HtmlElement.joined(" or ", operands));
            case NOT -> el("span", "not ", operands);
            case IF_THEN -> el("span", "if ", HtmlElement.joined(" then ", operands));
        };
    }

    /** The id that a vertex gets if its record has none. */
    static HtmlElement generated(Identity identity) {
        if (identity.mode() == Identity.Mode.FUNNEL) {
            List<HtmlElement> branches =
                    identity.branches().stream().map(ReportPhrases::branch).toList();
            return el("span", "the hash of the first that applies: ", HtmlElement.joined("; ", branches));
        }
        return identity.mode() == Identity.Mode.HASH
                ? el(
                        "span",
                        "the hash of ",
                        SharedMarkup.codes(identity.branches().get(0).fields()))
                : el("span", "a random UUID");
    }

    /** Where a step is written. */
    static HtmlElement place(StepLocation place) {
        return muted(place.number() == 0 ? "implied" : "line " + place.span().line());
    }

    /** What one visit of a level sees, such as "item of lines". */
    static HtmlElement visit(LevelNode level) {
        LevelNode parent = level.parent();
        if (parent == null) {
            return el("span", "record");
        } else if (level.anyKey()) {
            return el(
                    "span", "value under a key of ", parent.parent() == null ? "the record" : code(parent.location()));
        }
        return el("span", "item of ", code(level.location()));
    }

    static HtmlElement function(FunctionRef function) {
        String params = function.params().stream()
                .map(param -> param.name().text() + ": " + MessageText.shorten(spell(param.value())))
                .collect(Collectors.joining(", "));
        return el("code.function", function.foo().text(), params.isEmpty() ? null : el("span", "(" + params + ")"))
                .with("title", function.module().text() + "." + function.foo().text());
    }

    /** A function with its module in sight. */
    static HtmlElement qualified(FunctionRef function) {
        return el(
                "span", function(function), muted(" of ", code(function.module().text())));
    }

    static @Nullable HtmlElement guard(TransformStep.@Nullable Guard guard) {
        return guard == null ? null : guard("when", code(guard.field().text()), guard.values());
    }

    static HtmlElement guard(String word, HtmlElement field, List<String> values) {
        return el("span.guard", " " + word + " ", field, values.size() == 1 ? " is " : " is one of ", literals(values));
    }

    private static HtmlElement branch(Identity.Branch branch) {
        boolean plain = branch.whenAllPresent().equals(branch.fields());
        return el(
                "span",
                SharedMarkup.codes(branch.fields()),
                plain ? null : List.of(" if it has ", SharedMarkup.codes(branch.whenAllPresent())),
                muted(" (" + branch.id() + ")"));
    }

    private static List<Object> operand(Condition.Comparison test) {
        return test.comparator() == Condition.Comparator.IS_NULL
                        || test.comparator() == Condition.Comparator.IS_NOT_NULL
                ? List.of()
                : List.of(" ", literal(test.value()));
    }

    private static String operator(Condition.Comparator comparator) {
        return switch (comparator) {
            case EQ -> "=";
            case NE -> "\u2260";
            case GT -> ">";
            case GE -> "\u2265";
            case LT -> "<";
            case LE -> "\u2264";
            case IN, IS_NULL, IS_NOT_NULL, STARTS_WITH, ENDS_WITH, CONTAINS -> words(comparator);
        };
    }

    private static String spell(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + text.replace("\n", "\\n").replace("\t", "\\t") + '"';
        } else if (value instanceof List<?> list) {
            return list.stream().map(ReportPhrases::spell).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + spell(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        // The JDK's own digits for a double differ between its versions.
        return String.valueOf(value instanceof Double ? Convert.toText(value) : value);
    }
}
