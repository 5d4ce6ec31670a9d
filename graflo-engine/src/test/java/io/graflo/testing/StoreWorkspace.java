package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Vertex;
import io.graflo.spi.EdgeName;
import io.graflo.spi.source.ReadLimits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.logging.Handler;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.logging.StreamHandler;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty database and a folder, and ways to load records into both. */
public abstract class StoreWorkspace {
    /** So small that nearly every record is a batch, and the database has to do the merging. */
    protected static final ReadLimits TINY_CHUNKS = new ReadLimits(16, 1 << 20);

    /** The user's folder. */
    @TempDir
    protected Path folder;

    /** The database's address. */
    protected String target;

    private final Map<String, Path> files = new LinkedHashMap<>();

    /** For subclasses. */
    protected StoreWorkspace() {}

    /** The address of a database that holds nothing. */
    protected abstract String emptyDatabase();

    /** Adds all that the target holds, read as the manual describes its layout. */
    protected abstract void read(GraphText graph);

    @BeforeEach
    protected final void startEmpty() {
        target = emptyDatabase();
    }

    /** Makes these lines of JSON, in which ' stands for ", what a resource reads. */
    protected final void records(String resource, String lines) throws IOException {
        files.put(resource, Files.writeString(folder.resolve(resource + ".jsonl"), lines.replace('\'', '"')));
    }

    /** As {@link #records}, and no other resource reads anything. */
    protected final void onlyRecords(String resource, String lines) throws IOException {
        files.clear();
        records(resource, lines);
    }

    /** That many lines. */
    protected static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
    }

    /** The options of a run in this folder. */
    protected final RunOptions.Builder options() {
        return RunOptions.builder().directory(folder).environment(Map.of());
    }

    /** A load of the records. */
    protected final Ingest ingest(Manifest manifest, String to) {
        Ingest ingest = new Ingest(manifest, to);
        files.forEach(ingest::file);
        return ingest;
    }

    /** Loads the records into the database. */
    protected final Summary load(Manifest manifest) {
        return ingest(manifest, target).run(options().build());
    }

    /** The database's graph. */
    protected final List<String> stored(Manifest manifest) {
        GraphText graph = new GraphText(manifest.schema());
        read(graph);
        return graph.lines();
    }

    /** The graph of a directory in the folder, whose chunks are not compressed. */
    protected final List<String> inDirectory(Manifest manifest, String directory) throws IOException {
        GraphText graph = new GraphText(manifest.schema());
        graph.addDirectory(folder.resolve(directory));
        return graph.lines();
    }

    /**
     * Loads the records into the directory, and into the database twice: in many batches on several threads, and then in
     * one. Checks that each gives the same graph and counts, and returns the graph with ' for ".
     */
    protected final List<String> loadEverywhere(Manifest manifest) throws IOException {
        return loadEverywhere(manifest, 0);
    }

    /** As {@link #loadEverywhere(Manifest)}, for records that give that many failures. */
    protected final List<String> loadEverywhere(Manifest manifest, int failures) throws IOException {
        Summary expected = ingest(manifest, "graph").gzip(false).run(options().build());
        List<String> directory = inDirectory(manifest, "graph");
        assertThat(expected.failureCount()).as("%s", expected.failures()).isEqualTo(failures);

        Summary first = ingest(manifest, target)
                .run(options().threads(3).limits(TINY_CHUNKS).build());
        assertThat(stored(manifest)).as("after the first run").containsExactlyElementsOf(directory);
        // The database may have held some of it before.
        assertThat(first.stored())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("changes")
                .isEqualTo(expected.stored());
        assertThat(first.failures()).isEqualTo(expected.failures());

        ingest(manifest, target).run(options().threads(1).build());
        assertThat(stored(manifest)).as("after the second run").containsExactlyElementsOf(directory);

        if (target.startsWith("jdbc:")) {
            checkNothingToMirror(manifest);
        }
        return directory.stream().map(line -> line.replace('"', '\'')).toList();
    }

    /** A mirror reads tables in a way of its own. A value that it misread would be written again and again. */
    private void checkNothingToMirror(Manifest manifest) throws IOException {
        Ingest mirror = ingest(manifest, target).mirror(true).dryRun(true);
        Path nothing = Files.writeString(folder.resolve("nothing.jsonl"), "");
        manifest.resources().forEach(resource -> mirror.file(resource.name(), nothing));
        assertThat(mirror.run(options().threads(1).build()).stored())
                .allMatch(type -> type.changes().added() + type.changes().changed() == 0);
    }

    /** As {@link #loadEverywhere(Manifest)}, and both graphs must read back as that. */
    protected final List<String> loadAndReadBack(Manifest manifest) throws IOException {
        List<String> graph = loadEverywhere(manifest);
        for (String from : List.of("graph", target)) {
            assertThat(readBack(manifest, from)).as(from).containsExactlyElementsOf(inDirectory(manifest, "graph"));
        }
        return graph;
    }

    /** The graph as {@link StoredGraph} gives it, whose searches must agree with its streams. */
    private List<String> readBack(Manifest manifest, String from) {
        GraphText text = new GraphText(manifest.schema());
        try (StoredGraph graph = StoredGraph.open(manifest, from, options().build())) {
            List<Vertex> vertices = graph.vertices().toList();
            List<Edge> edges = graph.edges().toList();
            for (Vertex vertex : vertices) {
                text.vertex(vertex.vertexType(), vertex.propertyMap());
            }
            for (Edge edge : edges) {
                Vertex source = edge.sourceVertex();
                Vertex target = edge.targetVertex();
                text.edge(
                        new EdgeName(source.vertexType(), edge.relationName(), target.vertexType()),
                        source.propertyMap(),
                        target.propertyMap(),
                        edge.propertyMap());
                assertThat(vertices).contains(source, target);
            }
            edges.stream().findFirst().ifPresent(edge -> {
                assertThat(graph.edgesFrom(edge.sourceVertex(), Edge.class))
                        .containsExactlyInAnyOrderElementsOf(edges.stream()
                                .filter(other -> other.sourceVertex().equals(edge.sourceVertex()))
                                .toList());
                assertThat(graph.edgesTo(edge.targetVertex(), Edge.class)).anyMatch(edge::equals);
            });
            if (!manifest.accesses().isEmpty()) {
                vertices.stream()
                        .limit(20)
                        .forEach(vertex -> assertThat(graph.find(
                                                vertex.getClass(),
                                                vertex.keyMap().values().toArray())
                                        .orElseThrow())
                                .isEqualTo(vertex));
            }
        }
        return text.lines();
    }

    /** Runs the command line, checks its exit status, and gives all that it printed or that a driver logged. */
    protected final String command(int status, Manifest manifest, Map<String, String> environment, String to) {
        List<String> arguments = new ArrayList<>(List.of("ingest", "--to", to));
        files.forEach((resource, file) -> arguments.add(resource + "=" + file));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        Logger root = Logger.getLogger("");
        Handler log = new StreamHandler(bytes, new SimpleFormatter());
        root.addHandler(log);
        int actual = Cli.run(manifest, environment, folder, out, out, arguments.toArray(String[]::new));
        log.flush();
        root.removeHandler(log);
        String printed = bytes.toString(StandardCharsets.UTF_8);
        assertThat(actual).as(printed).isEqualTo(status);
        return printed;
    }
}
