package io.graflo.codegen.emit.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Graph;
import io.graflo.runtime.TypedResource;
import io.graflo.runtime.Vertex;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One resource gets a class's objects, and the maps that a serializer makes of them. */
class InputClassTest {
    private static final String SOURCE = """
            package fleet;
            import java.util.List;
            public record Trip(long tripId, int lengthMillis, String stops, Van van, Yard homeYard, String tripState) {
                public record Van(int vanId, String plateText) {}
                public record Yard(String townName) {}

                public static double seconds(int millis) { return 1 / millis + millis / 1000.0; }
                public static List<String> towns(String stops) { return List.of(stops.split("-")); }
                public static List<Trip> samples() {
                    return List.of(
                            new Trip(1, 2500, "A-B", new Van(7, "K1"), new Yard("A"), "open"),
                            new Trip(2, 0, null, null, null, "open"),
                            new Trip(3, 2500, "A", null, null, "open"),
                            new Trip(3, 2500, "A", null, null, "gone"));
                }
            }""";
    private static final String MANIFEST = """
            schema:
              metadata: {name: fleet}
              graph:
                vertex_config:
                  vertices:
                    - {name: trip, properties: [trip_id, seconds, home], identity: [trip_id]}
                    - {name: van, properties: [van_id, plate_text], identity: [van_id]}
                    - {name: town, identity: [name]}
                edge_config:
                  edges: [{source: trip, target: van}, {source: trip, target: town}]
            resources:
              - name: trips
                input: fleet.Trip
                sync: {owns: trip, deleted_when: {field: trip_state, in: [gone]}}
                pipeline:
                  - call: {module: fleet.Trip, foo: seconds, input: length_millis, output: seconds}
                  - call: {module: fleet.Trip, foo: towns, input: stops, output: towns, spread: false}
                  - {vertex: trip, from: {home: home_yard.town_name}}
                  - {key: van, pipeline: [{vertex: van}]}
                  - {key: towns, pipeline: [{vertex: town}]}
            """;

    private static Built built;

    @BeforeAll
    static void build(@TempDir Path root) {
        built = Project.of(MANIFEST).source(root, "fleet.Trip", SOURCE).build();
    }

    @Test
    @SuppressWarnings("unchecked")
    void aGraphLoadsObjectsAndObeysTheirDeletions() throws ReflectiveOperationException {
        List<?> trips =
                (List<?>) built.loadClass("fleet.Trip").getMethod("samples").invoke(null);
        Graph graph = new Graph(built.manifest()).load((TypedResource<Object>) built.resource(), trips);

        assertThat(graph.vertices())
                .map(Vertex::toString)
                .containsExactlyInAnyOrder(
                        "Trip[tripId=1, seconds=2.5, home=A]",
                        "Trip[tripId=2, seconds=null, home=null]",
                        "Van[vanId=7, plateText=K1]",
                        "Town[name=A]",
                        "Town[name=B]");
        assertThat(graph.edges()).hasSize(3);
        assertThat(graph.failures())
                .hasSize(2)
                .first()
                .extracting(Failure::values)
                .isEqualTo(List.of(0L));
    }

    @Test
    void aMapCanSpellFieldsAsTheClassDoes() {
        Graph graph = load("{tripId: 1, lengthMillis: 2500, van: {vanId: 7, plateText: K1}, homeYard: {townName: A}}");

        assertThat(graph.vertices())
                .map(Vertex::toString)
                .containsExactlyInAnyOrder("Trip[tripId=1, seconds=2.5, home=A]", "Van[vanId=7, plateText=K1]");
        assertThat(graph.failures()).isEmpty();
        assertThat(built.resource().deletes(Data.record("{tripState: gone}"))).isTrue();
    }

    @Test
    void aPrimitiveIsNotOptional() {
        assertThat(load("{trip_id: 1, van: {number: 7}}").failures())
                .map(Failure::cause)
                .containsExactly(
                        "no item of 'van' has the field 'van_id' or 'vanId', which the identity van.van_id needs");
    }

    @Test
    void valuesKeepTheirTypesAndOneObjectNeedsNoLoop() {
        assertThat(built.source("TripsResource"))
                .contains(
                        "callSeconds(int input,",
                        "List<String> callTowns(",
                        "Van van = visitVan(",
                        "cast.made(new Van((long) input.vanId(), input.plateText()))");
    }

    private static Graph load(String record) {
        return new Graph(built.manifest()).load(built.resource(), List.of(Data.record(record)));
    }
}
