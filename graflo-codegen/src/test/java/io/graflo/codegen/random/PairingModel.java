package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.asMap;
import static io.graflo.codegen.random.Dice.maps;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The pairing rules in the plainest way: make every vertex, then try every two. It knows the types {@code x}, {@code y}
 * and {@code z} with the identity {@code id}, and the edge property {@code w}.
 */
final class PairingModel {
    final List<String> edges = new ArrayList<>();
    private final List<Made> made = new ArrayList<>();
    private final List<Visit> visits = new ArrayList<>();

    /** A pipeline in the tree of descends. */
    private static final class Level {
        final List<Level> path = new ArrayList<>();
        final List<Level> children = new ArrayList<>();
        final Map<String, Object> descend;
        final List<Map<String, Object>> steps;

        Level(Level parent, Map<String, Object> descend) {
            this.descend = descend;
            steps = maps(descend.get("pipeline"));
            path.addAll(parent == null ? List.of() : parent.path);
            path.add(this);
            steps("pipeline").forEach(step -> children.add(new Level(this, step)));
        }

        List<Map<String, Object>> steps(String marker) {
            return steps.stream().filter(step -> step.containsKey(marker)).toList();
        }
    }

    private static final class Visit {
        final List<Visit> path = new ArrayList<>();
        final List<String> labels = new ArrayList<>();
        final Level level;
        final Map<String, Object> fields;

        Visit(Visit parent, Level level, String label, Object item) {
            this.level = level;
            fields = asMap(item);
            path.addAll(parent == null ? List.of() : parent.path);
            path.add(this);
            labels.addAll(parent == null ? List.of() : parent.labels);
            labels.addAll(label == null ? List.of() : List.of(label));
        }
    }

    private record Slot(Level level, Object role, Object type) {}

    private record Made(Slot slot, Visit visit, Object id, List<Object> labels) {}

    PairingModel(Map<String, Object> resource, Map<String, Object> record) {
        visit(new Visit(null, new Level(null, resource), null, record));
        visits.forEach(visit -> visit.level.steps("relation").forEach(step -> link(step, visit)));
    }

    private void visit(Visit visit) {
        for (Level child : visit.level.children) {
            Object key = child.descend.get("key");
            if (key != null) {
                enter(visit, child, (String) key, visit.fields.get(key));
            } else if (child.descend.containsKey("any_key")) {
                visit.fields.forEach((label, value) -> enter(visit, child, label, value));
            } else {
                enter(visit, child, null, visit.fields);
            }
        }
        visit.level.steps("type_field").forEach(router -> make(visit, router, visit.fields.get("t")));
        visit.level.steps("vertex").forEach(step -> make(visit, step, step.get("vertex")));
        visits.add(visit);
    }

    private void enter(Visit parent, Level level, String label, Object value) {
        for (Object item : value instanceof List<?> list ? list : Collections.singletonList(value)) {
            if (item != null) {
                visit(new Visit(parent, level, label, item));
            }
        }
    }

    private void make(Visit visit, Map<String, Object> step, Object type) {
        Slot slot = new Slot(visit.level, step.get("role"), type);
        List<Object> labels = new ArrayList<>(visit.labels);
        labels.addAll(slot.role == null ? List.of() : List.of(slot.role));
        Made vertex =
                new Made(slot, visit, visit.fields.get(asMap(step.get("from")).get("id")), labels);
        if (vertex.id != null && type != null && List.of("x", "y", "z").contains(type) && !made.contains(vertex)) {
            made.add(vertex);
        }
    }

    private void link(Map<String, Object> step, Visit visit) {
        boolean bothNamed = Stream.of("source", "target")
                .allMatch(end -> step.containsKey(end + "_role") || step.containsKey("match_" + end));
        for (Made source : made) {
            for (Made target : made) {
                if (isEnd(source, step, "source", visit)
                        && isEnd(target, step, "target", visit)
                        && pairs(source, target, step, visit, bothNamed)) {
                    edge(step, source, target);
                }
            }
        }
    }

    private boolean pairs(Made source, Made target, Map<String, Object> step, Visit visit, boolean bothNamed) {
        if (source.slot.type.equals(target.slot.type)
                && !bothNamed
                && !source.slot.equals(anchor(step, visit.level, source.slot.type))) {
            return false;
        } else if (source.slot.equals(target.slot)) {
            return source.visit == target.visit ? made.indexOf(source) < made.indexOf(target) : bothNamed;
        }
        return together(source, target);
    }

