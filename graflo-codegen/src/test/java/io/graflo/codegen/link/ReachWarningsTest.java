package io.graflo.codegen.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import org.junit.jupiter.api.Test;

/** Each warning comes once, and goes when its hint is followed. */
class ReachWarningsTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: s}
              graph:
                vertex_config:
                  vertices: [{name: person, identity: [email]}, {name: dog, identity: [chip]}, {name: car, identity: [vin]}]
                edge_config:
                  edges: [{source: person, target: dog, relation: owns}, {source: person, target: car}]
            resources:
              - name: r
                pipeline:
                  - {vertex: person, role: owner}
                  - {key: pets, pipeline: [{type_field: kind, type_map: {D: dog}, role: pet, ROUTER}]}
                  - {source_role: owner, target_role: pet, relation: owns, strict_edge_types: true}
            """;

    @Test
    void anOpenRouterGetsOneWarningForAllItsEdges() {
        String cars = "      - {key: cars, pipeline: [{vertex: car}]}";
        assertThat(findings("", cars))
                .containsOnlyOnce(": warning [")
                .contains("this router can make any type", "'vertex_types'", "'type_map_only: true'");
        assertThat(findings("type_map_only: true", cars)).isEmpty();
        assertThat(findings("vertex_types: [dog]", cars)).isEmpty();
    }

    @Test
    void anInferredEdgeAsksForAStepThatNamesItsTypes() {
        String router = "vertex_types: [dog, person]";
        assertThat(findings(router, ""))
                .contains("[several-levels]", "{source: person, target: dog}", "'match_source'");
        assertThat(findings(router, "      - {source: person, target: dog, match_source: owner}"))
                .isEmpty();
    }

    @Test
    void aStrayEdgeGoesWithInference() {
        String router = "type_map_only: true";
        String vet = "      - {vertex: person, role: vet, from: {email: vet}}\n";
        assertThat(findings(router, vet)).containsOnlyOnce(": warning [").contains("[stray-edge]", "role 'vet'");
        assertThat(findings(router, vet + "    infer_edges: false")).isEmpty();
        assertThat(findings(router, vet + "    infer_edge_except: [{source: person, target: dog}]"))
                .isEmpty();
    }

    private static String findings(String router, String more) {
        return Project.of(MANIFEST.replace("ROUTER", router) + more).diagnostics();
    }
}
