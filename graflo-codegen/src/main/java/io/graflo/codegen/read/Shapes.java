package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.Suggestions.didYouMean;
import static io.graflo.codegen.diagnostic.Wording.oneOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.yaml.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shapes that the grammar is made of. */
final class Shapes {
    static final Shape<Token> TEXT = new Simple<>("text", "string", String.class, Reader::token);
    static final Shape<Boolean> FLAG =
            new Simple<>("true or false", "boolean", Boolean.class, s -> Boolean.TRUE.equals(s.value()));
    static final Shape<Token> INTEGER = new Simple<>("a whole number", "integer", Long.class, Reader::token);
    static final Shape<Token> NUMBER = new Simple<>("a number", "number", Number.class, Reader::token);
    static final Shape<List<Token>> TEXTS = listOf(TEXT);
    static final Shape<List<Token>> NAMES = oneOrMany(TEXT);
    static final Shape<List<Named<Token>>> NAME_MAP = mapOf(TEXT);
    static final Shape<Node> ANYTHING = new Unread("any value", Node.class);
    static final Shape<Node> ANY_MAP = new Unread("a map", Node.Mapping.class);
    static final Shape<List<Named<Constant>>> CONSTANTS = new Budgeted<>(mapOf(new ConstantShape()));

    private Shapes() {}

    static Shape<Token> words(String... words) {
        return new Words(List.of(words));
    }

    static <T> Shape<List<T>> listOf(Shape<T> item) {
        return listOf(item, Limits.ENTRIES);
    }

    static <T> Shape<List<T>> listOf(Shape<T> item, int limit) {
        return new ListOf<>(item, limit);
    }

    static <T> Shape<List<Named<T>>> mapOf(Shape<T> value) {
        return new MapOf<>(value);
    }

    static <A, B> Shape<Either<A, B>> either(Shape<A> first, Shape<B> second) {
        return new Choice<>(first, second);
    }

    /** A list, or one item that stands for a list of it. */
    static <T> Shape<List<T>> oneOrMany(Shape<T> item) {
        return new Adapted<>(
                either(item, listOf(item)),
                (value, node) -> value.first() != null ? List.of(value.first()) : value.second());
    }

    /** A list that counts as not written when it is empty. */
    static <T> Shape<List<T>> unlessEmpty(Shape<List<T>> list) {
        return new Adapted<>(list, (value, node) -> value.isEmpty() ? null : value);
    }

    /** A block, or a bare value that stands for one of its keys. */
    static <T> Shape<Block> blockOrBare(Form form, Key<T> key) {
        return new Adapted<>(either(key.shape(), form), (value, node) -> {
            if (value.first() == null) {
                return value.second();
            }
            Block.Slot slot = new Block.Slot(new Token(key.name(), node.span()), node.span(), value.first(), true);
            return new Block(form, node.span(), Map.of(key, slot), Block.State.SHORTHAND);
        });
    }

    /** A scalar of one kind, which JSON Schema calls {@code jsonType}. */
    record Simple<T>(String expected, String jsonType, Class<?> kind, Function<Node.Scalar, T> reading)
            implements Shape<T> {
        @Override
        public boolean accepts(Node node) {
            return node instanceof Node.Scalar scalar && kind.isInstance(scalar.value());
        }

        @Override
        public T convert(Node node, String subject, Reader reader) {
            return reading.apply((Node.Scalar) node);
        }
    }

    /** A value whose content is not looked at. */
    record Unread(String expected, Class<? extends Node> kind) implements Shape<Node> {
        @Override
        public boolean accepts(Node node) {
            return kind.isInstance(node);
        }

        @Override
        public Node convert(Node node, String subject, Reader reader) {
            return node;
        }
    }

    record Words(List<String> words) implements Shape<Token> {
        @Override
        public String expected() {
            return oneOf(words);
        }

        @Override
        public boolean accepts(Node node) {
            return node instanceof Node.Scalar;
        }

        @Override
        public @Nullable Token convert(Node node, String subject, Reader reader) {
            Token word = Reader.token((Node.Scalar) node);
            if (words.contains(word.text())) {
                return word;
            }
            reader.report(new Diagnostic(
                            Code.INVALID_VALUE,
                            node.span(),
                            subject + " must be " + expected() + ", not " + quote(word.text()))
                    .withHint(didYouMean(word.text(), words)));
            return null;
        }
    }

