package io.graflo.codegen.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Follows each value of a level back to the reads of the item that it comes from. */
final class FieldSources {
    /** A value with more ways to come about than this is not worth a message. */
    private static final int MAX_READS = 64;

    private final Map<Value, List<Set<Value>>> sources = new HashMap<>(Map.of(Value.MISSING, List.of(Set.of())));
    private final Set<Value> exact = new HashSet<>(Set.of(Value.MISSING));
    private final Set<Value> declared = new HashSet<>();

    /** Sets of reads such that the value is missing unless a read of each set finds its field. */
    List<Set<Value>> of(Value value) {
        return sources.getOrDefault(value, List.of());
    }

    /** Whether the value is missing for no other reason: no guard, no dropped empty field and no path has a say. */
    boolean isExact(Value value) {
        return exact.contains(value);
    }

    /** Says that the resource's {@code input} lists the field of that read. */
    void declare(Value read) {
        declared.add(read);
    }

    boolean isDeclared(Value read) {
        return declared.contains(read)
                || (takesBareItem(read) && declared.contains(read.operands().get(0)));
    }

    /** The name that a read looks for, unless it follows a path or takes only a bare item. */
    static Optional<String> nameOf(Value read) {
        if (takesBareItem(read)) {
            return nameOf(read.operands().get(0));
        }
        return read.op() == Value.Op.READ ? Optional.of(read.texts().get(0)) : Optional.empty();
    }

    /** The value in which a path starts. */
    static Value rootOf(Value read) {
        return isInPath(read) ? rootOf(read.operands().get(0)) : read;
    }

    static boolean isInPath(Value value) {
        return value.op() == Value.Op.ENTRY || value.op() == Value.Op.ELEMENT;
    }

    void follow(Instruction instruction) {
        if (instruction instanceof Value value) {
            follow(value);
        } else if (instruction instanceof Action.Call call) {
            sources.put(
                    call.result(),
                    call.arguments().stream()
                            .flatMap(argument -> of(argument).stream())
                            .distinct()
                            .limit(MAX_READS)
                            .toList());
            markExact(call.result(), call.guard() == Value.TRUE && exact.containsAll(call.arguments()));
        } else if (instruction instanceof Action.ConvertField convert) {
            sources.put(convert.result(), of(convert.field()));
            markExact(convert.result(), isExact(convert.field()));
        }
    }

    private void markExact(Value value, boolean isExact) {
        if (isExact) {
            exact.add(value);
        }
    }

    private void follow(Value value) {
        List<Value> operands = value.operands();
        List<Set<Value>> itself = List.of(Set.of(value));
        switch (value.op()) {
            case READ, ENTRY, ELEMENT, OUTER -> sources.put(value, itself);
            case OR_BARE, OR_SCALAR ->
                sources.put(
                        value, operands.get(0).op() == Value.Op.READ ? itself : either(of(operands.get(0)), itself));
            case UNLESS_TRIVIAL, UNLESS_NULL, PART, DRESS_KEY -> sources.put(value, of(operands.get(0)));
            case OR_ELSE -> sources.put(value, either(of(operands.get(0)), of(operands.get(1))));
            case CHOICE -> sources.put(value, either(of(operands.get(1)), of(operands.get(2))));
            default -> {}
        }
        markExact(
                value,
                switch (value.op()) {
                    case READ, OUTER -> true;
                    case OR_BARE, OR_SCALAR, PART, DRESS_KEY -> isExact(operands.get(0));
                    case OR_ELSE -> exact.containsAll(operands);
                    case CHOICE ->
                        operands.get(0).op() == Value.Op.IS_PRESENT && exact.containsAll(operands.subList(1, 3));
                    default -> false;
                });
    }

    private static boolean takesBareItem(Value value) {
        return value.op() == Value.Op.OR_BARE || value.op() == Value.Op.OR_SCALAR;
    }

    /** The sources of a value that is either of two. */
    static List<Set<Value>> either(List<Set<Value>> a, List<Set<Value>> b) {
        List<Set<Value>> both = new ArrayList<>();
        int reads = 0;
        for (Set<Value> one : a) {
            for (Set<Value> other : b) {
                Set<Value> union = new LinkedHashSet<>(one);
                union.addAll(other);
                both.add(union);
                reads += union.size();
                if (reads > MAX_READS) {
                    return List.of();
                }
            }
        }
        return both;
    }
}
