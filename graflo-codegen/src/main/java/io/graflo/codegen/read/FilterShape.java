package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.count;
import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.yaml.AmbiguousScalars;
import io.graflo.codegen.yaml.YamlNode;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Condition.Comparator;
import io.graflo.runtime.schema.Condition.Connective;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A filter in any of its spellings. */
final class FilterShape implements ValueSyntax<FilterDeclaration> {
    static final FilterShape ONE = new FilterShape();
    static final ValueSyntax<List<FilterDeclaration>> LIST = new ValueSyntaxes.Budgeted<>(ValueSyntaxes.listOf(ONE));

    /** Each spelling of each operator. */
    static final Map<String, Comparator> OPERATORS = operators();

    static final List<String> CONNECTIVES = List.of("and", "or", "not", "if_then");

    interface ComparisonKeys {
        BlockGrammar FORM = new BlockGrammar("filter")
                .accepting("kind", ValueSyntaxes.words("leaf"), "Says that this is a comparison.");
        BlockKey<SourceToken> FIELD =
                FORM.required("field", ValueSyntaxes.TEXT, "The property or column that is tested.");
        BlockKey<SourceToken> OPERATOR =
                FORM.optional("cmp_operator", ValueSyntaxes.TEXT, "==, !=, >, >=, <, <=, IN, IS_NULL or IS_NOT_NULL.");
        BlockKey<SourceToken> METHOD = FORM.optional(
                "foo/operator/unary_op", ValueSyntaxes.TEXT, "The operator as a method, such as __gt__ or startswith.");
        BlockKey<YamlNode> VALUE =
                FORM.optional("value", ValueSyntaxes.ANYTHING, "What the field is compared with; a list for IN.");
    }

    interface CombinationKeys {
        BlockGrammar FORM = new BlockGrammar("filter")
                .accepting("kind", ValueSyntaxes.words("composite"), "Says that this is a combination.");
        BlockKey<SourceToken> OPERATOR = FORM.required("operator", ValueSyntaxes.TEXT, "AND, OR, NOT or IF_THEN.");
        BlockKey<YamlNode> DEPS = FORM.required(
                "deps", new ValueSyntaxes.Unread("a list", YamlNode.Sequence.class), "The filters that are combined.");
    }

    private FilterShape() {}

    private static Map<String, Comparator> operators() {
        Map<String, Comparator> all = new LinkedHashMap<>();
        for (Comparator comparator : Comparator.values()) {
            List<String> spellings = switch (comparator) {
                case EQ -> List.of("==", "__eq__");
                case NE -> List.of("!=", "__ne__");
                case GT -> List.of(">", "__gt__");
                case GE -> List.of(">=", "__ge__");
                case LT -> List.of("<", "__lt__");
                case LE -> List.of("<=", "__le__");
                case IN, IS_NULL, IS_NOT_NULL -> List.of(comparator.name());
                case STARTS_WITH -> List.of("startswith");
                case ENDS_WITH -> List.of("endswith");
                case CONTAINS -> List.of("__contains__");
            };
            spellings.forEach(spelling -> all.put(spelling, comparator));
        }
        return Collections.unmodifiableMap(all);
    }

    @Override
    public String expected() {
        return "a filter, such as {field: age, cmp_operator: \">\", value: 17}";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return !(node instanceof YamlNode.Scalar);
    }

    @Override
    public @Nullable FilterDeclaration convert(YamlNode node, String subject, NodeReader reader) {
        return node instanceof YamlNode.Mapping map ? fromMap(map, reader) : fromList((YamlNode.Sequence) node, reader);
    }

    private @Nullable FilterDeclaration fromMap(YamlNode.Mapping map, NodeReader reader) {
        for (YamlNode.Entry entry : map.entries()) {
            if (isConnective(entry.name()) && !entry.value().isNull()) {
                for (YamlNode.Entry other : map.entries()) {
                    if (!other.name().equals(entry.name())) {
                        reader.report(new Diagnostic(
                                        DiagnosticCode.INVALID_FILTER,
                                        other.key().span(),
                                        "a filter with " + quote(entry.name()) + " cannot also have "
                                                + quote(other.name()))
                                .withNote(entry.key().span(), quote(entry.name()) + " is written here"));
                        return null;
                    }
                }
                return combination(NodeReader.token(entry.key()), entry.value(), reader);
            }
        }
        if (map.find("deps") != null
                || holds(map, "operator", FilterShape::isConnective)
                || holds(map, "kind", "composite"::equals)) {
            YamlBlock block = new YamlBlockReader(CombinationKeys.FORM, map, reader).read();
            return block.isSound()
                    ? combination(block.require(CombinationKeys.OPERATOR), block.require(CombinationKeys.DEPS), reader)
                    : null;
        }
        YamlBlock block = new YamlBlockReader(ComparisonKeys.FORM, map, reader).read();
        if (!block.isSound()) {
            return null;
        }
        SourceToken field = block.require(ComparisonKeys.FIELD);
        SourceToken operator =
                block.get(block.has(ComparisonKeys.OPERATOR) ? ComparisonKeys.OPERATOR : ComparisonKeys.METHOD);
        if (operator == null) {
            return invalid(
                    map.span(),
                    "the filter on " + quote(field.text())
                            + " needs an operator: 'cmp_operator', or a method under 'foo'",
                    null,
                    reader);
        }
        return comparison(field, operator, block.get(ComparisonKeys.VALUE), reader);
    }

