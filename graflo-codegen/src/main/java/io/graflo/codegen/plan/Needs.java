package io.graflo.codegen.plan;

import io.graflo.codegen.link.End;
import io.graflo.codegen.link.Side;
import io.graflo.codegen.link.Slot;
import io.graflo.runtime.input.Need;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which top-level fields a file should have, by following each value back to the fields that it comes from. */
final class Needs {
    /** A value with more ways to come about than this is not worth a message. */
    private static final int MAX_NAMES = 64;

    private final LevelPlan top;
    private final Value start;
    private final Map<String, Need> needs = new LinkedHashMap<>();

    /** For each value, sets of fields such that it is missing unless the record has a field of each. */
    private final Map<Value, List<Set<String>>> sources = new HashMap<>();

    /** The slots whose vertices are ends by a secondary identity, and so are of use without their own. */
    private final Set<Slot> lookedUp = new HashSet<>();

    Needs(LevelPlan top, Value start) {
        this.top = top;
        this.start = start;
        sources.put(Value.MISSING, List.of(Set.of()));
    }

    List<Need> find(List<EdgeLoop> loops) {
        for (EdgeLoop loop : loops) {
            for (Side side : Side.values()) {
                End end = loop.pairing().end(side);
                end.slots().stream()
                        .filter(slot -> end.lookups().containsKey(slot.type().name()))
                        .forEach(lookedUp::add);
            }
        }
        for (Instruction instruction : top.instructions()) {
            if (instruction instanceof Value value) {
                follow(value);
            } else {
                follow((Action) instruction);
            }
        }
        for (EdgeLoop loop : loops) {
            loop.searches().forEach((name, refs) -> {
                if (Stream.of(loop.source(), loop.target())
                        .allMatch(end -> end.slot().type().indexOf(name) < 0)) {
                    expectOnly(refs);
                }
            });
            expectOnly(loop.relation().stream().distinct().toList());
        }
        return List.copyOf(needs.values());
    }

    private void follow(Value value) {
        List<Value> operands = value.operands();
        switch (value.op()) {
            case READ -> sources.put(value, operands.get(0) == start ? List.of(Set.copyOf(value.texts())) : List.of());
            case UNLESS_TRIVIAL, UNLESS_NULL, PART, DRESS_KEY -> sources.put(value, sourcesOf(operands.get(0)));
            case CHOICE -> sources.put(value, either(sourcesOf(operands.get(1)), sourcesOf(operands.get(2))));
            case IS_ONE_OF -> expect(operands.get(0), null);
            default -> {}
        }
    }

    private void follow(Action action) {
        if (action instanceof Action.Call call) {
            call.arguments().forEach(argument -> expect(argument, null));
            sources.put(
                    call.result(),
                    call.arguments().stream()
                            .flatMap(argument -> sourcesOf(argument).stream())
                            .distinct()
                            .toList());
        } else if (action instanceof Action.ConvertField convert) {
            sources.put(convert.result(), sourcesOf(convert.field()));
        } else if (action instanceof Action.Descend descend) {
            expect(descend.from(), null);
        } else if (action instanceof Action.Route route) {
            expect(route.field(), null);
        } else if (action instanceof Action.Make make && (make.condition() == Value.TRUE || !make.wanted())) {
            expect(make.making());
        } else if (action instanceof Action.Fill fill) {
            expect(fill.making());
        }
    }

    private void expect(Making making) {
        VertexType type = making.type();
        Identity identity = type.identity();
        boolean natural = identity.mode() == Identity.Mode.NATURAL;
        Set<String> identifying = new HashSet<>();
        if (!lookedUp.contains(making.maker().slot())) {
            identifying.addAll(natural ? identity.fields() : List.of());
            identifying.addAll(
                    identity.mode() == Identity.Mode.HASH
                            ? identity.branches().get(0).fields()
                            : List.of());
        }
        making.fields().forEach((index, field) -> {
            String property = type.properties().get(index).name();
            if (natural || !property.equals(identity.fields().get(0))) {
                expect(field, identifying.contains(property) ? type.name() + "." + property : null);
            }
        });
    }

    private void expectOnly(List<Ref> refs) {
        if (refs.size() == 1 && refs.get(0) instanceof Ref.InVisit visit) {
            expect(visit.value(), null);
        }
    }

    private void expect(Value value, @Nullable String identity) {
        for (Set<String> anyOf : sourcesOf(value)) {
            if (!anyOf.isEmpty()) {
                List<String> names = List.copyOf(anyOf);
                // An identity that any of several columns fills does not make the first of them optional.
                String key = identity != null && names.size() > 2 ? names.toString() : names.get(0);
                needs.merge(
                        key,
                        new Need(names, identity),
                        (old, next) -> old.identity() == null && identity != null ? next : old);
            }
        }
    }

    private List<Set<String>> sourcesOf(Value value) {
        return sources.getOrDefault(value, List.of());
    }

    private static List<Set<String>> either(List<Set<String>> a, List<Set<String>> b) {
        List<Set<String>> both = new ArrayList<>();
        int names = 0;
        for (Set<String> one : a) {
            for (Set<String> other : b) {
                Set<String> union = new LinkedHashSet<>(one);
                union.addAll(other);
                both.add(union);
                names += union.size();
                if (names > MAX_NAMES) {
                    return List.of();
                }
            }
        }
        return both;
    }
}
