package io.graflo.codegen.plan;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds values to a level's plan, working out at build time whatever does not depend on the record. */
record ConstantFolder(LevelPlan plan) {
    /** A chain of alternatives is written as one list up to this length. */
    private static final int MAX_FLAT = 6;

    /** An overlay writes this many fields at a time, so that no one statement grows large. */
    private static final int MAX_OVERLAY = 32;

    PlannedValue of(PlannedValue.Op op, String hint, PlannedValue... operands) {
        boolean takesBareItem =
                op == PlannedValue.Op.OR_BARE || op == PlannedValue.Op.OR_SCALAR || op == PlannedValue.Op.VIEW_OR_BARE;
        ObjectShape shape = plan.shape();
        if (takesBareItem && shape != null) {
            ObjectShape.Member bare = shape.members().apply(null);
            if (bare == null) {
                return operands[0];
            }
            PlannedValue item = plan.add(PlannedValue.member(hint, hint, plan.item(), bare));
            return op == PlannedValue.Op.VIEW_OR_BARE ? item : orElse(hint, operands[0], item);
        }
        return plan.add(new PlannedValue(op, hint, List.of(operands), List.of()));
    }

    PlannedValue of(PlannedValue.Op op, String hint, List<String> texts, List<PlannedValue> operands) {
        return plan.add(new PlannedValue(op, hint, List.copyOf(operands), List.copyOf(texts)));
    }

    /** A new value at each call, so that the test is written in place and gets no variable. */
    PlannedValue isPresent(PlannedValue field) {
        if (field.isConstant() || field.op() == PlannedValue.Op.LITERAL || plan.isPresent(field)) {
            return field == PlannedValue.MISSING ? PlannedValue.FALSE : PlannedValue.TRUE;
        }
        return of(PlannedValue.Op.IS_PRESENT, "has " + field.hint(), field);
    }

    PlannedValue choice(String hint, PlannedValue condition, PlannedValue then, PlannedValue otherwise) {
        if (condition == PlannedValue.TRUE || then == otherwise) {
            return then;
        } else if (condition == PlannedValue.FALSE) {
            return otherwise;
        } else if (otherwise == PlannedValue.MISSING
                && condition.op() == PlannedValue.Op.IS_PRESENT
                && condition.operands().get(0) == then) {
            return then;
        }
        return of(PlannedValue.Op.CHOICE, hint, condition, then, otherwise);
    }

    PlannedValue orElse(String hint, PlannedValue field, PlannedValue other) {
        if (field == PlannedValue.MISSING || field == other) {
            return other;
        }
        return other == PlannedValue.MISSING || plan.isPresent(field)
                ? field
                : of(PlannedValue.Op.OR_ELSE, hint, field, other);
    }

    PlannedValue or(String hint, List<PlannedValue> conditions) {
        List<PlannedValue> open =
                conditions.stream().filter(value -> value != PlannedValue.FALSE).toList();
        if (open.contains(PlannedValue.TRUE)) {
            return PlannedValue.TRUE;
        } else if (open.size() == 2
                && open.get(1).op() == PlannedValue.Op.OR
                && open.get(1).operands().size() < MAX_FLAT) {
            open = Stream.concat(Stream.of(open.get(0)), open.get(1).operands().stream())
                    .toList();
        }
        return open.isEmpty()
                ? PlannedValue.FALSE
                : open.size() == 1 ? open.get(0) : of(PlannedValue.Op.OR, hint, List.of(), open);
    }

    /** The view with these fields written over it. */
    PlannedValue overlay(PlannedValue base, Map<String, PlannedField> fields, boolean withComputed) {
        List<String> names = List.copyOf(fields.keySet());
        PlannedValue view = base;
        for (int from = 0; from < names.size(); from += MAX_OVERLAY) {
            List<String> some = names.subList(from, Math.min(names.size(), from + MAX_OVERLAY));
            List<PlannedField> written = some.stream().map(fields::get).toList();
            view = of(PlannedValue.Op.OVERLAY, "view", some, after(view, written, PlannedField::value));
            if (withComputed) {
                view = of(
                        PlannedValue.Op.WITH_COMPUTED, "view", List.of(), after(view, written, PlannedField::computed));
            }
        }
        return view;
    }

    private static List<PlannedValue> after(
            PlannedValue first, List<PlannedField> fields, Function<PlannedField, PlannedValue> part) {
        return Stream.concat(Stream.of(first), fields.stream().map(part)).toList();
    }
}
