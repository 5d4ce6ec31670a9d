package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A map of a manifest, read by its {@link BlockGrammar}. It remembers which keys had errors, so that the check phase can go on
 * with the rest and report nothing that only follows from them.
 */
public final class YamlBlock {
    private final BlockGrammar form;
    private final SourceSpan span;
    private final Map<BlockKey<?>, Slot> slots;
    private final State state;

    /** What is known beyond the keys that were read. */
    enum State {
        SOUND,
        /** Written as a bare value that stands for one key. */
        SHORTHAND,
        /** Has an error, but the keys that are absent were not meant either. */
        FLAWED,
        /** Has something that could not be understood, which may stand for any absent key. */
        DOUBTFUL
    }

    /** A key as written, with its value unless that is unreadable, and whether all within the value is right. */
    record Slot(
            SourceToken key, SourceSpan valueSpan, @Nullable Object value, boolean sound) {}

    YamlBlock(BlockGrammar form, SourceSpan span, Map<BlockKey<?>, Slot> slots, State state) {
        this.form = form;
        this.span = span;
        this.slots = slots;
        this.state = state;
    }

    /** Whether it was read by that form. */
    public boolean is(BlockGrammar other) {
        return form.equals(other);
    }

    /** Where it is written. */
    public SourceSpan span() {
        return span;
    }

    /** Whether it is written as a bare value, not as a map. */
    public boolean isShorthand() {
        return state == State.SHORTHAND;
    }

    /** Whether the key is written, rightly or not. */
    public boolean has(BlockKey<?> key) {
        return slots.containsKey(key);
    }

    /** Whether the key is not written, and no error may hide it. */
    public boolean lacks(BlockKey<?> key) {
        return !has(key) && state != State.DOUBTFUL && key.presence != BlockKey.Presence.REQUIRED;
    }

    /** Whether the key has a value, perhaps with errors inside, or surely has none. */
    public boolean knows(BlockKey<?> key) {
        return lacks(key) || get(key) != null;
    }

    /** Whether nothing in it has an error. */
    public boolean isSound() {
        return (state == State.SOUND || state == State.SHORTHAND)
                && slots.values().stream().allMatch(Slot::sound);
    }

    /** Whether no error touches any of these keys. */
    public boolean isSound(BlockKey<?>... keys) {
        return Arrays.stream(keys).allMatch(key -> has(key) ? slot(key).sound() : lacks(key));
    }

    /** The value, or null if the key is absent or its value unreadable. */
    @SuppressWarnings("unchecked") // A slot holds what its key's shape read.
    public <T> @Nullable T get(BlockKey<T> key) {
        Slot slot = slots.get(key);
        return slot == null ? null : (T) slot.value();
    }

    /** The value, or a default. */
    public <T> T get(BlockKey<T> key, T otherwise) {
        return Objects.requireNonNullElse(get(key), otherwise);
    }

    /** The value of a key that is known to have one. */
    public <T> T require(BlockKey<T> key) {
        return Objects.requireNonNull(get(key), key.name());
    }

    /** The readable entries of a list or map; none if the key is absent. */
    public <T> List<T> list(BlockKey<List<T>> key) {
        return Objects.requireNonNullElse(get(key), List.of());
    }

    /** The block under a key. If there is none, an empty one, of which nothing is known if an error may hide it. */
    public YamlBlock block(BlockKey<YamlBlock> key) {
        YamlBlock block = get(key);
        return block != null ? block : new YamlBlock(form, span, Map.of(), lacks(key) ? State.SOUND : State.DOUBTFUL);
    }

    /** The text under a key, or null. */
    public @Nullable String text(BlockKey<SourceToken> key) {
        SourceToken token = get(key);
        return token == null ? null : token.text();
    }

    /** The text under a key, or a default. */
    public String text(BlockKey<SourceToken> key, String otherwise) {
        return Objects.requireNonNullElse(text(key), otherwise);
    }

    /** The text under a key, and then a line for each key that only describes the block; null if there is none. */
    public @Nullable String description(BlockKey<SourceToken> key) {
        List<String> lines = new ArrayList<>(Stream.ofNullable(text(key)).toList());
        slots.forEach((other, slot) -> {
            if (form.isDescription(other) && slot.value() instanceof String text && !text.matches("\\[]|\\{}")) {
                lines.add(other.name() + ": " + text);
            }
        });
        return lines.isEmpty() ? null : String.join("\n", lines);
    }

    /** Whether the key is written and true. */
    public boolean isTrue(BlockKey<Boolean> key) {
        return Boolean.TRUE.equals(get(key));
    }

    /** Whether the key is written and false. */
    public boolean isFalse(BlockKey<Boolean> key) {
        return Boolean.FALSE.equals(get(key));
    }

    /** A key that it has, as it is spelled here. */
    public SourceToken key(BlockKey<?> key) {
        return slot(key).key();
    }

    /** Where the value of a key that it has is written. */
    public SourceSpan valueSpan(BlockKey<?> key) {
        return slot(key).valueSpan();
    }

    /** This block, with those keys of {@code base} that it does not set and that are not {@code dropped}. */
    public YamlBlock over(YamlBlock base, Collection<? extends BlockKey<?>> dropped) {
        Map<BlockKey<?>, Slot> merged = new LinkedHashMap<>(base.slots);
        dropped.forEach(merged::remove);
        merged.putAll(slots);
        return new YamlBlock(form, span, merged, state.compareTo(base.state) >= 0 ? state : base.state);
    }

    /** This block, with the entries that {@code base} has under a key beneath its own. */
    public <T> YamlBlock overEntries(YamlBlock base, BlockKey<List<NamedEntry<T>>> key) {
        if (get(key) == null) {
            return this;
        }
        Map<String, NamedEntry<T>> entries = new LinkedHashMap<>();
        base.list(key).forEach(entry -> entries.put(entry.name().text(), entry));
        list(key).forEach(entry -> entries.put(entry.name().text(), entry));
        Map<BlockKey<?>, Slot> merged = new LinkedHashMap<>(slots);
        merged.put(key, new Slot(key(key), valueSpan(key), List.copyOf(entries.values()), isSound(key)));
        return new YamlBlock(form, span, merged, state);
    }

    /** This block, as if the key's value were unreadable. */
    public YamlBlock without(BlockKey<?> key) {
        Map<BlockKey<?>, Slot> rest = new LinkedHashMap<>(slots);
        rest.put(key, new Slot(key(key), valueSpan(key), null, false));
        return new YamlBlock(form, span, rest, state);
    }

    private Slot slot(BlockKey<?> key) {
        return Objects.requireNonNull(slots.get(key), key.name());
    }
}
