package io.graflo.codegen.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import org.junit.jupiter.api.Test;

/** A router can make types that its records never name, which is no reason for a diagnostic. */
class InferenceTest {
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
    void anOpenRouterWithRoleEdgesGetsNoDiagnostic() {
        assertThat(findings("", "      - {key: cars, pipeline: [{vertex: car}]}"))
                .isEmpty();
        assertThat(findings("", "      - {vertex: person, role: vet, from: {email: vet}}"))
                .isEmpty();
    }

    @Test
    void anEndThatARouterNamesCountsAsMadeAtItsLevel() {
        String router = "vertex_types: [dog, person]";
        String car = "      - {vertex: car}\n";
        assertThat(findings(router, car))
                .contains("[ambiguous-end]", "{source: person, target: car, match_source: pets}");
        assertThat(findings(router, car + "      - {source: person, target: car, match_source: owner}"))
                .isEmpty();
    }

    private static String findings(String router, String more) {
        return Project.of(MANIFEST.replace("ROUTER", router) + more).diagnostics();
    }
}
