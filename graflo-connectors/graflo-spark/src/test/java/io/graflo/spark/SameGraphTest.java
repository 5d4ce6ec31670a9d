package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.ingest.Ingest;
import io.graflo.run.FastGzip;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.staff.StaffManifest;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Spark stores what the local engine stores, and says the same about it. */
class SameGraphTest extends Workspace {
    private static final String[] LOOKUPS = {
        "wishes=calls.jsonl", "loans=loans.csv", "invitations=calls.jsonl", "first_caller=calls.jsonl"
    };

    private void saveLookups(long seed) throws IOException {
        save("loans.csv", Library.loans(150, seed));
        save("calls.jsonl", String.join("\n", Library.calls(90)));
    }

    @Test
    void laterRecordsWinAcrossTasksFilesAndRuns() throws IOException {
        save("in/1.csv", Library.loans(600, 1));
        byte[] text = Library.loans(200, 2).getBytes(StandardCharsets.UTF_8);
        Files.write(folder.resolve("in/2.csv.gz"), FastGzip.member(text, 0, text.length));
        Files.writeString(folder.resolve("in/3.csv"), Library.loans(200, 3), StandardCharsets.UTF_16LE);
        save("in/4.csv", "");
        save("in/5.csv", "card,shelf,price,name,desk\n1,A,1.5,last,north\n2,A\n");
        save("later.csv", Library.loans(200, 4));

        Outcome first = inDirectories("loans=in");
        inDirectories(target -> library(target, "loans=later.csv").gzip(false));

        assertThat(first.summary().records()).containsEntry("loans", 1002L);
        assertThat(first.errors()).hasSizeGreaterThan(50);
        assertThat(first.summary().notes()).anyMatch(note -> note.contains("4.csv is empty"));
    }

    @Test
    void aMirrorDeletesTheSameAndSyncIsRefused() throws IOException {
        IntFunction<String> export = day -> IntStream.range(10 * day, 10 * day + 60)
                .mapToObj(i -> "p" + i + "," + i % (day + 2) + ",1,t" + (i + day) % 5 + ",Hull,"
                        + (day > 0 && i % 9 == 0 ? "n/a" : i) + "\n")
                .collect(Collectors.joining("", "name,phone,region,team,site,pay\n", ""));
        Function<String, Ingest> staff =
                target -> new Ingest(StaffManifest.INSTANCE, target).file("people", Path.of("staff.csv"));
        save("staff.csv", export.apply(0));
        inDirectories(staff);
        save("staff.csv", export.apply(1));

        inDirectories(target -> staff.apply(target).mirror(true).dryRun(true));
        Outcome mirror = inDirectories(target -> staff.apply(target).mirror(true));

        assertThat(mirror.summary().stored().get(0).changes().deleted()).isEqualTo(10);
        save("staff.csv", export.apply(1).substring(0, 100).replaceAll("[^\n]*$", ""));
        assertThat(inDirectories(target -> staff.apply(target).mirror(true)).stop())
                .contains("--force");
        Ingest synced = new Ingest(io.graflo.testing.synced.StaffManifest.INSTANCE, "synced");
        assertThat(Outcome.of(options.build(), new SparkIngest(LocalSpark.SESSION, synced)::run)
                        .stop())
                .contains("Spark cannot run it");
    }

    @Test
    void jsonIsCutBetweenRecordsAndAFieldThatOnlyOnePartHasIsNotMissed() throws IOException {
        List<String> calls = new ArrayList<>(Library.calls(200));
        save("array.json", "[\n" + String.join(",\n", calls) + "\n]");
        calls.set(150, "{\"card\": oops}");
        calls.set(170, "{\"card\":\"x\",\"price\":0.1234567890123456789012}");
        save("lines.jsonl", String.join("\n", calls));

        Outcome outcome = inDirectories("loans=array.json", "loans=lines.jsonl");

        assertThat(outcome.summary().notes())
                .anyMatch(note -> note.contains("'bought'"))
                .noneMatch(note -> note.contains("'title'"));
        assertThat(outcome.errors().get(0)).contains("\"doc_index\":150", "\"line\":151");
    }

    @Test
    void endsAreFoundAmongStoredVerticesAndThoseOfLaterResources() throws IOException {
        saveLookups(5);
        Summary first = inDirectories(LOOKUPS).summary();
        inDirectories("wishes=calls.jsonl", "invitations=calls.jsonl");

        assertThat(first.stored())
                .extracting(Summary.Stored::name)
                .contains("reader -[wants]-> book", "reader -[invited]-> reader");
        assertThat(first.failures())
                .anyMatch(group -> group.what().equals("wishes: end not found (reader -[wants]-> book)"));
        assertThat(first.notes()).anyMatch(note -> note.contains("conflicting values"));
    }

