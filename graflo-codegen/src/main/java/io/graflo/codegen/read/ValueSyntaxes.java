package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.yaml.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shapes that the grammar is made of. */
final class ValueSyntaxes {
    static final ValueSyntax<SourceToken> TEXT = new Simple<>("text", "string", String.class, NodeReader::token);
    static final ValueSyntax<Boolean> FLAG =
            new Simple<>("true or false", "boolean", Boolean.class, s -> Boolean.TRUE.equals(s.value()));
    static final ValueSyntax<SourceToken> INTEGER =
            new Simple<>("a whole number", "integer", Long.class, NodeReader::token);
    static final ValueSyntax<SourceToken> NUMBER = new Simple<>("a number", "number", Number.class, NodeReader::token);
    static final ValueSyntax<List<SourceToken>> TEXTS = listOf(TEXT);
    static final ValueSyntax<List<SourceToken>> NAMES = oneOrMany(TEXT);
    static final ValueSyntax<List<NamedEntry<SourceToken>>> NAME_MAP = mapOf(TEXT);
    static final ValueSyntax<YamlNode> ANYTHING = new Unread("any value", YamlNode.class);
    static final ValueSyntax<YamlNode> ANY_MAP = new Unread("a map", YamlNode.Mapping.class);
    static final ValueSyntax<List<NamedEntry<YamlConstant>>> CONSTANTS = new Budgeted<>(mapOf(new ConstantShape()));

    private ValueSyntaxes() {}

    static ValueSyntax<SourceToken> words(String... words) {
        return new Words(List.of(words));
    }

    static ValueSyntax<Number> numberIn(Number min, Number max) {
        return new InRange(NUMBER, min, max);
    }

    static ValueSyntax<Number> wholeNumberIn(int min, int max) {
        return new InRange(INTEGER, min, max);
    }

    static <T> ValueSyntax<List<T>> listOf(ValueSyntax<T> item) {
        return listOf(item, ManifestLimits.ENTRIES);
    }

    static <T> ValueSyntax<List<T>> listOf(ValueSyntax<T> item, int limit) {
        return new ListOf<>(item, limit);
    }

    static <T> ValueSyntax<List<NamedEntry<T>>> mapOf(ValueSyntax<T> value) {
        return new MapOf<>(value);
    }

    static <A, B> ValueSyntax<Either<A, B>> either(ValueSyntax<A> first, ValueSyntax<B> second) {
        return new Choice<>(first, second);
    }

    /** Either shape, where both are read alike. */
    static <T> ValueSyntax<T> anyOf(ValueSyntax<T> first, ValueSyntax<T> second) {
        return new Adapted<>(
                either(first, second), (value, node) -> value.first() != null ? value.first() : value.second());
    }

    /** A list, or one item that stands for a list of it. */
    static <T> ValueSyntax<List<T>> oneOrMany(ValueSyntax<T> item) {
        return new Adapted<>(
                either(item, listOf(item)),
                (value, node) -> value.first() != null ? List.of(value.first()) : value.second());
    }

    /** A list that counts as not written when it is empty. */
    static <T> ValueSyntax<List<T>> unlessEmpty(ValueSyntax<List<T>> list) {
        return new Adapted<>(list, (value, node) -> value.isEmpty() ? null : value);
    }

    /** A block, or a bare value that stands for one of its keys. */
    static <T> ValueSyntax<YamlBlock> blockOrBare(BlockGrammar form, BlockKey<T> key) {
        return new Adapted<>(either(key.shape, form), (value, node) -> {
            if (value.first() == null) {
                return value.second();
            }
            YamlBlock.Slot slot =
                    new YamlBlock.Slot(new SourceToken(key.name(), node.span()), node.span(), value.first(), true);
            return new YamlBlock(form, node.span(), Map.of(key, slot), YamlBlock.State.SHORTHAND);
        });
    }

    /** A scalar of one kind, which JSON Schema calls {@code jsonType}. */
    record Simple<T>(String expected, String jsonType, Class<?> kind, Function<YamlNode.Scalar, T> reading)
            implements ValueSyntax<T> {
        @Override
        public boolean accepts(YamlNode node) {
            return node instanceof YamlNode.Scalar scalar && kind.isInstance(scalar.value());
        }

        @Override
        public T convert(YamlNode node, String subject, NodeReader reader) {
            return reading.apply((YamlNode.Scalar) node);
        }
    }

    /** A value whose content is not looked at. */
    record Unread(String expected, Class<? extends YamlNode> kind) implements ValueSyntax<YamlNode> {
        @Override
        public boolean accepts(YamlNode node) {
            return kind.isInstance(node);
        }

        @Override
        public YamlNode convert(YamlNode node, String subject, NodeReader reader) {
            return node;
        }
    }

    record Words(List<String> words) implements ValueSyntax<SourceToken> {
        @Override
        public String expected() {
            return oneOf(words);
        }

        @Override
        public boolean accepts(YamlNode node) {
            return node instanceof YamlNode.Scalar;
        }

        @Override
        public @Nullable SourceToken convert(YamlNode node, String subject, NodeReader reader) {
            SourceToken word = NodeReader.token((YamlNode.Scalar) node);
            if (words.contains(word.text())) {
                return word;
            }
            reader.report(new Diagnostic(
                            DiagnosticCode.INVALID_VALUE,
                            node.span(),
                            subject + " must be " + expected() + ", not " + quote(word.text()))
                    .withHint(didYouMean(word.text(), words)));
            return null;
        }
    }

