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

    private final Map<PlannedValue, List<Set<PlannedValue>>> sources =
            new HashMap<>(Map.of(PlannedValue.MISSING, List.of(Set.of())));
    private final Set<PlannedValue> exact = new HashSet<>(Set.of(PlannedValue.MISSING));
    private final Set<PlannedValue> declared = new HashSet<>();

    /** Sets of reads such that the value is missing unless a read of each set finds its field. */
    List<Set<PlannedValue>> of(PlannedValue value) {
        return sources.getOrDefault(value, List.of());
    }

    /** Whether the value is missing for no other reason: no guard, no dropped empty field and no path has a say. */
    boolean isExact(PlannedValue value) {
        return exact.contains(value);
    }

    /** Says that the resource's {@code input} lists the field of that read. */
    void declare(PlannedValue read) {
        declared.add(read);
    }

    boolean isDeclared(PlannedValue read) {
        return declared.contains(read)
                || (takesBareItem(read) && declared.contains(read.operands().get(0)));
    }

    /** The name that a read looks for, unless it follows a path or takes only a bare item. */
    static Optional<String> nameOf(PlannedValue read) {
        if (takesBareItem(read)) {
            return nameOf(read.operands().get(0));
        }
        return read.op() == PlannedValue.Op.READ ? Optional.of(read.texts().get(0)) : Optional.empty();
    }

    /** The value in which a path starts. */
    static PlannedValue rootOf(PlannedValue read) {
        return isInPath(read) ? rootOf(read.operands().get(0)) : read;
    }

    static boolean isInPath(PlannedValue value) {
        return value.op() == PlannedValue.Op.ENTRY || value.op() == PlannedValue.Op.ELEMENT;
    }

    void follow(PlanInstruction instruction) {
        if (instruction instanceof PlannedValue value) {
            follow(value);
        } else if (instruction instanceof PlanAction.Call call) {
            sources.put(
                    call.result(),
                    call.arguments().stream()
                            .flatMap(argument -> of(argument).stream())
                            .distinct()
                            .limit(MAX_READS)
                            .toList());
            markExact(call.result(), call.guard() == PlannedValue.TRUE && exact.containsAll(call.arguments()));
        } else if (instruction instanceof PlanAction.ConvertField convert) {
            sources.put(convert.result(), of(convert.field()));
            markExact(convert.result(), isExact(convert.field()));
        }
    }

    private void markExact(PlannedValue value, boolean isExact) {
        if (isExact) {
            exact.add(value);
        }
    }

    private void follow(PlannedValue value) {
        List<PlannedValue> operands = value.operands();
        List<Set<PlannedValue>> itself = List.of(Set.of(value));
        switch (value.op()) {
            case READ, ENTRY, ELEMENT, OUTER -> sources.put(value, itself);
            case OR_BARE, OR_SCALAR ->
                sources.put(
                        value,
                        operands.get(0).op() == PlannedValue.Op.READ ? itself : either(of(operands.get(0)), itself));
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
                        operands.get(0).op() == PlannedValue.Op.IS_PRESENT && exact.containsAll(operands.subList(1, 3));
                    default -> false;
                });
    }

    private static boolean takesBareItem(PlannedValue value) {
        return value.op() == PlannedValue.Op.OR_BARE || value.op() == PlannedValue.Op.OR_SCALAR;
    }

    /** The sources of a value that is either of two. */
    static List<Set<PlannedValue>> either(List<Set<PlannedValue>> a, List<Set<PlannedValue>> b) {
        List<Set<PlannedValue>> both = new ArrayList<>();
        int reads = 0;
        for (Set<PlannedValue> one : a) {
            for (Set<PlannedValue> other : b) {
                Set<PlannedValue> union = new LinkedHashSet<>(one);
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
