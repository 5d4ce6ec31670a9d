package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.yaml.YamlNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys of one kind of block. Only the table that declares a form adds to it, while that table is initialised. */
public final class BlockGrammar implements ValueSyntax<YamlBlock> {
    private final String noun;
    private final Map<String, BlockKey<?>> bySpelling = new LinkedHashMap<>();
    private final List<BlockKey<?>> keys = new ArrayList<>();
    private final Map<String, Stray> strays = new HashMap<>();
    private final Set<BlockKey<?>> annotations = new HashSet<>();
    private final Set<BlockKey<?>> descriptions = new HashSet<>();
    private final Map<String, Unsupported> unsupported = new HashMap<>();

    /** A key that does not belong here but is often tried, with what to do, and the key that it stands for if any. */
    record Stray(String hint, @Nullable String meant) {}

    /** A key of Python GraFlo whose meaning is lacking, with the nearest thing, and the values that ask for nothing. */
    record Unsupported(String hint, List<String> idle) {}

    /** A form that messages call {@code noun}, starting with the keys of others. */
    BlockGrammar(String noun, BlockGrammar... included) {
        this.noun = noun;
        for (BlockGrammar other : included) {
            other.keys.forEach(this::add);
            strays.putAll(other.strays);
            annotations.addAll(other.annotations);
            descriptions.addAll(other.descriptions);
            unsupported.putAll(other.unsupported);
        }
    }

    /** Adds a key. Its spellings are separated by {@code /}, the usual one first. */
    <T> BlockKey<T> optional(String spellings, ValueSyntax<T> shape, String description) {
        return add(new BlockKey<>(spellings, BlockKey.Presence.OPTIONAL, shape, description));
    }

    <T> BlockKey<T> required(String spellings, ValueSyntax<T> shape, String description) {
        return add(new BlockKey<>(spellings, BlockKey.Presence.REQUIRED, shape, description));
    }

    <T> BlockKey<T> nullable(String spellings, ValueSyntax<T> shape, String description) {
        return add(new BlockKey<>(spellings, BlockKey.Presence.NULLABLE, shape, description));
    }

    <T> BlockKey<T> repeatable(String spellings, ValueSyntax<T> shape, String description) {
        return add(new BlockKey<>(spellings, BlockKey.Presence.REPEATABLE, shape, description));
    }

    /** Adds a key that is read and checked, but that no later phase asks for. */
    BlockGrammar accepting(String spellings, ValueSyntax<?> shape, String description) {
        optional(spellings, shape, description);
        return this;
    }

    /** Adds a key that only documents the manifest, which the build then says. */
    BlockGrammar annotating(String spellings, ValueSyntax<?> shape, String description) {
        annotations.add(optional(spellings, shape, description));
        return this;
    }

    boolean isAnnotation(BlockKey<?> key) {
        return annotations.contains(key);
    }

    /** Adds a key that only describes its block, and is kept in its {@link YamlBlock#description}. */
    BlockGrammar describing(String spellings, ValueSyntax<?> shape, String description) {
        descriptions.add(optional(spellings, shape, description + " It is added to the description."));
        return this;
    }

    boolean isDescription(BlockKey<?> key) {
        return descriptions.contains(key);
    }

    /** Explains a key of Python GraFlo whose meaning is lacking. It passes if it holds null or an idle value. */
    BlockGrammar lacking(String key, String hint, String... idle) {
        unsupported.put(key, new Unsupported(hint, List.of(idle)));
        return this;
    }

    @Nullable
    Unsupported unsupported(String spelling) {
        return unsupported.get(spelling);
    }

    /** Adds keys of other forms. */
    BlockGrammar sharing(BlockKey<?>... shared) {
        List.of(shared).forEach(this::add);
        return this;
    }

    /** Explains a key of earlier GraFlo releases. */
    BlockGrammar replacing(String old, String current) {
        return refusing(old, quote(old) + " is an old key; " + quote(current) + " replaced it", current);
    }

    /** Explains a key that does not belong here. */
    BlockGrammar refusing(String key, String hint, @Nullable String meant) {
        strays.put(key, new Stray(hint, meant));
        return this;
    }

    private <T> BlockKey<T> add(BlockKey<T> key) {
        keys.add(key);
        key.spellings.forEach(spelling -> bySpelling.put(spelling, key));
        return key;
    }

    /** Its keys, in the order of their declaration. */
    public List<BlockKey<?>> keys() {
        return Collections.unmodifiableList(keys);
    }

    String noun() {
        return noun;
    }

    Set<String> spellings() {
        return Collections.unmodifiableSet(bySpelling.keySet());
    }

    @Nullable
    BlockKey<?> key(String spelling) {
        return bySpelling.get(spelling);
    }

    @Nullable
    Stray stray(String spelling) {
        return strays.get(spelling);
    }

    @Override
    public String expected() {
        return "a map";
    }

    @Override
    public boolean accepts(YamlNode node) {
        return node instanceof YamlNode.Mapping;
    }

    @Override
    public YamlBlock convert(YamlNode node, String subject, NodeReader reader) {
        return new YamlBlockReader(this, (YamlNode.Mapping) node, reader).read();
    }

    @Override
    public YamlBlock unreadable(YamlNode node) {
        return new YamlBlock(this, node.span(), Map.of(), YamlBlock.State.DOUBTFUL);
    }
}
