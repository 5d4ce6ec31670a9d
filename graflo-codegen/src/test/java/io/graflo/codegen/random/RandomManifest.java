package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.map;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Makes manifests that use every feature at once, under awkward names. Most of them are refused. */
final class RandomManifest {
    private static final List<String> AWKWARD = List.of(
            "class",
            "default",
            "hashCode",
            "com",
            "java",
            "io",
            "2nd",
            "record",
            "cast",
            "sink",
            "source",
            "target",
            "relation",
            "index",
            "label",
            "element",
            "out",
            "values",
            "yield",
            "var",
            "Object",
            "String",
            "List",
            "Map",
            "Step",
            "Visit",
            "Slot",
            "Vertex",
            "Edge",
            "Fields",
            "TYPE",
            "A",
            "UUID",
            "user_id",
            "userId",
            "a b",
            "*/",
            "$L",
            "\\u000a",
            "\"",
            "<b>&",
            "@x",
            "line\nbreak",
            "größe",
            "名前",
            "😀",
            "_",
            "{",
            "name",
            "next",
            "send",
            "part1",
            "id",
            "MISSING",
            "frame",
            "e",
            "step");

    private final Dice dice;
    private final List<String> types;
    private final List<String> fields;
    private final List<String> roles;
    private final List<String> relations;
    private final Set<String> descended = new HashSet<>();
    private final List<RandomTransforms> byDepth = new ArrayList<>();

    /** Whether some descend of the manifest follows a list that a call makes. */
    boolean descendsIntoComputedList;

    RandomManifest(Dice dice) {
        this.dice = dice;
        types = dice.some(3, AWKWARD);
        fields = dice.some(5, AWKWARD);
        roles = dice.some(2, AWKWARD);
        relations = dice.some(3, AWKWARD);
        List<String> paths =
                new ArrayList<>(List.of("map." + fields.get(0), "$." + fields.get(1), fields.get(2) + "[0]"));
        for (String up : List.of("../" + fields.get(0), "../../map.list", "")) {
            byDepth.add(new RandomTransforms(dice, fields, List.copyOf(paths)));
            paths.add(up);
        }
    }

    List<String> fields() {
        return fields;
    }

    /** Whether some descend of the manifest follows that field. */
    boolean descendsInto(String field) {
        return descended.contains(field);
    }

    String manifest() {
        return manifest(resource -> {});
    }

    /** A manifest whose resource has been edited. */
    String manifest(Consumer<Map<String, Object>> edit) {
        List<Object> edges = new ArrayList<>();
        Set<Object> seen = new HashSet<>();
        for (int i = dice.below(6); i > 0; i--) {
            Map<String, Object> edge = map("source", dice.pick(types), "target", dice.pick(types));
            edge.put("relation", dice.oneIn(3) ? null : dice.pick(relations));
            if (seen.add(edge.toString())) {
                dice.maybe(2, edge, "properties", () -> properties(dice.some(2, fields), true));
                dice.maybe(5, edge, "identities", () -> List.of(List.of("source", "target", dice.pick(fields))));
                dice.maybe(3, edge, "description", () -> dice.pick(AWKWARD));
                edges.add(edge);
            }
        }
        Object inverses = List.of(map("relation", relations.get(0), "inverse", relations.get(1)));
        Object graph = map(
                "vertex_config",
                        map("vertices", types.stream().map(this::vertex).toList()),
                "edge_config", map("edges", edges, "inverses", inverses));
        Map<String, Object> resource = map("name", dice.pick(AWKWARD), "pipeline", level(0, new ArrayList<>()));
        dice.maybe(4, resource, "drop_trivial_input_fields", () -> true);
        dice.maybe(4, resource, "types", () -> map(dice.pick(fields), "str"));
        dice.maybe(8, resource, "fail_fast", () -> true);
        dice.maybe(2, resource, "infer_edges", () -> false);
        dice.maybe(
                5,
                resource,
                "extra_weights",
                () -> List.of(
                        map("source", dice.pick(types), "target", dice.pick(types), "vertex_weights", weights())));
        edit.accept(resource);
        Object metadata = map("name", dice.pick(AWKWARD), "description", dice.pick(AWKWARD));
        return Dice.yaml(map("schema", map("metadata", metadata, "graph", graph), "resources", List.of(resource)));
    }

    Map<String, Object> record(int depth) {
        Map<String, Object> record = map();
        for (String field : dice.some(3 + dice.below(3), fields)) {
            Object scalar = dice.oneIn(2)
                    ? dice.pick(dice.oneIn(2) ? types : relations)
                    : byDepth.get(0).value();
            record.put(field, depth < 2 && dice.oneIn(5) ? dice.times(2, () -> record(depth + 1)) : scalar);
        }
        Object inner = depth < 2 && dice.oneIn(3)
                ? List.of(record(depth + 1))
                : byDepth.get(0).value();
        record.put("map", map(fields.get(0), byDepth.get(0).value(), "list", inner, "unread", 1));
        record.put("unread", List.of(map("by", "any step")));
        return record;
    }

    private Map<String, Object> vertex(String name) {
        List<Object> properties = new ArrayList<>(properties(fields.subList(0, 3), false));
        properties.addAll(properties(fields.subList(3, 5), true));
        if (dice.oneIn(12)) {
            IntStream.range(0, dice.oneIn(2) ? 100 : 255).forEach(i -> properties.add("p" + i));
        }
        Map<String, Object> vertex = map("name", name, "properties", properties, "description", dice.pick(AWKWARD));
        List<String> key = dice.some(1 + dice.below(2), fields.subList(0, 2));
        switch (dice.below(8)) {
            case 0 -> vertex.put("hash_identity_properties", key);
            case 1 ->
                vertex.put(
                        "identity_funnel",
                        map(
                                "branches",
                                List.of(
                                        map("id", "one", "fields", key),
                                        map("id", "two", "fields", fields.subList(2, 3)))));
            case 2 -> vertex.put(dice.word("blank assigned"), true);
            default -> vertex.put("identity", key);
        }
        if (!vertex.containsKey("blank")) {
            dice.maybe(3, vertex, "secondary_identities", () -> List.of(fields.subList(2, 3)));
        }
        dice.maybe(3, vertex, "filters", () -> List.of(filter(2)));
        return vertex;
    }

