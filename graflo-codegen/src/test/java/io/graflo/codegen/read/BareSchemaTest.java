package io.graflo.codegen.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.schema.Schema;
import org.junit.jupiter.api.Test;

class BareSchemaTest {
    private static final String SCHEMA = """
            metadata: {name: depot, base_iri: "https://depot.example/", namespaces: {d: "https://depot.example/"}}
            core_schema:
              vertex_config:
                vertices:
                  - name: van
                    identity: [plate]
                    semantics: {label: "Van */", broader: ["urn:vehicle"], iri: null}
                    description: A van of ours.
                    subclass_of: [{iri: "urn:car"}]
                    properties: [{name: plate, semantics: {unit: "1"}}, {name: seats, semantics: {}}]
              edge_config:
                edges: [{source: van, target: van, relation: tows, subproperty_of: [{iri: "urn:pulls"}]}]
            """;

    @Test
    void compilesAndKeepsWhatDescribesItAsDescriptions() {
        Built built = Project.of(SCHEMA).build();

        Schema schema = built.manifest().schema();
        assertThat(built.generated().diagnostics()).isEmpty();
        assertThat(schema.description())
                .isEqualTo("base_iri: https://depot.example/\nnamespaces: {d: https://depot.example/}");
        assertThat(schema.vertices().get(0).description())
                .isEqualTo(
                        "A van of ours.\nsemantics: {label: Van */, broader: [urn:vehicle]}\nsubclass_of: [{iri: urn:car}]");
        assertThat(schema.vertices().get(0).properties())
                .extracting("description")
                .containsExactly("semantics: {unit: 1}", null);
        assertThat(schema.edges().get(0).description()).isEqualTo("subproperty_of: [{iri: urn:pulls}]");
        assertThat(built.source("Van")).contains("urn:vehicle");
    }

    @Test
    void needsItsKeyBesideResources() {
        assertThat(Project.of(SCHEMA + "resources: []\n").diagnostics())
                .contains("'core_schema' belongs under 'schema', unless the file is a schema alone");
    }
}
