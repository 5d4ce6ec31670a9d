package io.graflo.codegen.emit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A typed result is null when its call fails, which an identity must not take for an absent value. */
class TypedResultsTest {
    @Test
    void aFailedCallBreaksAnIdentityAndANullResultDoesNot(@TempDir Path root) throws ReflectiveOperationException {
        Built built = Project.of("""
        schema:
          metadata: {name: rooms}
          graph:
            vertex_config:
              vertices:
                - name: room
                  properties: [{name: floor, type: INT}, {name: door, type: STRING}]
                  identity: [floor, door]
        resources:
          - name: rooms
            input: site.Plate
            pipeline: [{call: {module: site.Plate, foo: tail, input: door}}, {vertex: room}]
        """).source(root, "site.Plate", """
        package site;
        public record Plate(int floor, String door) {
            public static String tail(String door) { return door == null ? null : door.substring(1); }
        }""").build();
        Class<?> plate = built.loadClass("site.Plate");
        Output output = new Output();
        for (String door : Arrays.asList("#a", "", null)) {
            built.resource()
                    .getClass()
                    .getMethod("cast", plate, GraphSink.class)
                    .invoke(built.resource(), plate.getConstructors()[0].newInstance(1, door), output);
        }

        assertThat(built.source("RoomsResource")).contains("String door = callTail(plate.door()");
        assertThat(output.vertexLines()).containsExactly("room{floor=1, door=a}", "room{floor=1}");
        assertThat(output.drops()).containsExactly(new Drop(Drop.Cause.BROKEN_IDENTITY, "room"));
        assertThat(output.failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.fields()).containsExactly("door"));
    }

    private static final String PARTS = """
        schema:
          metadata: {name: parts}
          graph:
            vertex_config:
              vertices:
                - name: part
                  properties: [sku, {name: cost, type: DECIMAL}, {name: label, type: STRING}, {name: size, type: FLOAT}]
                  identity: [sku]
        """;

    @Test
    void aFloatIsReadAsSpelledAndAnUnknownObjectIsNoIdentity() {
        Resource resource = Project.of(PARTS + "resources: [{name: r, pipeline: [{vertex: part}]}]")
                .build()
                .resource();
        Output output = Output.of(resource, Map.of("sku", 0.1f, "cost", 0.99f, "label", 0.99f, "size", 0.99f));
        assertThat(output.vertexLines()).containsExactly("part{sku=0.1, cost=0.99, label=0.99, size=0.99}");
        assertThatThrownBy(() -> Output.of(resource, Map.of("sku", new Object())))
                .isInstanceOf(RecordRejectedException.class)
                .hasMessageContaining("an object of class java.lang.Object cannot be part of an identity");
    }

    @Test
    void anUnknownObjectIsNotHashedEither() {
        Resource resource = Project.of(PARTS.replace("identity:", "hash_identity_properties:")
                        + "resources: [{name: r, pipeline: [{vertex: part}]}]")
                .build()
                .resource();
        assertThat(Output.of(resource, Map.of("sku", List.of("a", 1))).vertices())
                .hasSize(1);
        assertThatThrownBy(() -> Output.of(resource, Map.of("sku", List.of(new Object()))))
                .isInstanceOf(RecordRejectedException.class);
    }
}
