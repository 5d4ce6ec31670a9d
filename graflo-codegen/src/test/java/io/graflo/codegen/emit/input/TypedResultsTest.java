package io.graflo.codegen.emit.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.GraphSink;
import java.nio.file.Path;
import java.util.Arrays;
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
}
