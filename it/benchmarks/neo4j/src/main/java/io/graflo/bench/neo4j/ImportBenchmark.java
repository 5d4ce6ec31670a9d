package io.graflo.bench.neo4j;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.neo4j.cli.AdminTool;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;
import org.neo4j.harness.Neo4j;

/**
 * A first load through files and {@code neo4j-admin database import}, beside one over Bolt. The first takes the time of
 * GraFlo, the importer and the script; the start of a server counts for neither. Each runs once, since the second takes
 * long. {@code -Dbench.rows} sets the number of records, and {@code -Dbench.workload} their kind.
 */
final class ImportBenchmark {
    private static final int RECORDS = Integer.getInteger("bench.rows", 1_000_000);
    private static final String JARS =
            Program.FILES + "|graflo-neo4j|neo4j-java-driver|neo4j-bolt-connection|netty|reactor|reactive-streams";

    private ImportBenchmark() {}

    static void run() throws Exception {
        Workload workload = Workload.named(System.getProperty("bench.workload", "events"));
        Path input = Data.file(workload, RECORDS);
        Path files = Folders.fresh("import");
        Path home = Folders.fresh("imported");
        Files.createDirectories(home.resolve("conf"));

        double writing =
                seconds(() -> ingest(workload, input, "neo4j-import://" + files).run());
        List<String> importer =
                new ArrayList<>(List.of("env", "NEO4J_HOME=" + home, "NEO4J_CONF=" + home.resolve("conf")));
        importer.addAll(Program.java(
                        ".", AdminTool.class, "database", "import", "full", "neo4j", "@" + files.resolve("import.args"))
                .with("-XX:+UseParallelGC")
                .command());
        double importing = seconds(new Program(importer)::run);
        double finishing;
        Facts imported;
        try (Neo4j server = Main.server().copyFrom(home).build();
                Driver driver = Main.driver(server);
                Session session = driver.session()) {
            List<String> script = Files.readAllLines(files.resolve("finish.cypher"));
            finishing = seconds(
                    () -> script.forEach(statement -> session.run(statement).consume()));
            imported = Main.facts(session);
        }
        try (Neo4j server = Main.server().build();
                Driver driver = Main.driver(server);
                Session session = driver.session()) {
            double overBolt = seconds(ingest(workload, input, server.boltURI().toString())::run);
            imported.requireSame("a load over Bolt", Main.facts(session));
            System.err.printf(
                    Locale.ROOT, "files %.1f s, importer %.1f s, script %.1f s%n", writing, importing, finishing);
            Results.faster(
                    "A first load through neo4j-admin, against one over Bolt",
                    workload.id(),
                    "s",
                    writing + importing + finishing,
                    overBolt);
        }
    }

    private static Program ingest(Workload workload, Path input, String target) {
        return Program.java(JARS, Workload.class, workload.id(), "ingest", workload.id() + "=" + input, "--to", target);
    }

    private static double seconds(Race.Run run) throws Exception {
        long start = System.nanoTime();
        run.run();
        return (System.nanoTime() - start) / 1e9;
    }
}
