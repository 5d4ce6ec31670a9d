package io.graflo.codegen.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ManifestCheckerTest {
    private static final String SCHEMA = """
            schema:
              metadata: {name: depot}
              graph:
                vertex_config:
                  vertices:
                    - {name: van, properties: [plate, seats], identity: [plate], secondary_identities: [[make, serial]]}
                    - {name: yard, properties: [town, size], identity: [town]}
                edge_config: {edges: [{source: van, target: yard, relation: parks_at}]}
            """;

    @Test
    void aRouterHasARouteForEachTypeThatSomeValueLeadsTo() {
        RouterStep router = level(
                        "{type_field: kind, type_map: {V: van, yard: van}, from: {plate: reg}, lookup_only: [van]}")
                .routers()
                .get(0);
        assertThat(router.role()).isEqualTo("kind");
        assertThat(router.routes()).singleElement().satisfies(route -> {
            assertThat(route.values()).containsExactly("V", "yard", "van");
            assertThat(route.reading().fieldOf("plate")).isEqualTo("reg");
            assertThat(route.lookupOnly()).isTrue();
        });
    }

    @Test
    void aLinkTakesTheKeysThatItDoesNotSetFromItsStep() {
        List<EdgeStep> edges = level("""
                {relation: parks_at, on_ambiguous: skip, source_match: [serial, make],
                  links: [{from: van, to: yard}, {from: van, to: van, relation: tows, source_match: identity}]}""").edges();
        assertThat(edges).extracting(edge -> edge.relation().text()).containsExactly("parks_at", "tows");
        assertThat(edges)
                .extracting(edge -> edge.source().lookups())
                .containsExactly(
                        Map.of("van", new Lookup(List.of("make", "serial"), Lookup.OnAmbiguous.SKIP)), Map.of());
    }

    @Test
    void weightsAreResolvedToTheNamesOfTheirCopies() {
        EdgeStep edge = level("""
                {from: van, to: yard, vertex_weights: [{name: van}, {name: yard, fields: [size], map: {town: at}},
                  {name: van, fields: [seats], keep_vertex_name: false}]}""").edges().get(0);
        assertThat(edge.weights())
                .extracting(VertexWeight::copies)
                .containsExactly(
                        Map.of("van.plate", "plate"),
                        Map.of("yard@size", "size", "at", "town"),
                        Map.of("seats", "seats"));
    }

    @Test
    void renamesImplyStepsOnlyForTypesThatTheResourceNamesIfItNamesAny() {
        String rename = "{rename: {base: town, reg: plate}}";
        assertThat(level(rename).vertices())
                .extracting(step -> step.type().text())
                .containsExactly("van", "yard");
        assertThat(level(rename + ", {key: yards, pipeline: {vertex: yard}}").vertices())
                .extracting(step -> step.type().text())
                .containsExactly("yard");
    }

    @Test
    void aComputedIdentityIsReadByTheFirstRestrictedStepOnly() {
        String step = "{vertex: yard, extraction_scope: mapped_only}";
        assertThat(Project.of(manifest("{rename: {base: town}}, " + step + ", " + step))
                        .diagnostics())
                .containsOnlyOnce("error [unfillable-identity]");
    }

    @Test
    void stepsAroundAnErrorStayInTheModel() {
        PipelineLevel level = Checked.of(
                        manifest(
                                "{renam: {a: b}}, {call: {module: builtins, foo: int, input: a}}, {vertex: lorry}, {vertex: van}"))
                .result()
                .orElseThrow()
                .resources()
                .get(0)
                .pipeline();
        assertThat(level.transforms())
                .hasExactlyElementsOfTypes(TransformStep.Broken.class, TransformStep.OnValues.class);
        assertThat(level.vertices()).extracting(step -> step.place().number()).containsExactly(4);
    }

    @Test
    void aMistakeInAnAnchoredStepIsReportedOnce() {
        assertThat(Checked.of(manifest("&step {vertex: van, from: {plat: reg}}, *step, {<<: *step, role: tug}"))
                        .codes())
                .containsExactly(DiagnosticCode.UNKNOWN_PROPERTY);
    }

    @Test
    void anInputListsNestedFields() {
        DeclaredInput input = Checked.valid(
                        "resources: [{name: r, pipeline: [], input: [{name: total, type: decimal}, {name: lines, type: LIST, fields: [sku]}]}]")
                .resources()
                .get(0)
                .input();
        List<DeclaredInput.Field> fields = ((DeclaredInput.FieldList) input).fields();
        assertThat(fields)
                .extracting(DeclaredInput.Field::property)
                .containsExactly(new Property("total", PropertyType.DECIMAL), new Property("lines", PropertyType.LIST));
        assertThat(fields.get(1).fields())
                .extracting(field -> field.property().name())
                .containsExactly("sku");
    }

    private static String manifest(String steps) {
        return SCHEMA + "resources: [{name: r, pipeline: [" + steps + "]}]";
    }

    private static PipelineLevel level(String steps) {
        return Checked.valid(manifest(steps)).resources().get(0).pipeline();
    }
}
