package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.fixtures.library.LibraryManifest;
import io.graflo.spark.internal.SparkCluster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkContext;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;

/** Submits a program to two executors in JVMs of their own, where every task fails once. */
class SeparateExecutorsTest extends Workspace {
    private static final String PASSWORD = "Tr0ub4dor";
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    /** What is submitted. */
    public static final class Program {
        private Program() {}

        public static void main(String[] args) throws IOException {
            try (SparkCluster cluster = SparkCluster.open("test", 1)) {
                SparkContext context = cluster.session().sparkContext();
                context.setLocalProperty(LocalSpark.FAIL_ONCE, "yes");
                Files.writeString(Path.of("printed"), commands(Path.of(""), "spark"));
            }
        }

        static String commands(Path folder, String engine) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
            for (List<String> words : List.of(
                    List.of("ingest", "loans=loans.csv", "first_caller=calls.jsonl", "--to", engine),
                    List.of("ingest", "loans=calls.jsonl", "wishes=calls.jsonl", "--to", database(folder, engine)))) {
                String[] args = Stream.concat(words.stream(), Stream.of("--engine", engine))
                        .toArray(String[]::new);
                out.println("status " + Cli.run(LibraryManifest.INSTANCE, Map.of(), folder, out, out, args));
            }
            // A writer that is retried after its commit counts as unchanged what it had added.
            return printed.toString(StandardCharsets.UTF_8)
                    .replaceAll("Finished in [\\d.]+", "")
                    .replaceAll("(?m)( +[\\d,]+){4}$", "");
        }

        static String database(Path folder, String name) {
            return "jdbc:h2:" + folder.toAbsolutePath().resolve(name + "-db") + ";PASSWORD=" + PASSWORD;
        }
    }

    @Test
    void theResultIsTheLocalEnginesAndNoLogShowsThePassword() throws Exception {
        save("loans.csv", Library.loans(9000, 1));
        save("calls.jsonl", String.join("\n", Library.calls(90)));
        String printed = Program.commands(folder, "local");
        List<String> errors = Outcome.takeErrors(folder);

        submit();

        assertThat(Files.readString(folder.resolve("printed")))
                .isEqualTo(printed)
                .contains("status 3", "status 0");
        assertThat(Outcome.takeErrors(folder)).isEqualTo(errors);
        assertThat(Outcome.graph(folder.resolve("spark"))).isEqualTo(Outcome.graph(folder.resolve("local")));
        assertThat(Library.tables(Program.database(folder, "spark")))
                .isEqualTo(Library.tables(Program.database(folder, "local")));
        String logs = logs();
        assertThat(logs.contains(LocalSpark.Saboteur.MESSAGE)).isTrue();
        assertThat(Pattern.compile("\"Executor ID\":\"(\\w+)\",\"Host\"")
                        .matcher(logs)
                        .results()
                        .map(id -> id.group(1))
                        .distinct())
                .contains("0", "1");
        assertThat(logs.contains(PASSWORD)).isFalse();
    }

    private void submit() throws IOException, InterruptedException {
        Path home = folder.resolve("home");
        Files.createDirectories(home.resolve("jars"));
        Files.createDirectories(home.resolve("events"));
        Files.createFile(home.resolve("RELEASE"));
        String classPath = System.getProperty("java.class.path");
        // Without the tests' own settings, Spark logs all that it usually does.
        String jvm = QUICK_JVM + " -Dlog4j2.configurationFile=org/apache/spark/log4j2-defaults.properties";
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath));
        command.addAll(List.of((jvm + " " + JavaModuleOptions.defaultModuleOptions()).split(" ")));
        command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local-cluster[2,1,1024]"));
        for (String setting : List.of(
                "spark.master.rest.enabled=false",
                "spark.executor.extraClassPath=" + classPath,
                "spark.executor.extraJavaOptions=" + jvm,
                "spark.scheduler.minRegisteredResourcesRatio=1",
                "spark.cores.max=2",
                "spark.locality.wait=0",
                "spark.serializer=org.apache.spark.serializer.KryoSerializer",
                "spark.plugins=" + LocalSpark.Saboteur.class.getName(),
                "spark.log.level=INFO",
                "spark.eventLog.enabled=true",
                "spark.eventLog.compress=false",
                "spark.eventLog.dir=" + home.resolve("events").toUri(),
                SparkCluster.PARTITION_BYTES + "=200k")) {
            command.addAll(List.of("--conf", setting));
        }
        command.addAll(List.of("--class", Program.class.getName(), "spark-internal"));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("driver.log").toFile());
        builder.environment()
                .putAll(Map.of(
                        "SPARK_HOME", home.toString(), "SPARK_SCALA_VERSION", "2.13", "SPARK_LOCAL_IP", "127.0.0.1"));
        Process process = builder.start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES) && process.exitValue() == 0)
                    .as(this::logs)
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    /** The logs of the driver and the executors, and the event log, which has the configuration and the plans. */
    private String logs() {
        try (Stream<Path> files = Files.walk(folder.resolve("home"))) {
            return files.filter(Files::isRegularFile)
                    .flatMap(file -> Outcome.lines(file).stream())
                    .collect(Collectors.joining("\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
