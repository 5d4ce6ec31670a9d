package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is known of one level's fields, at the step that has been reached. */
final class KnownFields {
    private final @Nullable KnownFields parent;
    private final FieldValue item;
    private final Map<String, FieldValue> fields = new LinkedHashMap<>();
    private final Map<String, FieldValue> pairs = new LinkedHashMap<>();
    private final Map<String, SourceToken> gone = new HashMap<>();
    private final Map<String, SourceSpan> excluded = new HashMap<>();
    private final Set<String> computed = new HashSet<>();
    private final List<KnownFields> children = new ArrayList<>();
    private boolean open;
    private boolean forgotten;
    private @Nullable KnownFields arrival;

    /** The view of that record or item. */
    KnownFields(FieldValue item, @Nullable KnownFields parent) {
        this.parent = parent;
        this.item = item;
        Supplier<Map<String, ValueType>> known = item.type().fields();
        this.open = known == null && item.type().mayBeAnyOf(EnumSet.of(ValueKind.MAP));
        if (known != null) {
            known.get().forEach((name, type) -> fields.put(name, new FieldValue(type, null)));
        }
    }

    /** Remembers the fields as they are now, before the level's transforms. */
    void markArrival() {
        arrival = new KnownFields(item, parent);
        arrival.fields.putAll(fields);
    }

    /** The view as it was before the level's transforms. */
    KnownFields arrival() {
        return Objects.requireNonNullElse(arrival, this);
    }

    /** What the levels below see of a field: what the transforms so far left there, or else what arrived. */
    @Nullable
    FieldValue getFromBelow(String name) {
        FieldValue value = get(name);
        return value != null ? value : arrival().get(name);
    }

    /** The view that such a path starts from, or null if there are not so many levels above. */
    @Nullable
    KnownFields start(FieldPath.Outer path) {
        KnownFields view = this;
        int left = path.levels();
        for (; left > 0 && view.parent != null; left--) {
            view = view.parent;
        }
        return left == 0 || path.levels() == FieldPath.Outer.TOP ? view : null;
    }

    /** The view of the items of that value. */
    KnownFields descend(FieldValue value) {
        KnownFields child = new KnownFields(new FieldValue(value.type().unpacked(), value.origin()), this);
        children.add(child);
        return child;
    }

    /** The view of a descend with no key, which sees what the resource's {@code types} have converted. */
    KnownFields descend() {
        KnownFields child = descend(item);
        if (item.type().fields() != null) {
            child.fields.putAll(arrival().fields);
        }
        return child;
    }

    /** What the field holds, or else what its name leads to as a path; null if it is certainly missing. */
    @Nullable
    FieldValue get(String name) {
        if (fields.containsKey(name) || gone.containsKey(name) || excluded.containsKey(name)) {
            return fields.get(name);
        }
        FieldPath path = FieldPath.of(name);
        if (path instanceof FieldPath.Outer outer) {
            KnownFields start = start(outer);
            return start == null ? null : start == this ? get(outer.name()) : start.getFromBelow(outer.name());
        } else if (open || !(path instanceof FieldPath.Inner inner)) {
            return open ? FieldValue.ANY : null;
        } else {
            FieldValue field = fields.get(inner.field());
            ValueType type = field == null ? null : field.type().or(field.leftover());
            for (RowPath.Segment segment : inner.below()) {
                type = type == null ? null : type.at(segment);
            }
            return type == null ? null : new FieldValue(type, null);
        }
    }

    /** As {@link #get}, for a step that also sees each {@code dress} pair laid over the view. */
    @Nullable
    FieldValue getWithPairs(String name) {
        FieldValue plain = get(name);
        FieldValue paired = pairs.get(name);
        return paired == null ? plain : plain == null ? paired : plain.or(paired);
    }

    /** The item if it may be a bare value, and else null. */
    @Nullable
    FieldValue bare() {
        return item.type().sorts().equals(EnumSet.of(ValueKind.MAP)) ? null : item;
    }

    /** Where the field was renamed, with the name that it got; null unless that is why it is missing. */
    @Nullable
    SourceToken renamed(String name) {
        return gone.get(name);
    }

    /** Whether there may be fields besides {@link #names}. */
    boolean isOpen() {
        return open;
    }

    Set<String> names() {
        return fields.keySet();
    }

    /** Whether a transform may have written the field. */
    boolean mayBeComputed(String name) {
        return forgotten || computed.contains(name) || pairs.containsKey(name);
    }

    /** Whether a transform names the field as one that it writes. */
    boolean isComputed(String name) {
        return computed.contains(name);
    }

    @Nullable
    KnownFields parent() {
        return parent;
    }

    /** It, and the views of all levels below. */
    Stream<KnownFields> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(KnownFields::withDescendants));
    }

    /** A write. It may be skipped for a missing input, or with {@code guarded} also by design. */
    void write(String name, FieldValue value, boolean guarded, boolean isComputed) {
        FieldValue old = get(name);
        if (guarded) {
            FieldValue otherwise = old != null ? old : bare();
            put(name, otherwise == null ? value : otherwise.or(value));
        } else {
            ValueType before = old == null ? ValueType.NONE : old.type().or(old.leftover());
            put(name, new FieldValue(value.type(), value.leftover().or(before), value.origin()));
        }
        if (isComputed) {
            computed.add(name);
        }
    }

    /** A write that leaves nothing of what the field held. */
    void put(String name, FieldValue value) {
        fields.put(name, value);
        gone.remove(name);
        excluded.remove(name);
    }

    /** Makes the fields count as the record's own, as those are that {@code types} converts. */
    void clearComputed() {
        computed.clear();
    }

    void addPair(String name, FieldValue value) {
        pairs.merge(name, value, FieldValue::or);
    }

    /** Removes a field that has got the name {@code to}. */
    void remove(String name, SourceToken to) {
        fields.remove(name);
        computed.remove(name);
        gone.put(name, to);
    }

    /** Removes a field that is excluded at that place. */
    void exclude(String name, SourceSpan where) {
        fields.remove(name);
        excluded.put(name, where);
    }

    /** Where the field was excluded; null unless that is why it is missing. */
    @Nullable
    SourceSpan excluded(String name) {
        return excluded.get(name);
    }

    /** From here on there may be fields that were inside maps, under names with that separator. */
    void flatten(String separator) {
        open |= fields.values().stream()
                .anyMatch(value -> value.type().or(value.leftover()).mayBe(ValueKind.MAP));
        gone.keySet().removeIf(name -> name.contains(separator));
        excluded.keySet().removeIf(name -> name.contains(separator));
    }

    /** From here on any field may exist and hold anything. */
    void forget() {
        fields.clear();
        gone.clear();
        excluded.clear();
        open = true;
        forgotten = true;
    }
}
