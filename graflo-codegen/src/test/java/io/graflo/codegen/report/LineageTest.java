package io.graflo.codegen.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What the report says of a resource. */
class LineageTest {
    private static final String SCHEMA = """
            schema:
              metadata: {name: plant}
              graph:
                vertex_config:
                  vertices:
                    - {name: machine, properties: [serial, model], identity: [serial]}
                    - {name: reading, properties: [kind, value], identity: [kind]}
                edge_config:
                  edges:
                    - {source: machine, target: reading, relation: has, properties: [at]}
                    - {source: machine, target: machine}
            resources:
              - name: r
                pipeline:
            """;

    @Test
    void followsRenamesAndCalls() {
        assertThat(lines("""
                - rename: {sn: raw}
                - call: {module: graflo.text, foo: strip, input: raw, output: serial}
                - call: {module: graflo.text, foo: replace, input: make, params: {old: a, new: b}}
                - call: {module: graflo.text, foo: lower, input: make}
                - {vertex: machine, from: {model: make}}
                """))
                .contains(
                        "serial key | (sn else raw) -> strip else serial",
                        "model | make -> replace(old: \"a\", new: \"b\") -> lower");
    }

    @Test
    void showsGuardsAndSeveralInputsAndOutputs() {
        assertThat(lines("""
                - {call: {module: graflo.text, foo: upper, input: serial}, when: {field: site, in: [north]}}
                - call: {module: operator, foo: concat, input: [a, b], output: [model, other]}
                - vertex: machine
                """))
                .contains(
                        "serial key | serial -> upper when site is \"north\"",
                        "model | (a, b) -> concat part 1 else model");
    }

    @Test
    void aFieldThatWasRenamedAwayFillsNothing() {
        assertThat(lines("- rename: {model: serial}\n- vertex: machine"))
                .contains("serial key | model else serial", "Left empty | model");
    }

    @Test
    void aRestrictedStepReadsOnlyComputedFields() {
        assertThat(lines("- rename: {sn: serial}\n- {vertex: machine, extraction_scope: mapped_only}"))
                .contains("serial key | sn (only if a step wrote it)", "Left empty | model");
    }

    @Test
    void listsEachDressPair() {
        assertThat(lines("""
                - call: {module: builtins, foo: float, input: heat, dress: {key: kind, value: value}}
                - call: {module: builtins, foo: int, input: rpm, dress: {key: kind, value: value}}
                - vertex: reading
                """)).contains("kind key | \"heat\" \"rpm\"", "value | heat -> float rpm -> int");
    }

    @Test
    void namesKeyTransforms() {
        assertThat(lines("""
                - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
                - vertex: machine
                """)).contains("model | one of the fields of the record, renamed by camel_to_snake to model");
    }

    @Test
    void saysWhatAnEdgeStepPairsAndWhereItsPropertiesAreFound() {
        assertThat(lines("""
                - vertex: machine
                - {key: log, pipeline: [{vertex: reading}]}
                - edge: {from: machine, to: reading, vertex_weights: [{name: machine, fields: [model]}]}
                """))
                .containsSubsequence(
                        "reading from each item of log line 16",
                        "kind key | log.kind or bare item",
                        "machine -> reading in log line 17",
                        "Pairs | every source with every target in the same record",
                        "Relation | \"has\", as the schema declares",
                        "Gives | machine - has -> reading",
                        "at | log.at else at",
                        "machine@model | model of machine");
    }

    @Test
    void marksInferredEdges() {
        assertThat(lines("- vertex: machine\n- vertex: reading")).contains("machine -> reading inferred");
    }

    @Test
    void saysHowARelationIsTakenFromData() {
        assertThat(lines("""
                - {vertex: machine, role: whole}
                - {any_key: true, pipeline: [{vertex: machine, role: part}, {vertex: reading}]}
                - edge: {source_role: whole, target_role: part, relation_field: how, relation_map: {p: has_part}}
                - edge: {source_role: whole, to: reading, relation_from_key: true}
                """))
                .contains(
                        "Relation | the value of (how else *.how), reading \"p\" as \"has_part\" else none",
                        "Relation | the key at * else \"has\", as the schema declares");
    }

    @Test
    void showsEachRouteOfARouter() {
        assertThat(lines("- {type_field: sort, type_map: {M: machine}, type_map_only: true}"))
                .contains("machine as sort from each record when sort is \"M\" line 15");
    }

    @Test
    void aResourceWithoutVerticesShowsItsResult() {
        assertThat(Rendered.of("resources: [{name: r, types: {n: int}, pipeline: [{rename: {a: b}}]}]")
                        .lines("resource-r"))
                .contains("n | n -> int", "a | removed", "b | a else b", "all others | the fields of the record");
    }

    @Test
    void aTraceThatDoublesWithEachStepIsCutShort() {
        List<String> lines =
                lines("- call: {module: operator, foo: add, input: [model, model], output: model}\n".repeat(500)
                        + "- vertex: machine");
        assertThat(lines)
                .filteredOn(line -> line.startsWith("model |"))
                .singleElement()
                .satisfies(line -> assertThat(line).contains("earlier steps").hasSizeLessThan(5_000));
    }

    private static List<String> lines(String steps) {
        return Rendered.of(SCHEMA + steps.indent(6)).lines("resource-r");
    }
}