    record ListOf<T>(ValueSyntax<T> item, int limit) implements ValueSyntax<List<T>> {
        @Override
        public String expected() {
            return "a list";
        }

        @Override
        public boolean accepts(YamlNode node) {
            return node instanceof YamlNode.Sequence;
        }

        @Override
        public boolean claims(YamlNode node) {
            return node instanceof YamlNode.Sequence list
                    && list.items().stream().limit(1).allMatch(item::accepts);
        }

        @Override
        public @Nullable List<T> convert(YamlNode node, String subject, NodeReader reader) {
            List<YamlNode> nodes = ((YamlNode.Sequence) node).items();
            if (!reader.fits(nodes.size(), limit, node, subject, "entries")) {
                return null;
            }
            String each = "an entry in " + subject;
            return nodes.stream()
                    .map(one -> reader.read(item, one, each))
                    .filter(Objects::nonNull)
                    .toList();
        }
    }

    record MapOf<T>(ValueSyntax<T> value) implements ValueSyntax<List<NamedEntry<T>>> {
        @Override
        public String expected() {
            return "a map";
        }

        @Override
        public boolean accepts(YamlNode node) {
            return node instanceof YamlNode.Mapping;
        }

        @Override
        public @Nullable List<NamedEntry<T>> convert(YamlNode node, String subject, NodeReader reader) {
            List<YamlNode.Entry> entries = ((YamlNode.Mapping) node).entries();
            if (!reader.fits(entries.size(), ManifestLimits.ENTRIES, node, subject, "entries")) {
                return null;
            }
            List<NamedEntry<T>> read = new ArrayList<>();
            for (YamlNode.Entry entry : entries) {
                SourceToken name = reader.read(TEXT, entry.key(), "a key in " + subject);
                T one = reader.read(value, entry.value(), quote(entry.name()) + " in " + subject);
                if (entry.repeated()) {
                    reader.countError();
                } else if (name != null && one != null) {
                    read.add(new NamedEntry<>(name, one));
                }
            }
            return List.copyOf(read);
        }
    }

    record Choice<A, B>(ValueSyntax<A> first, ValueSyntax<B> second) implements ValueSyntax<Either<A, B>> {
        @Override
        public String expected() {
            return first.expected().equals(second.expected())
                    ? first.expected()
                    : first.expected() + " or " + second.expected();
        }

        @Override
        public boolean accepts(YamlNode node) {
            return first.accepts(node) || second.accepts(node);
        }

        @Override
        public @Nullable Either<A, B> convert(YamlNode node, String subject, NodeReader reader) {
            if (first.claims(node) || !second.accepts(node)) {
                A value = first.convert(node, subject, reader);
                return value == null ? null : new Either<>(value, null);
            }
            B value = second.convert(node, subject, reader);
            return value == null ? null : new Either<>(null, value);
        }

        @Override
        public @Nullable Either<A, B> unreadable(YamlNode node) {
            B value = second.unreadable(node);
            return value == null ? null : new Either<>(null, value);
        }
    }

    /** A shape that is written like another. */
    interface Wrapper<T> extends ValueSyntax<T> {
        ValueSyntax<?> inner();

        @Override
        default String expected() {
            return inner().expected();
        }

        @Override
        default boolean accepts(YamlNode node) {
            return inner().accepts(node);
        }

        @Override
        default boolean claims(YamlNode node) {
            return inner().claims(node);
        }
    }

    record Adapted<S, T>(ValueSyntax<S> inner, BiFunction<S, YamlNode, @Nullable T> adapter) implements Wrapper<T> {
        @Override
        public @Nullable T convert(YamlNode node, String subject, NodeReader reader) {
            S value = inner.convert(node, subject, reader);
            return value == null ? null : adapter.apply(value, node);
        }

        @Override
        public @Nullable T unreadable(YamlNode node) {
            S value = inner.unreadable(node);
            return value == null ? null : adapter.apply(value, node);
        }
    }

    record InRange(ValueSyntax<?> inner, Number min, Number max) implements Wrapper<Number> {
        @Override
        public @Nullable Number convert(YamlNode node, String subject, NodeReader reader) {
            YamlNode.Scalar scalar = (YamlNode.Scalar) node;
            if (scalar.value() instanceof Number number
                    && number.doubleValue() >= min.doubleValue()
                    && number.doubleValue() <= max.doubleValue()) {
                return number;
            }
            reader.report(new Diagnostic(
                    DiagnosticCode.INVALID_VALUE,
                    node.span(),
                    subject + " must be from " + min + " to " + max + ", not " + quote(scalar.text())));
            return null;
        }
    }

    /** A value that generated code builds in one method. */
    record Budgeted<T>(ValueSyntax<T> inner) implements Wrapper<T> {
        @Override
        public @Nullable T convert(YamlNode node, String subject, NodeReader reader) {
            return reader.fits(size(node) - 1, ManifestLimits.CONSTANTS, node, subject, "keys and values")
                    ? inner.convert(node, subject, reader)
                    : null;
        }

        private static long size(YamlNode node) {
            if (node instanceof YamlNode.Sequence list) {
                return 1 + list.items().stream().mapToLong(Budgeted::size).sum();
            }
            return node instanceof YamlNode.Mapping map
                    ? 1
                            + map.entries().stream()
                                    .mapToLong(entry -> 1 + size(entry.value()))
                                    .sum()
                    : 1;
        }
    }
}