    @Test
    void withoutMergingEveryMentionIsAppended() throws IOException {
        saveLookups(6);
        inDirectories(target -> library(target, "loans=loans.csv").merge(false));
        Outcome second = inDirectories(target -> library(target, "wishes=calls.jsonl", "first_caller=calls.jsonl")
                .merge(false));

        assertThat(second.summary().stored()).anyMatch(type -> type.total() > type.written());
    }

    @Test
    void relationsFromDataAndThrownExceptionsArrive() throws IOException {
        save(
                "events.csv",
                "number,shelf,price,action\n"
                        + IntStream.range(0, 700)
                                .mapToObj(i -> (i % 100 == 99 ? "?" : "") + i % 50 + ",A,1,did it's " + i % 7 + "\n")
                                .collect(Collectors.joining()));

        Outcome counted = inDirectories("events=events.csv");
        Outcome written =
                inDirectories(target -> library(target, "events=events.csv").dynamicEdges(true));

        assertThat(counted.errors()).hasSize(7).allMatch(entry -> entry.contains("java.lang.NumberFormatException"));
        assertThat(written.summary().stored()).hasSize(9);
    }

    @Test
    void anErrorFileIsReplayed() throws IOException {
        save("errors.jsonl", "{\"resource_name\":\"loans\",\"doc_preview\":{\"card\":4,\"shelf\":\"A\"}}\n");

        assertThat(inDirectories(target -> library(target).replay(Path.of("errors.jsonl")))
                        .summary()
                        .stored())
                .hasSize(3);
    }

    @Test
    void aReplayForAMissingEndChangesNothingThatIsStored() throws IOException {
        String local = PostgresServer.shared().newDatabase();
        String spark = PostgresServer.shared().newDatabase();
        save("loans.csv", "card,shelf,price,title,desk\n4,A,1,new,north\n");
        save("errors.jsonl", """
        {"resource_name":"wishes","failure_kind":"lookup","doc_preview":{"card":4,"shelf":"A","price":1,"title":"old"}}
        {"resource_name":"wishes","failure_kind":"conversion","doc_preview":{"card":4,"shelf":"A","price":1,"bought":"2031-05-01"}}
        """);

        inDirectories("loans=loans.csv");
        inDirectories(target -> library(target).replay(Path.of("errors.jsonl")));
        new SparkIngest(
                        LocalSpark.SESSION,
                        library("spark").replay(Path.of("errors.jsonl")).merge(false))
                .run(RunOptions.builder().directory(folder).build());
        onBoth(local, spark, target -> library(target, "loans=loans.csv"));
        onBoth(local, spark, target -> library(target).replay(Path.of("errors.jsonl")));

        for (List<?> graph : List.of(Outcome.graph(folder.resolve("spark")), Library.tables(spark))) {
            assertThat(graph.toString()).contains("new", "2031-05-01").doesNotContain("old");
        }
    }

    @Test
    void tasksThatFailAfterTheirWorkStoreAndCountNothingTwice() throws IOException {
        saveLookups(7);

        LocalSpark.withEveryTaskFailingOnce(() -> {
            inDirectories(target -> library(target, "loans=loans.csv").merge(false));
            inDirectories("first_caller=calls.jsonl");
        });
    }

    @Test
    void aDatabaseEndsUpTheSameAlsoWhenItsWritersFailOnce() throws IOException {
        String local = PostgresServer.shared().newDatabase();
        String spark = PostgresServer.shared().newDatabase();
        saveLookups(8);
        Outcome once = Outcome.of(options.build(), library(local, "loans=loans.csv")::run);
        Sql.execute(local, "DELETE FROM _graflo_checkpoints");
        // The writer's second attempt finds what its first has committed, as a second local run does; but it is one
        // load.
        LocalSpark.withEveryTaskFailingOnce(() -> onBoth(local, spark, target -> library(target, "loans=loans.csv")));
        assertThat(once.stop()).isNull();
        saveLookups(9);
        onBoth(local, spark, target -> library(target, "loans=loans.csv", "first_caller=calls.jsonl"));

        assertThat(Library.tables(spark)).hasSizeGreaterThan(200).containsExactlyElementsOf(Library.tables(local));
    }

    @Test
    void aTableIsReadInATask() {
        String source = "jdbc:h2:" + folder.resolve("source");
        Sql.execute(
                source,
                "CREATE TABLE loans (card INT, shelf VARCHAR, price DECIMAL(4, 2), bought VARCHAR)",
                "INSERT INTO loans VALUES (1, 'A', 1.5, NULL), (2, 'A', 1.5, 'never')");
        options.environment(Map.of("GRAFLO_SOURCE_URL", source));

        assertThat(inDirectories().errors()).singleElement().asString().contains("\"doc_index\":1", "\"line\":null");
    }
}