    private Object filter(int depth) {
        if (depth > 0 && dice.oneIn(2)) {
            return dice.oneIn(4)
                    ? map("not", List.of(filter(0)))
                    : map(dice.word("and or if_then"), List.of(filter(depth - 1), filter(0)));
        }
        String operator = dice.word("== != > <= IN IS_NULL IS_NOT_NULL");
        Object value = dice.pick(List.of(0, 1000, 2.5, "x", "2031-05-01", true));
        return map(
                "field",
                dice.pick(fields),
                "cmp_operator",
                operator,
                "value",
                operator.startsWith("IS") ? null : List.of(value, "7"));
    }

    private List<Object> properties(List<String> names, boolean lists) {
        List<Object> properties = new ArrayList<>();
        for (String name : names) {
            String type = dice.word("STRING STRING STRING INT UINT FLOAT DECIMAL BOOL DATE DATETIME UUID");
            Map<String, Object> typed = lists && dice.oneIn(4)
                    ? map("name", name, "type", "LIST", "item_type", type)
                    : map("name", name, "type", type);
            dice.maybe(4, typed, "description", () -> dice.pick(AWKWARD));
            properties.add(dice.oneIn(2) ? name : typed);
        }
        return properties;
    }

    private List<Object> level(int depth, List<String> outerRoles) {
        RandomTransforms transforms = byDepth.get(depth);
        List<Object> steps = dice.times(dice.below(4), transforms::step);
        List<String> made = new ArrayList<>();
        for (int i = depth == 2 ? 0 : dice.below(3); i > 0; i--) {
            Map<String, Object> descend = dice.oneIn(4)
                    ? map("any_key", true)
                    : dice.oneIn(6) ? map() : map("key", dice.oneIn(5) ? "map.list" : transforms.read());
            if (descend.containsKey("key") && dice.oneIn(4)) {
                String list = dice.pick(fields);
                steps.add(map(
                        "call",
                        map(
                                "module",
                                "builtins",
                                "foo",
                                "list",
                                "input",
                                transforms.read(),
                                "output",
                                list,
                                "spread",
                                false)));
                descend.put("key", list);
                descendsIntoComputedList = true;
            }
            descended.add((String) descend.get("key"));
            descend.put("pipeline", level(depth + 1, made));
            steps.add(dice.below(steps.size() + 1), descend);
        }
        for (int i = dice.below(3); i >= 0; i--) {
            Map<String, Object> step = dice.oneIn(4)
                    ? map("type_field", transforms.read(), "role", dice.pick(roles))
                    : map("vertex", dice.pick(types));
            dice.maybe(3, step, "role", () -> dice.pick(roles));
            dice.maybe(3, step, "from", () -> map(dice.pick(fields), transforms.read()));
            dice.maybe(5, step, "keep_fields", () -> dice.some(2, fields));
            // Of the vertex steps that store a field, all but one have to name it.
            if (i > 0 && step.containsKey("vertex")) {
                step.put("keep_fields", fields.subList(0, 2));
            }
            dice.maybe(6, step, "lookup_only", () -> step.containsKey("vertex") ? true : dice.some(1, types));
            Optional.ofNullable((String) step.get("role")).ifPresent(made::add);
            steps.add(step);
        }
        steps.addAll(dice.times(dice.below(2), () -> edge(made, transforms)));
        outerRoles.addAll(made);
        return steps;
    }

    private Map<String, Object> edge(List<String> made, RandomTransforms transforms) {
        Map<String, Object> step = map();
        for (String end : List.of("source", "target")) {
            boolean role = !made.isEmpty() && dice.oneIn(2);
            step.put(role ? end + "_role" : end, role ? dice.pick(made) : dice.pick(types));
            dice.maybe(6, step, dice.word("match_ exclude_") + end, () -> dice.pick(fields));
            dice.maybe(8, step, end + "_match", () -> role ? map(dice.pick(types), "secondary") : "secondary");
        }
        dice.maybe(2, step, "relation", () -> dice.pick(relations));
        dice.maybe(4, step, "relation_from_key", () -> true);
        if (dice.oneIn(2)) {
            step.put("relation_field", transforms.read());
            dice.maybe(2, step, "relation_map", () -> map(dice.pick(relations), dice.pick(relations)));
            step.put("relation_map_only", step.containsKey("relation_map") && dice.oneIn(2));
            dice.maybe(2, step, "emit_inverse", () -> true);
        }
        dice.maybe(2, step, "properties", () -> properties(dice.some(2, fields), true));
        dice.maybe(3, step, "vertex_weights", this::weights);
        dice.maybe(5, step, "strict_edge_types", () -> true);
        return step;
    }

    private List<Object> weights() {
        return dice.times(1 + dice.below(2), () -> {
            Map<String, Object> weight = map("name", dice.pick(types), "keep_vertex_name", dice.oneIn(2));
            dice.maybe(2, weight, "fields", () -> dice.some(2, fields));
            dice.maybe(3, weight, "map", () -> map(dice.pick(fields), dice.pick(fields)));
            dice.maybe(3, weight, "filter", () -> map(dice.pick(fields), dice.pick(List.of("x", 1))));
            return weight;
        });
    }
}
