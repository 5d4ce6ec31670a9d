package io.graflo.bench.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Workload;
import io.graflo.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The peers do the same job as GraFlo, so that the benchmarks compare like with like. */
class PeersTest {
    @ParameterizedTest
    @EnumSource
    void everyPeerGivesTheSameGraph(Workload workload, @TempDir Path folder) throws Exception {
        Path input = Data.file(workload, 2_000);
        Facts graph = Contenders.of(workload).requireSameResults(Records.of(input));
        assertThat(graph.size()).isGreaterThanOrEqualTo(6_000);

        IngestByHand.main(new String[] {
            workload.id(), input.toString(), folder.resolve("hand").toString()
        });
        graph.requireSame("by hand", Facts.ofFlatFiles(folder.resolve("hand")));
        graph.requireSame("DuckDB", duckDb(workload, "keep", input, folder));

        Path merged = folder.resolve("merged");
        assertThat(Cli.run(workload.manifest(), "ingest", workload.id() + "=" + input, "--to", merged.toString()))
                .isZero();
        Facts.ofDirectory(merged).requireSame("DuckDB", duckDb(workload, "merge", input, folder));
        assertThatThrownBy(() -> graph.requireSame("merged", Facts.ofDirectory(merged)))
                .hasMessageContaining("another graph");
    }

    private static Facts duckDb(Workload workload, String mode, Path input, Path folder) throws Exception {
        DuckDb.main(new String[] {
            workload.id(), mode, "1", input.toString(), folder.resolve(mode).toString()
        });
        return Facts.ofFlatFiles(folder.resolve(mode));
    }

    @Test
    void mapStructGivesTheGraphOfTheTypedCast() {
        TypedCastBenchmark.requireSameResults();
    }
}
