package io.graflo.codegen.plan;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds values to a level's plan, working out at build time whatever does not depend on the record. */
final class Formulas {
    /** A chain of alternatives is written as one list up to this length. */
    private static final int MAX_FLAT = 6;

    /** An overlay writes this many fields at a time, so that no one statement grows large. */
    private static final int MAX_OVERLAY = 32;

    private final LevelPlan plan;

    Formulas(LevelPlan plan) {
        this.plan = plan;
    }

    Value of(Value.Op op, String hint, Value... operands) {
        return plan.add(new Value(op, hint, List.of(operands), List.of()));
    }

    Value of(Value.Op op, String hint, List<String> texts, List<Value> operands) {
        return plan.add(new Value(op, hint, List.copyOf(operands), List.copyOf(texts)));
    }

    /** A new value at each call, so that the test is written in place and gets no variable. */
    Value isPresent(Value field) {
        if (field.isConstant() || field.op() == Value.Op.LITERAL) {
            return field == Value.MISSING ? Value.FALSE : Value.TRUE;
        }
        return of(Value.Op.IS_PRESENT, "has " + field.hint(), field);
    }

    Value choice(String hint, Value condition, Value then, Value otherwise) {
        if (condition == Value.TRUE || then == otherwise) {
            return then;
        } else if (condition == Value.FALSE) {
            return otherwise;
        } else if (otherwise == Value.MISSING
                && condition.op() == Value.Op.IS_PRESENT
                && condition.operands().get(0) == then) {
            return then;
        }
        return of(Value.Op.CHOICE, hint, condition, then, otherwise);
    }

    Value orElse(String hint, Value field, Value other) {
        if (field == Value.MISSING || field == other) {
            return other;
        }
        return other == Value.MISSING ? field : of(Value.Op.OR_ELSE, hint, field, other);
    }

    Value or(String hint, List<Value> conditions) {
        List<Value> open =
                conditions.stream().filter(value -> value != Value.FALSE).toList();
        if (open.contains(Value.TRUE)) {
            return Value.TRUE;
        } else if (open.size() == 2
                && open.get(1).op() == Value.Op.OR
                && open.get(1).operands().size() < MAX_FLAT) {
            open = Stream.concat(Stream.of(open.get(0)), open.get(1).operands().stream())
                    .toList();
        }
        return open.isEmpty() ? Value.FALSE : open.size() == 1 ? open.get(0) : of(Value.Op.OR, hint, List.of(), open);
    }

    /** The view with these fields written over it. */
    Value overlay(Value base, Map<String, Field> fields, boolean withComputed) {
        List<String> names = List.copyOf(fields.keySet());
        Value view = base;
        for (int from = 0; from < names.size(); from += MAX_OVERLAY) {
            List<String> some = names.subList(from, Math.min(names.size(), from + MAX_OVERLAY));
            List<Field> written = some.stream().map(fields::get).toList();
            view = of(Value.Op.OVERLAY, "view", some, after(view, written, Field::value));
            if (withComputed) {
                view = of(Value.Op.WITH_COMPUTED, "view", List.of(), after(view, written, Field::computed));
            }
        }
        return view;
    }

    private static List<Value> after(Value first, List<Field> fields, Function<Field, Value> part) {
        return Stream.concat(Stream.of(first), fields.stream().map(part)).toList();
    }
}
