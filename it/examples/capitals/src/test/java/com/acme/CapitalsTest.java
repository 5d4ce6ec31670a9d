package com.acme;

import static io.graflo.build.BuildResult.Status.BLOCKED;
import static io.graflo.build.BuildResult.Status.BUILT;
import static io.graflo.build.BuildResult.Status.FAILED;
import static io.graflo.build.BuildResult.Status.STORED;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.acme.atlas.AtlasManifest;
import io.graflo.build.Build;
import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.run.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CapitalsTest {
    /** A build uses the program's session if there is one, so Spark starts once for all tests. */
    private static final SparkSession SPARK = SparkSession.builder()
            .master("local[2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .getOrCreate();

    @TempDir
    Path folder;

    private Instant now = Instant.parse("2031-05-01T09:00:00Z");

    @BeforeEach
    void buildOnce() throws IOException {
        Files.createDirectory(folder.resolve("data"));
        for (String file : List.of("data/countries.csv", "data/capitals.csv")) {
            Files.copy(Path.of(file), folder.resolve(file));
        }
        assertEquals(Map.of("countries", BUILT, "capitals", BUILT, "large_countries", BUILT, "large_capitals", BUILT), run("large_capitals"));
    }

    @Test
    void aSecondRunSkipsWhatIsFresh() {
        now = now.plus(Duration.ofMinutes(59));

        assertEquals(Map.of("capitals", STORED, "large_countries", STORED, "large_capitals", BUILT), run("large_capitals"));
        assertEquals(List.of("Paris", "Berlin", "Warsaw"), cities());
        assertEquals(
                List.of(List.of("geography", "europe")),
                build().stored(options()).stream()
                        .filter(table -> table.name().equals("large_capitals"))
                        .map(table -> table.label().tags())
                        .toList());
    }

    @Test
    void aChangedInputEndsFreshnessEarly() throws IOException {
        Files.writeString(folder.resolve("data/countries.csv"), "ES,Spain,Europe,49\n", APPEND);
        Files.writeString(folder.resolve("data/capitals.csv"), "ES,Madrid\n", APPEND);
        now = now.plus(Duration.ofMinutes(5));
        run("countries");
        run("capitals");

        assertEquals(Map.of("countries", STORED, "capitals", STORED, "large_countries", BUILT, "large_capitals", BUILT), run("large_capitals"));
        assertEquals(List.of("Paris", "Berlin", "Warsaw", "Madrid"), cities());
    }

    @Test
    void aFailedUpstreamBlocksWhatDependsOnItAndTheOldTableStays() throws IOException {
        Files.writeString(folder.resolve("data/countries.csv"), "ES,\"Spain,Europe,49\n", APPEND);
        now = now.plus(Duration.ofHours(1));

        assertEquals(Map.of("countries", FAILED, "capitals", STORED, "large_countries", BLOCKED, "large_capitals", BLOCKED), run("large_capitals"));
        assertEquals(List.of("Paris", "Berlin", "Warsaw"), cities());
    }

    private Build build() {
        return new Build(AtlasManifest.INSTANCE, "tables").clock(Clock.fixed(now, ZoneOffset.UTC));
    }

    private RunOptions options() {
        return RunOptions.builder().directory(folder).build();
    }

    private Map<String, Status> run(String dataset) {
        return build().dataset(dataset).run(options()).outcomes().stream()
                .collect(Collectors.toMap(Outcome::dataset, Outcome::status));
    }

    private List<String> cities() {
        return SPARK.read()
                .parquet(folder.resolve("tables/large_capitals").toUri().toString())
                .orderBy("name")
                .select("city")
                .as(Encoders.STRING())
                .collectAsList();
    }
}
