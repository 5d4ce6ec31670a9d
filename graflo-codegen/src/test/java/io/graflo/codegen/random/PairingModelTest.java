package io.graflo.codegen.random;

import static io.graflo.codegen.random.Dice.map;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.store.VertexAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random trees of descends, vertex steps, routers and edge steps pair as {@link PairingModel} says they should. */
class PairingModelTest {
    private Dice dice;
    private int ids;

    @ParameterizedTest
    @MethodSource("io.graflo.codegen.random.Dice#seeds")
    void generatedCodeAgreesWithTheModel(long seed) {
        dice = new Dice(seed);
        List<Map<String, Object>> candidates = new ArrayList<>();
        for (int i = 0; i < 400; i++) {
            candidates.add(map("name", "r" + i, "infer_edges", false, "pipeline", level(0, new ArrayList<>())));
        }
        List<?> vertices = Stream.of("x", "y", "z")
                .map(type -> map("name", type, "identity", List.of("id")))
                .toList();
        List<?> edges = List.of(map("source", "x", "target", "y"), map("source", "y", "target", "y", "relation", "l"));
        Object graph = map("vertex_config", map("vertices", vertices), "edge_config", map("edges", edges));
        Object schema = map("metadata", map("name", "m"), "graph", graph);
        List<Map<String, Object>> resources =
                Accepted.resources(schema, candidates, 40, DiagnosticCode.UNREACHABLE_END);
        Manifest manifest = Project.of(Dice.yaml(map("schema", schema, "resources", resources)))
                .build()
                .manifest();
        int paired = 0;
        for (Map<String, Object> written : resources) {
            for (int i = 0; i < 15; i++) {
                Map<String, Object> record = item(0);
                List<String> expected = new PairingModel(written, record).edges;
                List<Edge> actual = Output.of(manifest.resource((String) written.get("name")), record)
                        .edges();
                assertThat(actual.stream().map(PairingModelTest::line).sorted().toList())
                        .as("%s%s", Dice.yaml(written), record)
                        .isEqualTo(expected.stream().sorted().toList());
                paired += expected.size();
            }
        }
        assertThat(paired).isGreaterThan(100);
    }

    private static String line(Edge edge) {
        Vertex source = edge.sourceVertex();
        Vertex target = edge.targetVertex();
        return PairingModel.line(
                source.vertexType(),
                VertexAccess.propertyAt(source, 0),
                edge.relationName(),
                target.vertexType(),
                VertexAccess.propertyAt(target, 0),
                new TreeMap<>(edge.propertyMap()));
    }

    private List<Object> level(int depth, List<String> outerRoles) {
        List<Object> steps = new ArrayList<>();
        List<String> roles = new ArrayList<>();
        for (int i = depth == 2 ? 0 : dice.below(3); i > 0; i--) {
            Map<String, Object> descend =
                    dice.oneIn(4) ? map("any_key", true) : dice.oneIn(8) ? map() : map("key", dice.word("l m"));
            descend.put("pipeline", level(depth + 1, roles));
            steps.add(descend);
        }
        for (int i = dice.below(3); i >= 0; i--) {
            Map<String, Object> step = dice.oneIn(5)
                    ? map("type_field", "t", "role", dice.word("p q"))
                    : map("vertex", dice.word("x x y z"));
            dice.maybe(3, step, "role", () -> dice.word("p q"));
            step.put("from", map("id", dice.word("i j")));
            Optional.ofNullable((String) step.get("role")).ifPresent(roles::add);
            steps.add(step);
        }
        steps.addAll(dice.times(depth == 0 ? 2 : dice.below(2), () -> edge(roles)));
        outerRoles.addAll(roles);
        return dice.some(steps.size(), steps);
    }

    private Map<String, Object> edge(List<String> roles) {
        Map<String, Object> step = map("relation", "r");
        for (String end : List.of("source", "target")) {
            boolean role = !roles.isEmpty() && dice.oneIn(3);
            step.put(role ? end + "_role" : end, role ? dice.pick(roles) : dice.word("x x y"));
            dice.maybe(4, step, "match_" + end, () -> dice.word("l l m p"));
            dice.maybe(8, step, "exclude_" + end, () -> dice.word("l m p"));
        }
        dice.maybe(10, step, "match", () -> dice.word("l m"));
        dice.maybe(4, step, "relation_from_key", () -> true);
        dice.maybe(2, step, "properties", () -> List.of("w"));
        // No vertex pairs with two visits of one slot, so the rules say nothing of a weight there.
        if (step.containsKey("source") && !step.containsKey("match_source")) {
            dice.maybe(2, step, "vertex_weights", () -> List.of(map("name", "z")));
        }
        return step;
    }

    private Map<String, Object> item(int depth) {
        Map<String, Object> item = map("t", dice.word("x y z other"));
        for (String field : List.of("i", "j", "w")) {
            if (!dice.oneIn(field.equals("w") ? 2 : 6)) {
                item.put(field, dice.oneIn(8) ? null : dice.oneIn(6) ? "same" : "v" + ids++);
            }
        }
        for (String key : depth == 2 ? List.<String>of() : List.of("l", "m")) {
            item.put(key, dice.oneIn(4) ? item(depth + 1) : dice.times(dice.below(3), () -> item(depth + 1)));
        }
        return item;
    }
}
