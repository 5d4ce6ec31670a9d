package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.java.Nullness;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Vertex;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void typesCanHaveTheNamesOfAnnotationsAndOfHelperClasses() throws URISyntaxException {
        String vertices = Stream.of(
                        "user",
                        "user_access",
                        "vertex_access",
                        "generated",
                        "nullable",
                        "null_marked",
                        "steps",
                        "descriptions",
                        "name")
                .map(name -> "{name: " + name + ", properties: [" + name + "_id, vertex_access], identity: [" + name
                        + "_id]}")
                .collect(Collectors.joining(", "));
        Built built = Project.of("""
        schema: {metadata: {name: demo}, graph: {vertex_config: {vertices: [%s]}}}
        resources: [{name: r, input: [user_access_id, steps_id], pipeline: [{vertex: user_access}, {vertex: steps}]}]
        """.formatted(vertices))
                .dependency(Path.of(NullMarked.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()))
                .build();
        assertThat(Output.of(built.resource(), "{user_access_id: 1, steps_id: 2}")
                        .vertexLines())
                .containsExactly("user_access{user_access_id=1}", "steps{steps_id=2}");
    }

    @Test
    void aModuleGetsNullnessAnnotationsOnlyIfItRequiresThem(@TempDir Path root) throws IOException, URISyntaxException {
        List<Path> jspecify = List.of(Path.of(NullMarked.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
        Path without = Files.writeString(root.resolve("a"), "module a {\n  // requires org.jspecify;\n}");
        Path with = Files.writeString(root.resolve("b"), "module b { requires static transitive org.jspecify; }");
        assertThat(Nullness.of(jspecify, List.of()).annotated()).isTrue();
        assertThat(Nullness.of(jspecify, List.of(with)).annotated()).isTrue();
        assertThat(Nullness.of(jspecify, List.of(without)).annotated()).isFalse();
        assertThat(Nullness.of(List.of(root), List.of()).annotated()).isFalse();
    }
}
