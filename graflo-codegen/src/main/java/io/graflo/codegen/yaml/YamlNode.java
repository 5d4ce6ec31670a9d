package io.graflo.codegen.yaml;

import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A YAML value. */
public sealed interface YamlNode {
    /** Where it is written; for a list or map of several lines, where it starts. */
    SourceSpan span();

    /** The same value, written at another place. */
    YamlNode at(SourceSpan other);

    /** Whether it is null, or nothing is written. */
    default boolean isNull() {
        return this instanceof Scalar scalar && scalar.value() == null;
    }

    /** The value on one line, as YAML's flow style has it but without quotes. */
    default String flowText() {
        if (this instanceof Sequence list) {
            return list.items().stream().map(YamlNode::flowText).collect(Collectors.joining(", ", "[", "]"));
        } else if (this instanceof Mapping map) {
            return map.entries().stream()
                    .filter(entry -> !entry.value().isNull())
                    .map(entry -> entry.name() + ": " + entry.value().flowText())
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return ((Scalar) this).text();
    }

    /**
     * A single value.
     *
     * @param text as written, less quotes and escapes
     * @param value null, or a {@code Boolean}, {@code Long}, {@code BigInteger}, {@code Double} or {@code String}
     */
    record Scalar(SourceSpan span, String text, @Nullable Object value) implements YamlNode {
        @Override
        public Scalar at(SourceSpan other) {
            return new Scalar(other, text, value);
        }

        /** What it would be in quotes. */
        public Scalar quoted() {
            return new Scalar(span, text, text);
        }

        /** What it would be without quotes. */
        public Scalar unquoted() {
            return new Scalar(span, text, PlainScalars.resolve(text));
        }
    }

    /** A list. */
    record Sequence(SourceSpan span, List<YamlNode> items) implements YamlNode {
        @Override
        public Sequence at(SourceSpan other) {
            return new Sequence(other, items);
        }
    }

    /** A map, with each key once. */
    record Mapping(SourceSpan span, List<Entry> entries) implements YamlNode {
        @Override
        public Mapping at(SourceSpan other) {
            return new Mapping(other, entries);
        }

        /** The entry with that key, or null if there is none or it holds null. */
        public @Nullable Entry find(String key) {
            return entries.stream()
                    .filter(entry -> entry.name().equals(key) && !entry.value().isNull())
                    .findFirst()
                    .orElse(null);
        }
    }

    /**
     * A key and its value.
     *
     * @param repeated whether the key is written again; that is already reported, and leaves the value in doubt
     */
    record Entry(Scalar key, YamlNode value, boolean repeated) {
        /** The key as written. */
        public String name() {
            return key.text();
        }
    }
}
