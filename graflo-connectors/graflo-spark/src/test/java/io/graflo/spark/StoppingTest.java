package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spark.internal.SparkCluster;
import io.graflo.spark.internal.TaskPass;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.junit.jupiter.api.Test;

/** A run stops on Spark where it stops locally, with the same words, and leaves a directory as it was. */
class StoppingTest extends Workspace {
    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(Collectors.joining("\n", "", "\n"));
    }

    @Test
    void atTheFirstRejectedRecordOfAllTasks() throws IOException {
        save(
                "loans.csv",
                "card,shelf,price\n" + rows(3000, i -> i + (i > 1000 && i % 300 == 0 ? ",A,1,surplus" : ",A,1")));
        options.failOnRejected(true);

        assertThat(inDirectories("loans=loans.csv").stop()).startsWith("loans.csv:1202: ");
        assertThat(folder.resolve("spark")).doesNotExist();
    }

    @Test
    void afterTooManyFailuresThoughNoTaskHasThatMany() throws IOException {
        save("loans.csv", "card,shelf,price\n" + rows(3000, i -> (i % 200 == 0 ? "x" : i) + ",A,1"));
        options.maxFailures(9).previewKeys(List.of("card"));

        assertThat(inDirectories("loans=loans.csv").errors()).hasSize(10);
    }

    @Test
    void atAQuoteThatIsNeverClosedAfterRecordingWhatFailedBefore() throws IOException {
        save(
                "loans.csv",
                "card,shelf,price\n" + rows(2000, i -> i == 900 ? "x,A,1" : i == 1500 ? "1,\"A,1" : i + ",A,1"));

        Outcome outcome = inDirectories("loans=loans.csv");

        assertThat(outcome.stop()).startsWith("loans.csv:1502: a quote is never closed");
        assertThat(outcome.errors()).hasSize(1);
    }

    @Test
    void atAHeaderWithoutTheIdentity() throws IOException {
        save("loans.csv", "card,name,title\n" + rows(1000, i -> i + ",name,title"));

        assertThat(inDirectories("loans=loans.csv").stop()).contains("there is no column 'shelf'");
    }

    @Test
    void atAnAmbiguousEnd() throws IOException {
        save("loans.csv", "card,phone,shelf,price,desk\n1,555,A,1,\n2,555,A,1,\n");

        assertThat(inDirectories("loans=loans.csv", "only_caller=loans.csv").stop())
                .contains("matches 2 vertices");
    }

    @Test
    void atTooManyRelationsThoughNoTaskHasThatMany() throws IOException {
        save("events.csv", "number,shelf,price,action\n" + rows(1100, i -> "1,A,1,r" + i));

        assertThat(inDirectories("events=events.csv").stop()).contains("more than 1,000 distinct relations");
    }

    @Test
    void whenALostResultComesOutDifferentlyTheSecondTime() {
        try (SparkCluster cluster = SparkCluster.of(LocalSpark.SESSION)) {
            JavaRDD<UUID> ids = new TaskPass<>(
                            cluster, cluster.tasks(List.of(1), Integer.class), Boolean.class, (input, out) -> {
                                out.add(UUID.randomUUID());
                                return true;
                            })
                    .pieces(UUID.class);
            assertThat(ids.collect()).isEqualTo(ids.collect());

            LocalSpark.SESSION.sparkContext().getPersistentRDDs().values().foreach(kept -> kept.unpersist(true));

            assertThatThrownBy(() -> SparkCluster.guard(ids::collect))
                    .isInstanceOf(RunStoppedException.class)
                    .hasMessageStartingWith("Spark lost a task's result");
        }
    }
}