    record ListOf<T>(Shape<T> item, int limit) implements Shape<List<T>> {
        @Override
        public String expected() {
            return "a list";
        }

        @Override
        public boolean accepts(Node node) {
            return node instanceof Node.Sequence;
        }

        @Override
        public boolean claims(Node node) {
            return node instanceof Node.Sequence list
                    && list.items().stream().limit(1).allMatch(item::accepts);
        }

        @Override
        public @Nullable List<T> convert(Node node, String subject, Reader reader) {
            List<Node> nodes = ((Node.Sequence) node).items();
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

    record MapOf<T>(Shape<T> value) implements Shape<List<Named<T>>> {
        @Override
        public String expected() {
            return "a map";
        }

        @Override
        public boolean accepts(Node node) {
            return node instanceof Node.Mapping;
        }

        @Override
        public @Nullable List<Named<T>> convert(Node node, String subject, Reader reader) {
            List<Node.Entry> entries = ((Node.Mapping) node).entries();
            if (!reader.fits(entries.size(), Limits.ENTRIES, node, subject, "entries")) {
                return null;
            }
            List<Named<T>> read = new ArrayList<>();
            for (Node.Entry entry : entries) {
                Token name = reader.read(TEXT, entry.key(), "a key in " + subject);
                T one = reader.read(value, entry.value(), quote(entry.name()) + " in " + subject);
                if (entry.repeated()) {
                    reader.countError();
                } else if (name != null && one != null) {
                    read.add(new Named<>(name, one));
                }
            }
            return List.copyOf(read);
        }
    }

    record Choice<A, B>(Shape<A> first, Shape<B> second) implements Shape<Either<A, B>> {
        @Override
        public String expected() {
            return first.expected().equals(second.expected())
                    ? first.expected()
                    : first.expected() + " or " + second.expected();
        }

        @Override
        public boolean accepts(Node node) {
            return first.accepts(node) || second.accepts(node);
        }

        @Override
        public @Nullable Either<A, B> convert(Node node, String subject, Reader reader) {
            if (first.claims(node) || !second.accepts(node)) {
                A value = first.convert(node, subject, reader);
                return value == null ? null : new Either<>(value, null);
            }
            B value = second.convert(node, subject, reader);
            return value == null ? null : new Either<>(null, value);
        }

        @Override
        public @Nullable Either<A, B> unreadable(Node node) {
            B value = second.unreadable(node);
            return value == null ? null : new Either<>(null, value);
        }
    }

    /** A shape that is written like another. */
    interface Wrapper<T> extends Shape<T> {
        Shape<?> inner();

        @Override
        default String expected() {
            return inner().expected();
        }

        @Override
        default boolean accepts(Node node) {
            return inner().accepts(node);
        }

        @Override
        default boolean claims(Node node) {
            return inner().claims(node);
        }
    }

    record Adapted<S, T>(Shape<S> inner, BiFunction<S, Node, @Nullable T> adapter) implements Wrapper<T> {
        @Override
        public @Nullable T convert(Node node, String subject, Reader reader) {
            S value = inner.convert(node, subject, reader);
            return value == null ? null : adapter.apply(value, node);
        }

        @Override
        public @Nullable T unreadable(Node node) {
            S value = inner.unreadable(node);
            return value == null ? null : adapter.apply(value, node);
        }
    }

    /** A value that generated code builds in one method. */
    record Budgeted<T>(Shape<T> inner) implements Wrapper<T> {
        @Override
        public @Nullable T convert(Node node, String subject, Reader reader) {
            return reader.fits(size(node) - 1, Limits.CONSTANTS, node, subject, "keys and values")
                    ? inner.convert(node, subject, reader)
                    : null;
        }

        private static long size(Node node) {
            if (node instanceof Node.Sequence list) {
                return 1 + list.items().stream().mapToLong(Budgeted::size).sum();
            }
            return node instanceof Node.Mapping map
                    ? 1
                            + map.entries().stream()
                                    .mapToLong(entry -> 1 + size(entry.value()))
                                    .sum()
                    : 1;
        }
    }
}
