package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.library.LibraryManifest;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.spi.source.ReadLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A user's folder, in which both engines load the same input. */
abstract class Workspace {
    @TempDir
    Path folder;

    RunOptions.Builder options;

    @BeforeEach
    void setOptions() {
        SparkSession.setActiveSession(LocalSpark.SESSION);
        options = RunOptions.builder().directory(folder).environment(Map.of()).limits(new ReadLimits(1000, 1 << 20));
    }

    void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** A load of files that are named as {@code resource=file}. */
    static Ingest library(String target, String... files) {
        Ingest ingest = new Ingest(LibraryManifest.INSTANCE, target);
        for (String file : files) {
            ingest.file(file.substring(0, file.indexOf('=')), Path.of(file.substring(file.indexOf('=') + 1)));
        }
        return ingest;
    }

    /** Loads into two targets, one with each engine, and checks that users are told the same. */
    Outcome onBoth(String localTarget, String sparkTarget, Function<String, Ingest> load) {
        Outcome local = Outcome.of(options.build(), load.apply(localTarget)::run);
        Outcome spark = Outcome.of(options.build(), new SparkIngest(LocalSpark.SESSION, load.apply(sparkTarget))::run);
        assertThat(spark.stop()).isEqualTo(local.stop());
        assertThat(spark.errors()).containsExactlyElementsOf(local.errors());
        assertThat(spark.summary()).isEqualTo(local.summary());
        return spark;
    }

    /** As {@link #onBoth} for two directories, which must then hold the same. */
    Outcome inDirectories(Function<String, Ingest> load) {
        Outcome outcome = onBoth("local", "spark", load);
        assertThat(Outcome.graph(folder.resolve("spark")))
                .containsExactlyElementsOf(Outcome.graph(folder.resolve("local")));
        return outcome;
    }

    Outcome inDirectories(String... files) {
        return inDirectories(target -> library(target, files));
    }
}
