package io.graflo.codegen.read;

import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.yaml.Node;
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
public final class Form implements Shape<Block> {
    private final String noun;
    private final Map<String, Key<?>> bySpelling = new LinkedHashMap<>();
    private final List<Key<?>> keys = new ArrayList<>();
    private final Map<String, Stray> strays = new HashMap<>();
    private final Set<Key<?>> annotations = new HashSet<>();

    /** A key that does not belong here but is often tried, with what to do, and the key that it stands for if any. */
    record Stray(String hint, @Nullable String meant) {}

    /** A form that messages call {@code noun}, starting with the keys of others. */
    Form(String noun, Form... included) {
        this.noun = noun;
        for (Form other : included) {
            other.keys.forEach(this::add);
            strays.putAll(other.strays);
            annotations.addAll(other.annotations);
        }
    }

    /** Adds a key. Its spellings are separated by {@code /}, the usual one first. */
    <T> Key<T> optional(String spellings, Shape<T> shape, String description) {
        return add(new Key<>(spellings, Key.Presence.OPTIONAL, shape, description));
    }

    <T> Key<T> required(String spellings, Shape<T> shape, String description) {
        return add(new Key<>(spellings, Key.Presence.REQUIRED, shape, description));
    }

    <T> Key<T> repeatable(String spellings, Shape<T> shape, String description) {
        return add(new Key<>(spellings, Key.Presence.REPEATABLE, shape, description));
    }

    /** Adds a key that is read and checked, but that no later phase asks for. */
    Form accepting(String spellings, Shape<?> shape, String description) {
        optional(spellings, shape, description);
        return this;
    }

    /** Adds a key that only documents the manifest, which the build then says. */
    Form annotating(String spellings, Shape<?> shape, String description) {
        annotations.add(optional(spellings, shape, description));
        return this;
    }

    boolean isAnnotation(Key<?> key) {
        return annotations.contains(key);
    }

    /** Adds keys of other forms. */
    Form sharing(Key<?>... shared) {
        List.of(shared).forEach(this::add);
        return this;
    }

    /** Explains a key of earlier GraFlo releases. */
    Form replacing(String old, String current) {
        return refusing(old, quote(old) + " is an old key; " + quote(current) + " replaced it", current);
    }

    /** Explains a key that does not belong here. */
    Form refusing(String key, String hint, @Nullable String meant) {
        strays.put(key, new Stray(hint, meant));
        return this;
    }

    private <T> Key<T> add(Key<T> key) {
        keys.add(key);
        key.spellings().forEach(spelling -> bySpelling.put(spelling, key));
        return key;
    }

    /** Its keys, in the order of their declaration. */
    public List<Key<?>> keys() {
        return Collections.unmodifiableList(keys);
    }

    String noun() {
        return noun;
    }

    Set<String> spellings() {
        return Collections.unmodifiableSet(bySpelling.keySet());
    }

    @Nullable
    Key<?> key(String spelling) {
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
    public boolean accepts(Node node) {
        return node instanceof Node.Mapping;
    }

    @Override
    public Block convert(Node node, String subject, Reader reader) {
        return new BlockReader(this, (Node.Mapping) node, reader).read();
    }

    @Override
    public Block unreadable(Node node) {
        return new Block(this, node.span(), Map.of(), Block.State.DOUBTFUL);
    }
}
