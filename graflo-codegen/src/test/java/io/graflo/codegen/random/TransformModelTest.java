package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.asMap;
import static io.graflo.codegen.random.Dice.map;
import static io.graflo.codegen.random.Dice.maps;
import static io.graflo.codegen.random.Dice.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.value.ValueComparisons;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random pipelines of transforms, and a vertex step after them, give what {@link ViewModel} says they should. */
class TransformModelTest {
    private static final List<String> FIELDS = List.of("a", "b", "c", "d", "xa", "xc");
    private static final List<String> PROPERTIES = List.of("a", "b", "c", "d");

    @ParameterizedTest
    @MethodSource("io.graflo.codegen.random.Dice#seeds")
    void generatedCodeAgreesWithTheModel(long seed) {
        Dice dice = new Dice(seed);
        RandomTransforms transforms = new RandomTransforms(dice, FIELDS, List.of("m.a", "m.b", "$.c"));
        RandomTransforms nested = new RandomTransforms(dice, FIELDS, List.of("../a", "../m.a", "$.b", "m.a"));
        List<Map<String, Object>> candidates = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            candidates.add(resource("r" + i, dice, transforms, nested));
        }
        Object vertex = map(
                "name",
                "v",
                "properties",
                PROPERTIES,
                "identity",
                List.of("a", "b"),
                "filters",
                List.of(List.of(">", 0, "c")));
        Object schema =
                map("metadata", map("name", "m"), "graph", map("vertex_config", map("vertices", List.of(vertex))));
        List<Map<String, Object>> resources = Accepted.resources(
                schema,
                candidates,
                60,
                DiagnosticCode.UNKNOWN_FIELD,
                DiagnosticCode.UNFILLABLE_IDENTITY,
                DiagnosticCode.TYPE_MISMATCH);
        Manifest manifest = Project.of(Dice.yaml(map("schema", schema, "resources", resources)))
                .build()
                .manifest();
        for (Map<String, Object> written : resources) {
            for (int i = 0; i < 60; i++) {
                Map<String, Object> record = map();
                dice.some(2 + dice.below(5), FIELDS).forEach(field -> record.put(field, transforms.value()));
                record.put(
                        "items",
                        dice.times(
                                2,
                                () -> dice.oneIn(2) ? transforms.value() : map(dice.pick(FIELDS), transforms.value())));
                record.put("m", map(dice.word("a b"), transforms.value(), "list", record.get("items")));
                dice.maybe(6, record, "m.a", transforms::value);
                check(written, manifest.resource((String) written.get("name")), Collections.unmodifiableMap(record));
            }
        }
    }

    private static Map<String, Object> resource(
            String name, Dice dice, RandomTransforms transforms, RandomTransforms nested) {
        List<Object> pipeline = level(dice, transforms, dice.oneIn(10) ? 14 : 5);
        if (dice.oneIn(2)) {
            pipeline.add(
                    dice.below(pipeline.size()),
                    map("key", dice.word("items m.list a b c"), "pipeline", level(dice, nested, 3)));
        }
        Map<String, Object> resource = map("name", name, "pipeline", pipeline);
        dice.maybe(10, resource, "fail_fast", () -> true);
        dice.maybe(10, resource, "tolerate_transform_errors", () -> false);
        dice.maybe(4, resource, "drop_trivial_input_fields", () -> true);
        dice.maybe(4, resource, "types", () -> map(dice.pick(FIELDS), dice.word("int str")));
        return resource;
    }

    private static List<Object> level(Dice dice, RandomTransforms transforms, int most) {
        List<Object> steps = dice.times(1 + dice.below(most), transforms::step);
        Map<String, Object> vertex = map("vertex", "v");
        dice.maybe(2, vertex, "keep_fields", () -> dice.some(1 + dice.below(2), PROPERTIES));
        dice.maybe(3, vertex, "from", () -> map(dice.pick(PROPERTIES), transforms.read()));
        steps.add(vertex);
        return steps;
    }

    private static void check(Map<String, Object> written, Resource resource, Map<String, Object> record) {
        String where = Dice.yaml(written) + record;
        List<ViewModel> visits = new ArrayList<>();
        List<Map<String, Object>> vertexSteps = new ArrayList<>();
        try {
            visit(written, maps(written.get("pipeline")), new ViewModel(written, record, null), visits, vertexSteps);
        } catch (ViewModel.Rejected e) {
            assertThatThrownBy(() -> resource.transform(record, failure -> {}), "%s", where)
                    .isInstanceOf(RecordRejectedException.class);
            assertRejected(resource, record, where);
            return;
        }
        ViewModel top = visits.get(visits.size() - 1);
        int failures = visits.stream().mapToInt(visit -> visit.failures).sum();
        List<Failure> seen = new ArrayList<>();
        assertThat(resource.transform(record, seen::add)).as("%s", where).isEqualTo(top.values());
        assertThat(seen).as("%s", where).hasSize(failures);
        List<Map<String, Object>> rows =
                top.pairs.stream().map(pair -> over(top.values(), pair)).toList();
        assertThat(resource.rows(record, failure -> {}))
                .as("%s", where)
                .isEqualTo(rows.isEmpty() ? List.of(top.values()) : rows);

        List<Map<String, Object>> vertices = new ArrayList<>();
        try {
            IntStream.range(0, visits.size())
                    .forEach(i -> vertices.addAll(vertices(vertexSteps.get(i), visits.get(i))));
        } catch (ViewModel.Rejected e) {
            assertRejected(resource, record, where);
            return;
        }
        Output output = Output.of(resource, record);
        assertThat(output.vertices().stream().map(Vertex::propertyMap).toList())
                .as("%s", where)
                .isEqualTo(vertices);
        assertThat(output.failures()).as("%s", where).hasSize(failures);
    }

    private static void assertRejected(Resource resource, Map<String, Object> record, String where) {
        Output output = new Output();
        assertThatThrownBy(() -> resource.cast(record, output), "%s", where)
                .isInstanceOf(RecordRejectedException.class);
        assertThat(output).as("%s", where).isEqualTo(new Output());
    }

    private static void visit(
            Map<String, Object> resource,
            List<Map<String, Object>> steps,
            ViewModel model,
            List<ViewModel> visits,
            List<Map<String, Object>> vertexSteps) {
        List<Object> items = new ArrayList<>();
        List<Map<String, Object>> inner = List.of();
        for (Map<String, Object> step : steps) {
            if (step.containsKey("key")) {
                ViewModel.Cell cell = model.fromBelow((String) step.get("key"));
                Object value = cell == null ? null : cell.value();
                items.addAll(value instanceof List<?> list ? list : Collections.singletonList(value));
                inner = maps(step.get("pipeline"));
            } else if (!step.containsKey("vertex")) {
                model.run(step);
            }
        }
        items.removeIf(Objects::isNull);
        for (Object item : items) {
            visit(resource, inner, new ViewModel(resource, item, model), visits, vertexSteps);
        }
        visits.add(model);
        vertexSteps.add(steps.get(steps.size() - 1));
    }

    /** Reads, multiplies by the pairs that count, drops, filters and merges. */
    private static Collection<Map<String, Object>> vertices(Map<String, Object> step, ViewModel model) {
        Map<String, Object> from = asMap(step.get("from"));
        Function<String, String> fieldOf = property -> (String) from.getOrDefault(property, property);
        List<String> read = PROPERTIES.stream().map(fieldOf).toList();
        List<Map<String, Object>> pairs = model.pairs.stream()
                .filter(pair ->
                        read.containsAll(pair.keySet()) || !Collections.disjoint(read.subList(0, 2), pair.keySet()))
                .toList();
        Map<Object, Map<String, Object>> merged = new LinkedHashMap<>();
        for (Map<String, Object> pair : pairs.isEmpty() ? List.of(map()) : pairs) {
            Map<String, ViewModel.Cell> view = new HashMap<>(model.view);
            pair.forEach((name, value) -> view.put(name, new ViewModel.Cell(value, true, false)));
            List<ViewModel.Cell> cells = new ArrayList<>();
            Map<String, Object> vertex = map();
            for (String property : PROPERTIES) {
                ViewModel.Cell cell = model.find(fieldOf.apply(property), view);
                boolean allowed = from.containsKey(property)
                        || !step.containsKey("keep_fields")
                        || names(step.get("keep_fields")).contains(property);
                cells.add(cell != null && (allowed || cell.computed()) ? cell : new ViewModel.Cell(null, false, false));
                vertex.put(property, cells.get(cells.size() - 1).value());
            }
            List<Object> identity = Arrays.asList(vertex.get("a"), vertex.get("b"));
            ViewModel.reject(identity.stream().anyMatch(part -> part instanceof List || part instanceof Map));
            boolean filtered = (vertex.get("c") != null || cells.get(2).computed())
                    && !ValueComparisons.gt(ValueComparisons.asNumber(vertex.get("c")), 0L);
            boolean empty = identity.stream().allMatch(value -> value == null || value.equals(""));
            if (!cells.get(0).failed() && !cells.get(1).failed() && !filtered && !empty) {
                vertex.values().removeIf(Objects::isNull);
                merged.merge(identity, vertex, TransformModelTest::over);
            }
        }
        return merged.values();
    }

    private static Map<String, Object> over(Map<String, Object> base, Map<String, Object> top) {
        Map<String, Object> both = new LinkedHashMap<>(base);
        both.putAll(top);
        return both;
    }
}
