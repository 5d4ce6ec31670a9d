package io.graflo.kafka;

import static io.graflo.kafka.TestCluster.TOPIC;
import static io.graflo.kafka.TestCluster.message;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.kafka.endless.EndlessManifest;
import io.graflo.kafka.members.MembersManifest;
import io.graflo.kafka.news.NewsManifest;
import io.graflo.kafka.streams.StreamsManifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.testing.ProcessWorkspace;
import io.graflo.testing.SourceContract;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class KafkaTest {
    private static TestCluster cluster;

    @BeforeAll
    static void start(@TempDir Path data) throws Exception {
        cluster = new TestCluster(data);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Nested
    class AsASource extends SourceContract {
        private int published = -1;

        @BeforeEach
        void connect() throws Exception {
            cluster.clear();
            environment.put("GRAFLO_BUS_BOOTSTRAP_SERVERS", cluster.broker.address());
        }

        @Override
        protected Connector connector() {
            return StreamsManifest.INSTANCE.bindings().connectors().get(0);
        }

        @Override
        protected void publish(List<Item> items) throws Exception {
            if (published < 0) {
                cluster.create(1);
            }
            cluster.send(items.stream()
                    .skip(Math.max(0, published))
                    .map(item -> message("", "{'id': " + item.id() + ", 'name': '" + item.name() + "'}"))
                    .toList());
            published = items.size();
        }

        @Override
        protected boolean hasCheckpoints() {
            return true;
        }
    }

    @Nested
    class Runs extends ProcessWorkspace {
        @BeforeEach
        void connect() {
            manifest = StreamsManifest.INSTANCE;
            environment = new HashMap<>(Map.of("GRAFLO_BUS_BOOTSTRAP_SERVERS", cluster.broker.address()));
        }

        private void awaitCommit(Process child, long messages) throws Exception {
            while (cluster.committed() < messages) {
                assertThat(child.isAlive() || cluster.committed() >= messages)
                        .as(output())
                        .isTrue();
                Thread.sleep(20);
            }
        }

        @ParameterizedTest
        @ValueSource(strings = {"ingest --no-gzip", "build log"})
        void runsThatAreKilledAtRandomLeaveWhatAnUndisturbedOneStores(String command) throws Exception {
            int perRun = 8000;
            Random random = new Random(command.length());
            cluster.create(3);
            int cutShort = 0;
            for (int run = 1; run <= KILLS; run++) {
                cluster.sendVisits((run - 1) * perRun, run * perRun);
                long before = cluster.committed();
                Process child = start(command + " --to killed --commit-every 0");
                awaitCommit(child, before + 1);
                Thread.sleep(random.nextInt(run == 1 ? 1 : 150));
                child.destroyForcibly().waitFor();
                cutShort += cluster.committed() < (long) run * perRun ? 1 : 0;
            }
            run(Cli.OK, command + " --to killed");
            assertThat(cutShort).isPositive();
            assertThat(cluster.committed()).isEqualTo((long) KILLS * perRun);
            assertThat(run(Cli.OK, command + " --to killed")).doesNotContain("read");

            run(Cli.OK, command + " --to calm");
            assertThat(stored(command, "killed"))
                    .hasSizeGreaterThanOrEqualTo(KILLS * perRun)
                    .containsExactlyElementsOf(stored(command, "calm"));
        }

        @ParameterizedTest
        @ValueSource(strings = {"ingest --no-gzip", "build follower"})
        @DisabledOnOs(OS.WINDOWS)
        void endlessRunCommitsAsItGoesAndEndsCleanlyOnSigterm(String command) throws Exception {
            boolean graph = command.startsWith("ingest");
            manifest = graph ? EndlessManifest.INSTANCE : manifest;
            input("{'door': 'front'}");
            cluster.create(2);
            cluster.sendVisits(0, 5);
            Process child = start(command + " --to lake --commit-every 0");
            awaitCommit(child, 5);
            cluster.sendVisits(5, 12);
            awaitCommit(child, 12);

            child.destroy();

            assertThat(child.waitFor()).as(output()).isEqualTo(Cli.OK);
            assertThat(output()).contains("asked to end");
            if (graph) {
                assertThat(graph("lake"))
                        .filteredOn(line -> line.startsWith("echo"))
                        .hasSize(12);
                assertThat(output()).containsPattern("doors +1\\b").containsPattern("echoes +12\\b");
                assertThat(output()).containsOnlyOnce("counted once for each commit");
            } else {
                assertThat(rows("follower")).hasSize(12);
            }
        }

        @Test
        void endlessRunThatStopsSaysWhatItHadCommitted() throws Exception {
            manifest = EndlessManifest.INSTANCE;
            input("{'door': 'front'}");
            cluster.create(1);
            cluster.sendVisits(0, 5);
            Process child = start("ingest --to lake --commit-every 0 --on-doc-error fail");
            awaitCommit(child, 5);

            cluster.send(List.of(message("", "not JSON")));

            assertThat(child.waitFor()).as(output()).isEqualTo(Cli.STOPPED);
            assertThat(output()).contains("had committed 11 records before");
        }

        @Test
        void summaryAddsTheRoundsUpAndWhatReadsTheTableRunsOnce() throws Exception {
            cluster.create(1);
            cluster.sendVisits(0, 4500);

            assertThat(run(Cli.OK, "build log copy --to lake --commit-every 0")).containsPattern("log 4,?500 .*4,?500");
            assertThat(rows("copy")).hasSize(4500);
        }

        @Test
        void tableThatIsReplacedMirrorAndPreviewReadUpToTheEndOfEvenAnEndlessStream() throws Exception {
            cluster.create(1);
            cluster.sendVisits(0, 4500);
            run(Cli.OK, "preview");
            run(Cli.OK, "build follower --to lake --dry-run");
            run(Cli.OK, "ingest --to graph --dry-run");
            assertThat(cluster.committed()).isZero();

            manifest = EndlessManifest.INSTANCE;
            input("{'door': 'front'}");
            for (int run = 0; run < 2; run++) {
                run(Cli.OK, "ingest --to graph --no-gzip --mirror --commit-every 0");
                assertThat(graph("graph")).hasSize(9001);
            }
            manifest = StreamsManifest.INSTANCE;
            run(Cli.OK, "build snapshot --to lake --commit-every 0");
            assertThat(rows("snapshot")).hasSize(4500);
        }

        @Test
        void keysHeadersTombstonesAndMalformedMessages() throws Exception {
            cluster.create(1);
            ProducerRecord<byte[], byte[]> binary =
                    new ProducerRecord<>(TOPIC, new byte[] {0, -1}, new byte[] {'{', '}'});
            binary.headers().add("trace", new byte[] {'t'});
            cluster.send(List.of(
                    message("a", "{'name': 'Ann'}"),
                    message("b", " {'name': 'Bo', 'shop': 'south'}\n"),
                    message("c", "[1]"),
                    message("d", "{'name': 'Di'} {}"),
                    message("e", "{'name': 'E\\"),
                    message("f", ""),
                    binary));
            assertThat(run(Cli.SOME_FAILED, "build guests --to lake"))
                    .contains("not a JSON object (visits, partition 0, offset 2)");

            cluster.send(List.of(message("a", null)));
            run(Cli.OK, "build guests --to lake");

            assertThat(rows("guests")).containsExactly("0x00ff|null|north|{trace=t}", "b|Bo|south|{}");
        }

        @Test
        void latestSkipsOnlyWhatWasThereAtFirstAndNoNewPartition() throws Exception {
            cluster.create(1);
            cluster.sendVisits(0, 3);
            run(Cli.OK, "build news --to lake");
            cluster.admin
                    .createPartitions(Map.of(TOPIC, NewPartitions.increaseTo(2)))
                    .all()
                    .get();
            cluster.awaitPartition(1);
            cluster.sendVisits(3, 23);

            while (cluster.committed() < 23) {
                run(Cli.OK, "build news --to lake");
            }

            assertThat(rows("news")).hasSize(20);
        }

        @Test
        void graphThatIsStillEmptyKeepsWhereLatestStarted() throws Exception {
            manifest = NewsManifest.INSTANCE;
            cluster.create(1);
            cluster.sendVisits(0, 3);
            run(Cli.OK, "ingest --to graph --no-gzip");
            cluster.sendVisits(3, 5);

            run(Cli.OK, "ingest --to graph --no-gzip");

            assertThat(graph("graph")).containsExactly("visit {\"id\":3}", "visit {\"id\":4}");
        }

        @Test
        void mirrorReadsAllOfATopicThatIsOtherwiseReadFromTheLatest() throws Exception {
            manifest = NewsManifest.INSTANCE;
            cluster.create(1);
            run(Cli.OK, "ingest --to graph --no-gzip");
            cluster.sendVisits(0, 3);
            run(Cli.OK, "ingest --to graph --no-gzip");

            run(Cli.OK, "ingest --to graph --no-gzip --mirror");

            assertThat(graph("graph")).hasSize(3);
        }

        @Test
        void syncGivesOneGraphWhereverTheCommitsFall() throws Exception {
            manifest = MembersManifest.INSTANCE;
            cluster.create(1);
            for (var messages : List.of(
                    List.of(
                            message("ann", "{'phone': '1', 'team': 'art', 'motto': 'paint'}"),
                            message("bo", "{'phone': '2', 'team': 'art'}"),
                            message("cy", "{'phone': '3', 'team': 'art'}")),
                    List.of(
                            message("ann", "{'town': 'Ely', 'team': 'law'}"),
                            message("bo", null),
                            message("cy", "{}")))) {
                cluster.send(messages);
                run(Cli.OK, "ingest --to twice --no-gzip");
            }

            assertThat(run(Cli.OK, "ingest --to once --no-gzip")).doesNotContain("conflicting", "each commit");
            run(Cli.OK, "ingest --to mirrored --no-gzip --mirror");

            assertThat(graph("twice")).hasSize(5).noneMatch(line -> line.contains("phone"));
            for (String other : List.of("once", "mirrored")) {
                assertThat(graph(other)).containsExactlyInAnyOrderElementsOf(graph("twice"));
            }
        }

        @Test
        void conflictIsNotedOnceForAllCommits() throws Exception {
            cluster.create(1);
            cluster.send(Stream.iterate(0, id -> id < 4500, id -> id + 1)
                    .map(id -> message("", "{'id': " + id + ", 'guest': " + id / 2 + ", 'last': " + id + "}"))
                    .toList());

            assertThat(run(Cli.OK, "ingest --to graph --commit-every 0")).containsOnlyOnce("conflicting values");
        }

        @Test
        void roundThatWithholdsADeletionEndsTheRunBeforeIt() throws Exception {
            manifest = NewsManifest.INSTANCE;
            cluster.create(1);
            run(Cli.OK, "ingest --to graph --no-gzip");
            cluster.sendVisits(0, 3);
            run(Cli.OK, "ingest --to graph --no-gzip");
            cluster.send(List.of(message("", "oops"), message("", "{'id': 1, 'gone': true}")));

            assertThat(run(Cli.SOME_FAILED, "ingest --to graph --no-gzip")).contains("were not deleted");
            assertThat(cluster.committed()).isEqualTo(3);
            run(Cli.SOME_FAILED, "ingest --to graph --no-gzip --allow-rejected 1");
            assertThat(graph("graph")).hasSize(2);
        }

        @Test
        void abortedTransactionsAreNotRead() throws Exception {
            cluster.create(1);
            try (Producer<byte[], byte[]> producer = cluster.producer(Map.of("transactional.id", "t"))) {
                producer.initTransactions();
                producer.beginTransaction();
                producer.send(message("a", "{'id': 1}")).get();
                producer.abortTransaction();
                producer.beginTransaction();
                producer.send(message("a", "{'id': 2}")).get();
                producer.commitTransaction();
            }
            while (cluster.committed() < 4) {
                run(Cli.OK, "build log --to lake");
            }

            assertThat(rows("log")).singleElement().asString().startsWith("2|");
        }

        @Test
        void messagesThatWereDeletedUnreadOrANewTopicStopTheRun() throws Exception {
            cluster.create(1);
            cluster.sendVisits(0, 2);
            run(Cli.OK, "build log --to lake");
            cluster.sendVisits(2, 6);
            cluster.admin
                    .deleteRecords(Map.of(new TopicPartition(TOPIC, 0), RecordsToDelete.beforeOffset(4)))
                    .all()
                    .get();
            assertThat(failure("log")).contains("no longer has offset 2", "another group_id");

            cluster.create(1);
            cluster.sendVisits(0, 6);
            assertThat(failure("log")).contains("topic 'visits' is not the one whose offsets are stored");
        }

        @Test
        void loginIsCheckedAndNeverShown() throws Exception {
            cluster.create(1);
            cluster.sendVisits(0, 2);
            environment.clear();
            assertThat(failure("log")).contains("needs GRAFLO_BUS_BOOTSTRAP_SERVERS");
            environment.put("GRAFLO_BUS_BOOTSTRAP_SERVERS", cluster.broker.loginAddress());
            environment.put("GRAFLO_BUS_USER", KafkaBroker.USER);
            assertThat(failure("log")).contains("needs GRAFLO_BUS_SECURITY_PROTOCOL");
            environment.put("GRAFLO_BUS_SECURITY_PROTOCOL", "sasl_plaintext");
            environment.put("GRAFLO_BUS_PASSWORD", "hunter3");
            assertThat(failure("log")).contains("Authentication failed").doesNotContain("hunter");

            environment.put("GRAFLO_BUS_PASSWORD", KafkaBroker.PASSWORD);
            run(Cli.OK, "build log --to lake");
            assertThat(rows("log")).hasSize(2);
        }
    }
}