    /** Whether they were made within one visit of the common level. */
    private static boolean together(Made a, Made b) {
        return shared(a.slot.level.path, b.slot.level.path) == shared(a.visit.path, b.visit.path);
    }

    private static boolean isEnd(Made vertex, Map<String, Object> step, String end, Visit visit) {
        return vertex.visit.path.contains(visit)
                && isNamedBy(vertex.slot, step, end)
                && Stream.of("match_" + end, "match")
                        .map(step::get)
                        .allMatch(label -> label == null || vertex.labels.contains(label))
                && !vertex.labels.contains(step.get("exclude_" + end));
    }

    private static boolean isNamedBy(Slot slot, Map<String, Object> step, String end) {
        return step.containsKey(end)
                ? step.get(end).equals(slot.type)
                : step.get(end + "_role").equals(slot.role);
    }

    private static Slot anchor(Map<String, Object> step, Level level, Object type) {
        return slots(level, type).stream()
                .filter(slot -> isNamedBy(slot, step, "source") && canHoldSource(slot, step))
                .min(Comparator.comparing((Slot slot) -> slot.level.path.size())
                        .thenComparing(slot -> slot.role != null))
                .orElseThrow();
    }

    private static boolean canHoldSource(Slot slot, Map<String, Object> step) {
        List<Object> sure = new ArrayList<>(
                slot.level.path.stream().map(level -> level.descend.get("key")).toList());
        sure.add(slot.role);
        sure.removeIf(Objects::isNull);
        boolean open = slot.level.path.stream().anyMatch(level -> level.descend.containsKey("any_key"));
        return !sure.contains(step.get("exclude_source"))
                && Stream.of("match_source", "match")
                        .map(step::get)
                        .allMatch(label -> label == null || open || sure.contains(label));
    }

    private static List<Slot> slots(Level level, Object type) {
        List<Slot> slots = new ArrayList<>();
        level.children.forEach(child -> slots.addAll(slots(child, type)));
        level.steps("type_field").forEach(router -> slots.add(new Slot(level, router.get("role"), type)));
        level.steps("vertex").stream()
                .filter(step -> step.get("vertex").equals(type))
                .forEach(step -> slots.add(new Slot(level, step.get("role"), type)));
        return slots;
    }

    private void edge(Map<String, Object> step, Made source, Made target) {
        Object relation = step.get("relation");
        if (step.containsKey("relation_from_key")) {
            List<Object> labels = source.labels.size() > target.labels.size() ? source.labels : target.labels;
            if (labels.isEmpty()) {
                return;
            }
            relation = labels.get(labels.size() - 1);
        }
        Map<String, Object> properties = new TreeMap<>();
        properties.put("w", step.containsKey("properties") ? search(source.visit.path, target.visit.path) : null);
        if (step.containsKey("vertex_weights") && !(source.slot.equals(target.slot) && source.visit != target.visit)) {
            Stream.concat(
                            Stream.of(source, target),
                            made.stream().filter(third -> together(third, source) && together(third, target)))
                    .filter(vertex -> vertex.slot.type.equals("z"))
                    .findFirst()
                    .ifPresent(vertex -> properties.put("z.id", vertex.id));
        }
        properties.values().removeIf(Objects::isNull);
        edges.add(line(source.slot.type, source.id, relation, target.slot.type, target.id, properties));
    }

    static String line(Object... parts) {
        return Arrays.toString(parts);
    }

    private static Object search(List<Visit> source, List<Visit> target) {
        int shared = shared(source, target);
        List<Visit> order = new ArrayList<>(source.subList(0, shared));
        order.addAll(target.subList(shared, target.size()));
        order.addAll(source.subList(shared, source.size()));
        Collections.reverse(order);
        return order.stream()
                .filter(visit -> visit.fields.containsKey("w"))
                .findFirst()
                .map(visit -> visit.fields.get("w"))
                .orElse(null);
    }

    private static int shared(List<?> a, List<?> b) {
        return (int) a.stream().filter(b::contains).count();
    }
}
