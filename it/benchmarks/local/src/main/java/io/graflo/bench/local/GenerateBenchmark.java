package io.graflo.bench.local;

import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Times what the goal {@code generate} adds to real Maven builds. */
final class GenerateBenchmark {
    private static final String RESOURCE = "    - name: prices\n";

    private GenerateBenchmark() {}

    static void run() throws Exception {
        typical();
        Path hundred = project(100);
        Path thousand = project(1_000);
        Function<String, Double> seconds = new Race()
                .add("none", () -> {}, maven(hundred, "-P!graflo", "generate-sources")::run)
                .add("hundred", hundred.resolve("target"), maven(hundred, "-Pgraflo", "generate-sources"))
                .add("thousand", thousand.resolve("target"), maven(thousand, "-Pgraflo", "generate-sources"))
                .medians(3);
        Function<String, Double> added = name -> seconds.apply(name) - seconds.apply("none");
        Results.times(
                "`generate` for 1,000 resources, against 100",
                "prices",
                "s",
                added.apply("thousand"),
                added.apply("hundred"));
    }

    /** {@code mvn compile} with the plugin, against the same without it and with its sources checked in. */
    private static void typical() throws Exception {
        Path generating = project(1);
        Program with = maven(generating, "-Pgraflo", "compile");
        with.run();
        Path checkedIn = Folders.fresh("checked-in");
        Files.move(
                generating.resolve("target/generated-sources/graflo"),
                Files.createDirectories(checkedIn.resolve("src/main")).resolve("java"));
        Files.copy(generating.resolve("pom.xml"), checkedIn.resolve("pom.xml"));
        Program without = maven(checkedIn, "-P!graflo", "compile");
        Function<String, Double> seconds = new Race()
                .add("with", generating.resolve("target"), with)
                .add("with, unchanged", () -> {}, with::run)
                .add("without", checkedIn.resolve("target"), without)
                .add("without, unchanged", () -> {}, without::run)
                .medians(5);
        Results.figure(
                "Time that `generate` adds to `mvn compile`",
                "prices",
                "s",
                seconds.apply("with") - seconds.apply("without"));
        Results.figure(
                "The same when nothing has changed",
                "prices",
                "s",
                seconds.apply("with, unchanged") - seconds.apply("without, unchanged"));
    }

    /** A project whose manifest has the resource of the prices workload that many times. */
    private static Path project(int resources) throws IOException {
        String manifest = Files.readString(Folders.home().resolve("harness/src/main/graflo/prices.yaml"));
        int start = manifest.indexOf(RESOURCE);
        String pipeline = manifest.substring(start + RESOURCE.length(), manifest.indexOf("bindings:"));
        StringBuilder copies = new StringBuilder();
        for (int i = 1; i < resources; i++) {
            copies.append("    - name: copy").append(i).append('\n').append(pipeline);
        }
        Path folder = Folders.fresh("generate-" + resources);
        Path manifests = Files.createDirectories(folder.resolve("src/main/graflo"));
        Files.writeString(
                manifests.resolve("prices.yaml"), manifest.substring(0, start) + copies + manifest.substring(start));
        Files.writeString(folder.resolve("pom.xml"), Texts.of("generate-pom.xml"));
        return folder;
    }

    private static Program maven(Path project, String profile, String phase) {
        return new Program(List.of(
                Folders.home().resolve("../../mvnw").toString(),
                "-q",
                "-o",
                "-Dmaven.repo.local=" + Folders.home().resolve("target/repository"),
                "-Dmaven.repo.local.tail=" + Path.of(System.getProperty("user.home"), ".m2", "repository"),
                "-f",
                project.toString(),
                profile,
                phase));
    }
}
