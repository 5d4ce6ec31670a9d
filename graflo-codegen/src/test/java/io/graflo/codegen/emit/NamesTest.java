package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Vertex;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Any name and any text in a manifest compiles, and keeps its spelling in the data. */
class NamesTest {
    private static final List<String> PROPERTIES = List.of(
            "class",
            "default",
            "hashCode",
            "com",
            "java",
            "2nd",
            "cast",
            "record",
            "String",
            "user_id",
            "userId",
            "",
            "größe",
            "type",
            "key",
            "source",
            "relation",
            "*/ \\u000a $L <b> @x \"q\"\nnext line");
    private static final List<String> TYPES = List.of(
            "Object", "String", "List", "Record", "Vertex", "Visit", "Step", "item", "ITEM", "demo_manifest", "con");
    private static Built built;

    @BeforeAll
    static void build() {
        String text = quoted(PROPERTIES.get(PROPERTIES.size() - 1));
        String properties = PROPERTIES.stream()
                .filter(name -> !name.isEmpty())
                .map(name -> "{name: " + quoted(name) + ", type: STRING, description: " + text + "}")
                .collect(Collectors.joining(", "));
        String vertices = TYPES.stream()
                .map(name -> "{name: " + name + ", description: " + text + ", identity: [class], properties: ["
                        + properties + "]}")
                .collect(Collectors.joining(", "));
        String names = PROPERTIES.stream()
                .filter(name -> !name.isEmpty())
                .map(NamesTest::quoted)
                .collect(Collectors.joining(", "));
        String steps = TYPES.stream()
                .map(name -> "{vertex: " + name + ", keep_fields: [" + names + "]}")
                .collect(Collectors.joining(", "));
        built = Project.of("schema: {metadata: {name: demo, description: " + text
                        + "}, graph: {vertex_config: {vertices: [" + vertices
                        + "]}, edge_config: {edges: [{source: List, target: Visit, relation: " + text
                        + ", properties: [" + properties
                        + "]}]}}}\nresources: [{name: " + text + ", pipeline: [{key: " + text + ", pipeline: [" + steps
                        + "]}]}]")
                .build();
    }

    @Test
    void namesKeepTheirSpellingInTheData() {
        Map<String, Object> item = new HashMap<>();
        PROPERTIES.stream().filter(name -> !name.isEmpty()).forEach(name -> item.put(name, "is " + name));
        String awkward = PROPERTIES.get(PROPERTIES.size() - 1);
        Output output = Output.of(built.manifest().resource(awkward), Map.of(awkward, item));
        assertThat(output.vertices()).extracting(Vertex::vertexType).isEqualTo(TYPES);
        assertThat(output.vertices())
                .allSatisfy(vertex -> assertThat(vertex.propertyMap()).isEqualTo(item));
        assertThat(output.edges()).singleElement().satisfies(edge -> {
            assertThat(edge.relationName()).isEqualTo(awkward);
            assertThat(edge.propertyMap()).isEqualTo(item);
        });
    }

    @Test
    void accessorsChangeOnlyWhereJavaNeedsIt() throws ClassNotFoundException {
        assertThat(built.loadClass(Project.PACKAGE + ".example.Item").getRecordComponents())
                .extracting(java.lang.reflect.RecordComponent::getName)
                .startsWith(
                        "class_",
                        "default_",
                        "hashCode_",
                        "com",
                        "java_",
                        "_2nd",
                        "cast",
                        "record",
                        "string",
                        "userId2",
                        "userId")
                .contains("grosse", "type", "key", "source", "relation");
    }

    @Test
    void filesDifferInMoreThanCaseAndAreAscii() {
        assertThat(built.generated().sources())
                .allSatisfy(file -> assertThat(file.content()).matches("\\p{ASCII}*"))
                .extracting(file -> file.path().toLowerCase(Locale.ROOT))
                .doesNotHaveDuplicates()
                .noneMatch(path -> path.endsWith("/con.java"));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }
}
