package io.graflo.codegen.emit.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's program that casts generic records and walks the graph, with javac checking its types. */
class TypedProgramTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: music}
              graph:
                vertex_config:
                  vertices:
                    - name: album
                      properties: [{name: number, type: INT}, {name: format, type: STRING}, {name: notes, type: LIST, item_type: STRING}]
                      identity: [number]
                    - name: composer
                      properties: [{name: name, type: STRING}]
                      hash_identity_properties: [name]
                edge_config:
                  edges: [{source: composer, target: album, relation: wrote}]
            resources:
              - name: pages
                input: site.Feed.Page<site.Feed.Disc>
                pipeline:
                  - key: items
                    pipeline:
                      - vertex: album
                      - key: credits
                        pipeline: [{key: items, pipeline: [{vertex: composer, from: {name: title}}]}]
                      - {key: composers, pipeline: [{vertex: composer}]}
                      - {source: composer, target: album}
            """;

    private static final String FEED = """
            package site;
            import java.util.List;
            public class Feed {
                public record Page<T>(List<T> items, Page<List<T>> nested) {}
                public record Credit(String title) {}
                public enum Format { CD }
                public record Disc(
                        Integer number, Format format, List<String> notes, List<String> composers, Page<? extends Credit> credits) {}
            }""";

    private static final String PROGRAM = """
            package site;
            import com.acme.graph.example.*;
            import io.graflo.runtime.Graph;
            import java.util.*;
            public class Program {
                static final Graph GRAPH = new Graph(MusicManifest.INSTANCE);
                static {
                    cast(1, "Bach", "Byrd");
                    cast(2, "Bach");
                }
                static void cast(int number, String... composers) {
                    var credits = new Feed.Page<>(List.of(new Feed.Credit("Anon")), null);
                    var disc = new Feed.Disc(number, Feed.Format.CD, List.of("n"), List.of(composers), credits);
                    PagesResource.INSTANCE.cast(new Feed.Page<>(List.of(disc), null), GRAPH);
                }
                public static Object finds() {
                    return List.of(GRAPH.find(Album.class, "2").orElseThrow().toString(), GRAPH.find(Album.class, 3),
                            GRAPH.findBy(Album.class, Map.of("number", 1)).isPresent(),
                            GRAPH.findBy(Composer.class, Map.of("name", "Anon")).orElseThrow().name(),
                            GRAPH.findBy(Composer.class, Map.of("name", "Nobody")));
                }
                public static Object tooLongAKey() { return GRAPH.find(Album.class, 1, 2); }
                public static Object noKey() { return GRAPH.findBy(Composer.class, Map.of("born", 1685)); }
                public static Object walks() {
                    Composer bach = GRAPH.findBy(Composer.class, Map.of("name", "Bach")).orElseThrow();
                    List<ComposerWroteAlbum> wrote = GRAPH.edgesFrom(bach, ComposerWroteAlbum.class);
                    boolean indexed = wrote == GRAPH.edgesFrom(bach, ComposerWroteAlbum.class);
                    Album first = wrote.get(0).targetVertex();
                    cast(1, "Tallis");
                    return List.of(wrote.size(), indexed, GRAPH.edgesTo(first, ComposerWroteAlbum.class).size());
                }
            }""";

    private static Built built;

    @BeforeAll
    static void build(@TempDir Path root) {
        built = project(root, MANIFEST, PROGRAM).build();
    }

    @Test
    void boxedNumbersConstantsAndItemsKeepTheirTypes() {
        assertThat(built.source("PagesResource"))
                .containsIgnoringWhitespaces(
                        "void cast(Feed.Page<Feed.Disc> page,",
                        "makeAlbum(Long number, String format, List<String> notesField,",
                        "visitEachComposer(List<? extends String> list,")
                .doesNotContain("Object element");
    }

    @Test
    void aGraphFindsAVertexByItsKeyOrByWhatIsHashed() throws ReflectiveOperationException {
        assertThat(run("finds"))
                .hasToString("[Album[number=2, format=CD, notes=[n]], Optional.empty, true, Anon, Optional.empty]");
        assertThatThrownBy(() -> run("tooLongAKey")).cause().hasMessageContaining("the key of 'album' is [number]");
        assertThatThrownBy(() -> run("noKey"))
                .cause()
                .hasMessage("'composer' is identified by [id] or [name], not by {\"born\": 1685}");
    }

    @Test
    void aGraphWalksEdgesFromAnIndexThatFollowsWhatArrives() throws ReflectiveOperationException {
        assertThat(run("walks")).isEqualTo(List.of(2, true, 4));
    }

    @Test
    void anEdgeWalkedInTheWrongDirectionDoesNotCompile(@TempDir Path root) {
        assertThatThrownBy(project(root, MANIFEST, PROGRAM.replace("edgesTo(first", "edgesTo(bach"))::build)
                .hasMessageContaining("method edgesTo in class io.graflo.runtime.Graph cannot be applied");
    }

    @Test
    void typeArgumentsThatDoNotFitAreReported(@TempDir Path root) {
        String manifest = MANIFEST.replace("<site.Feed.Disc>", "<site.Feed.Disc, site.Feed.Disc>");
        assertThat(project(root, manifest, PROGRAM).diagnostics()).contains("error [invalid-input]");
    }

    private static Project project(Path root, String manifest, String program) {
        return Project.of(manifest).source(root, "site.Feed", FEED).source(root, "site.Program", program);
    }

    private static Object run(String method) throws ReflectiveOperationException {
        return built.loadClass("site.Program").getMethod(method).invoke(null);
    }
}
