package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/** What generated code tells readers and stores about the fields of a source. */
class FieldCoverageTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: g}
              graph:
                vertex_config:
                  vertices:
                    - {name: line, identity: [order_id, number]}
                    - {name: user, properties: [login, bio], identity: [login], secondary_identities: [mail]}
                    - {name: note, properties: [text, author], blank: true}
                    - {name: team, identity: [team]}
                    - name: box
                      properties: [{name: grams, type: INT}, {name: price, type: DECIMAL}, {name: code, type: STRING}]
                      hash_identity_properties: [grams, price]
                edge_config:
                  edges: [{source: user, target: team, properties: [{name: day, type: INT}], identities: [[day]]}]
            resources:
              - {name: lines, pipeline: [{key: lines, pipeline: [{vertex: line}]}]}
              - {name: parent, pipeline: [{key: lines, pipeline: [{vertex: line, from: {order_id: ../id}}]}]}
              - name: listed
                input: [{name: lines, type: LIST, fields: [order_id, number]}]
                pipeline: [{key: lines, pipeline: [{vertex: line}]}]
              - name: optional
                input: [team, login, bio, day]
                pipeline: [{vertex: team}, {vertex: user}]
              - {name: path, pipeline: [{vertex: user, from: {login: actor.login}}]}
              - name: guarded
                drop_trivial_input_fields: true
                pipeline: [{when: {field: kind, in: [u]}, rename: {who: login}}, {vertex: user}]
              - {name: notes, pipeline: [{vertex: note}]}
              - {name: routed, pipeline: [{type_field: kind, vertex_types: [user, team]}]}
              - {name: members, pipeline: [{vertex: user, lookup_only: true}, {vertex: team}]}
              - name: by_mail
                pipeline: [{vertex: user, lookup_only: true}, {vertex: team}, {source: user, target: team, source_match: secondary}]
              - name: boxes
                pipeline:
                  - rename: {weight: grams}
                  - call: {module: builtins, foo: float, input: size}
                  - call: {module: graflo.text, foo: parse_number, input: cost, output: price, params: {locale: en}}
                  - vertex: box
            """;

    private static Manifest manifest;

    @BeforeAll
    static void build() {
        manifest = Project.of(MANIFEST).build().manifest();
    }

    @Test
    void aPartOfAnIdentityThatNoItemHasIsRefusedAtAnyLevel() {
        assertThat(refusal("lines", "{id: 1, lines: [{number: 1}]}", "{id: 2, lines: [{number: 1}]}"))
                .isEqualTo("no item of 'lines' has the field 'order_id', which the identity line.order_id needs");
        assertThat(refusal("lines", "{lines: [{number: 1}]}", "{lines: [{number: 1, order_id: null}]}"))
                .isNull();
        assertThat(refusal("parent", "{ref: 1, lines: [{number: 1}]}")).contains("'../id'");
        assertThat(refusal("parent", "{id: 1, lines: [{number: 1}]}")).isNull();
    }

    @Test
    void aDeclaredInputExcusesAPartButNotAnEmptyResult() {
        assertThat(refusal("listed", "{lines: [{number: 1}]}")).isNull();
        assertThat(refusal("listed", "{lines: [{other: 1}]}")).startsWith("the records give nothing");
    }

    @Test
    void aDeclaredInputDoesNotExcuseTheIdentityOfAVertexWhoseValuesAreThere() {
        assertThat(refusal("optional", "{team: ops, bio: ''}")).isNull();
        assertThat(refusal("optional", "{team: ops}", "{team: ops, user: ann, bio: Hello}", "{team: ops}"))
                .isEqualTo("no record has the field 'login', which the identity user.login needs");
        assertThat(refusal("optional", "{team: ops, bio: Hello}", "{team: ops, login: ann}"))
                .isNull();
    }

    @Test
    void aFieldThatIsEmptyOrPassedOverIsStillThere() {
        assertThat(refusal("path", "{actor: null}")).isNull();
        assertThat(refusal("path", "{actor: {name: a}}")).contains("'actor.login'");
        assertThat(refusal("guarded", "{kind: x, who: ann}")).isNull();
        assertThat(refusal("guarded", "{kind: u, who: ''}")).isNull();
        assertThat(refusal("guarded", "{kind: u}")).contains("'who' or 'login'");
    }

    @Test
    void recordsThatGiveNothingForWantOfTheirFieldsAreRefused() {
        assertThat(refusal("notes", "{hello: world}"))
                .isEqualTo("the records give nothing, since no record has the field 'text' or 'author'");
        assertThat(refusal("notes", "{text: null}")).isNull();
        assertThat(refusal("lines", "{rows: []}")).contains("'lines'");
        assertThat(refusal("lines", "{lines: []}")).isNull();
        assertThat(refusal("routed", "{type: user, login: ann}")).contains("'kind'");
    }

    @Test
    void onlyTheRoutesThatAreTakenNeedTheirFields() {
        assertThat(refusal("routed", "{kind: user, login: ann}")).isNull();
        assertThat(refusal("routed", "{kind: user, login: ann}", "{kind: team, name: ops}"))
                .contains("team.team");
    }

    @Test
    void edgesAndSecondaryIdentitiesNeedTheirPartsToo() {
        assertThat(refusal("members", "{login: ann, team: ops}")).contains("'day'");
        assertThat(refusal("by_mail", "{mail: a, team: ops, day: 1}")).isNull();
        assertThat(refusal("by_mail", "{login: ann, team: ops, day: 1}")).contains("user.mail");
    }

    @Test
    void aVertexThatIsOnlyLookedUpNeedsOnlyWhatFindsIt() {
        assertThat(manifest.resource("members").input().needs())
                .flatExtracting(NeededField::anyOf)
                .containsExactly("login", "team", "day");
        assertThat(manifest.resource("by_mail").input().needs())
                .flatExtracting(NeededField::anyOf)
                .containsExactly("mail", "team", "day");
        assertThat(manifest.resource("members").looksUpEnds()).isTrue();
        assertThat(manifest.resource("boxes").looksUpEnds()).isFalse();
    }

    @Test
    void aHeaderServesAPathByItsNameOrItsFirstField() {
        assertThat(manifest.resource("path").input().needs())
                .contains(new NeededField(List.of("actor.login", "actor"), "user.login"));
        assertThat(manifest.resource("path").input().read("actor").fields()).containsOnlyKeys("login");
    }

    @Test
    void aDropNamesTheValueThatNoRouteTook() {
        assertThat(Output.of(manifest.resource("routed"), Map.of("kind", "robot"))
                        .drops())
                .containsExactly(new Drop(Drop.Cause.UNKNOWN_TYPE, "kind", "\"robot\""));
    }

    @Test
    void aColumnIsANumberIfItReachesOneUnchanged() {
        assertThat(Stream.of("weight", "grams", "size", "cost", "price", "code")
                        .filter(manifest.resource("boxes").input()::readsAsNumber))
                .containsExactly("weight", "grams", "size", "price");
        assertThat(manifest.resource("members").input().readsAsNumber("day")).isTrue();
    }

    @Test
    void aStoreCanKeepDigestsOfUnconvertedFields() {
        Map<String, Object> text = Values.mapOf("grams", "150", "price", "2.50");
        Vertex typed = box(text, false);
        assertThat(box(Values.mapOf("grams", 150, "price", 2.5), false).keyMap())
                .isEqualTo(typed.keyMap());
        Vertex unconverted = box(text, true);
        assertThat(unconverted.keyMap()).containsValue(Digest.of(List.of("grams", "price"), "150", "2.50"));
        assertThat(Identities.hasTypedDigest(typed.vertexSchema(), typed.propertyMap()))
                .isTrue();
        assertThat(Identities.hasTypedDigest(typed.vertexSchema(), unconverted.propertyMap()))
                .isFalse();
    }

    private static Vertex box(Map<String, Object> record, boolean unconverted) {
        AskingSink sink = new AskingSink(new FieldCoverage(), unconverted, new ArrayList<>());
        manifest.resource("boxes").cast(record, sink);
        return sink.vertices().get(0);
    }

    /** Each record goes to a coverage of its own, as if to another thread. */
    private static String refusal(String resource, String... records) {
        FieldCoverage all = new FieldCoverage();
        for (String record : records) {
            AskingSink sink = new AskingSink(new FieldCoverage(), false, new ArrayList<>());
            manifest.resource(resource).cast(new Yaml().<Map<String, Object>>load(record), sink);
            all.addAll(sink.coverage());
        }
        return all.refusal();
    }

    private record AskingSink(FieldCoverage coverage, boolean unconverted, List<Vertex> vertices) implements GraphSink {
        @Override
        public void vertex(Vertex vertex) {
            vertices.add(vertex);
        }

        @Override
        public void edge(Edge edge) {}

        @Override
        public void failure(Failure failure) {}

        @Override
        public boolean hashesUnconverted(String vertexType) {
            return unconverted;
        }
    }
}