    private static boolean holds(YamlNode.Mapping map, String key, Predicate<String> test) {
        YamlNode.Entry entry = map.find(key);
        return entry != null && entry.value() instanceof YamlNode.Scalar scalar && test.test(scalar.text());
    }

    private static boolean isConnective(String word) {
        return CONNECTIVES.contains(word.toLowerCase(Locale.ROOT));
    }

    private @Nullable FilterDeclaration fromList(YamlNode.Sequence list, NodeReader reader) {
        List<YamlNode> items = list.items();
        if (!items.isEmpty() && items.get(0) instanceof YamlNode.Scalar first) {
            if (items.size() == 2 && !OPERATORS.containsKey(first.text())) {
                return combination(NodeReader.token(first), items.get(1), reader);
            } else if (items.size() == 3 && !isConnective(first.text())) {
                SourceToken field = reader.read(ValueSyntaxes.TEXT, items.get(2), "the field of this filter");
                return field == null ? null : comparison(field, NodeReader.token(first), items.get(1), reader);
            }
        }
        return invalid(
                list.span(),
                "a filter written as a list is [operator, value, field] or [AND, [filters]]",
                null,
                reader);
    }

    private @Nullable FilterDeclaration combination(SourceToken word, YamlNode operands, NodeReader reader) {
        if (!isConnective(word.text())) {
            return invalid(
                    word.span(),
                    "filters are combined by the operator " + oneOf(CONNECTIVES) + ", not " + quote(word.text()),
                    null,
                    reader);
        }
        Connective connective = Connective.valueOf(word.text().toUpperCase(Locale.ROOT));
        int errors = reader.errors();
        List<FilterDeclaration> parts =
                reader.read(ValueSyntaxes.listOf(this), operands, quote(word.text()) + " of this filter");
        if (parts == null || reader.errors() > errors) {
            return null;
        }
        int exactly = connective == Connective.NOT ? 1 : connective == Connective.IF_THEN ? 2 : 0;
        if (exactly == 0 ? parts.isEmpty() : parts.size() != exactly) {
            String needed = exactly == 0 ? "at least 1 filter" : "exactly " + count(exactly, "filter");
            return invalid(
                    word.span(), quote(word.text()) + " takes " + needed + ", but has " + parts.size(), null, reader);
        }
        return new FilterDeclaration(
                new Condition.Combination(
                        connective,
                        parts.stream().map(FilterDeclaration::condition).toList()),
                parts.stream().flatMap(part -> part.tests().stream()).toList());
    }

    static @Nullable FilterDeclaration comparison(
            SourceToken field, SourceToken operator, @Nullable YamlNode operand, NodeReader reader) {
        String subject = "the filter on " + quote(field.text());
        Comparator comparator = OPERATORS.get(operator.text());
        if (comparator == null) {
            String hint = operator.text().equals("=")
                    ? "did you mean '=='?"
                    : MessageText.nearOrAll(operator.text(), OPERATORS.keySet(), "the operators are");
            return invalid(
                    operator.span(), subject + " has the unknown operator " + quote(operator.text()), hint, reader);
        }
        Object value = null;
        List<Diagnostic> ambiguities = new ArrayList<>();
        if (comparator != Comparator.IS_NULL && comparator != Comparator.IS_NOT_NULL) {
            List<YamlNode> items = operand instanceof YamlNode.Sequence list
                    ? list.items()
                    : Stream.ofNullable(operand).toList();
            List<Object> values = new ArrayList<>();
            for (YamlNode item : comparator == Comparator.IN
                    ? items
                    : items.stream().limit(1).toList()) {
                if (!(item instanceof YamlNode.Scalar scalar)) {
                    return invalid(
                            item.span(),
                            "'value' of " + subject + " must be text, a number or a boolean, or a list of them",
                            null,
                            reader);
                } else if (scalar.value() != null) {
                    values.add(scalar.value());
                    ambiguities.addAll(AmbiguousScalars.in(scalar));
                } else if (!scalar.text().isEmpty() && !scalar.text().equals("null")) {
                    // Null matches nothing, so whoever writes NULL or ~ among the values means text.
                    ambiguities.add(AmbiguousScalars.error(scalar));
                }
            }
            if (values.isEmpty() && !(comparator == Comparator.IN && operand instanceof YamlNode.Sequence)) {
                return invalid(
                        operator.span(),
                        subject + " needs a 'value' for " + quote(operator.text()),
                        "to test for null, use IS_NULL or IS_NOT_NULL",
                        reader);
            }
            value = comparator == Comparator.IN ? List.copyOf(values) : values.get(0);
        }
        Condition.Comparison comparison = new Condition.Comparison(field.text(), comparator, value);
        return new FilterDeclaration(
                comparison,
                List.of(new FilterDeclaration.Test(
                        comparison,
                        field,
                        operator,
                        operand == null ? operator.span() : operand.span(),
                        List.copyOf(ambiguities))));
    }

    private static @Nullable FilterDeclaration invalid(
            SourceSpan span, String message, @Nullable String hint, NodeReader reader) {
        reader.report(new Diagnostic(DiagnosticCode.INVALID_FILTER, span, message).withHint(hint));
        return null;
    }
}
