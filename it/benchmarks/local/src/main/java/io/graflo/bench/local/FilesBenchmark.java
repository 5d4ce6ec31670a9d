package io.graflo.bench.local;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Times whole processes that go from a file to a graph directory. */
final class FilesBenchmark {
    private static final int MILLION = 1_000_000;
    private static final int ROUNDS = 9;
    private static final int LONG_ROUNDS = 5;

    private FilesBenchmark() {}

    static void againstDuckDb() throws Exception {
        for (Workload workload : Workload.values()) {
            Path input = Data.file(workload, MILLION);
            for (int threads = 1; threads <= 2; threads++) {
                appending(workload, input, threads);
            }
            merging(workload, input);
        }
    }

    private static void appending(Workload workload, Path input, int threads) throws Exception {
        Path plain = Folders.fresh("plain");
        Path gzipped = Folders.fresh("gzipped");
        Path duck = Folders.fresh("duck");
        Race race = new Race()
                .add("plain", plain, append(workload, input, plain, threads))
                .add("duck", duck, DuckDb.program(workload.id(), false, threads, input, duck));
        if (threads == 2) {
            race.add("gzip", gzipped, Program.ingest(workload, input, gzipped, "--no-merge", "--threads", "2"));
        }
        Function<String, Double> seconds = race.medians(ROUNDS);
        Facts graph = Facts.ofDirectory(plain);
        graph.requireSame("DuckDB", Facts.ofFlatFiles(duck));
        String measure = "File to directory, " + (threads == 1 ? "one thread" : "two threads") + ", against DuckDB";
        Results.faster(
                measure, workload.id(), "s", seconds.apply("plain"), seconds.apply("duck"), threads == 1 ? 1.6 : 1.3);
        if (threads == 2) {
            graph.requireSame("gzip", Facts.ofDirectory(gzipped));
            Results.atMost(
                    "With gzip, against without", workload.id(), "s", seconds.apply("gzip"), seconds.apply("plain"), 2);
        }
    }

    private static void merging(Workload workload, Path input) throws Exception {
        Path merged = Folders.fresh("plain");
        Path duck = Folders.fresh("duck");
        Program ours = Program.ingest(workload, input, merged, "--no-gzip", "--threads", "2");
        Function<String, Double> seconds = new Race()
                .add("merged", merged, ours)
                .add("duck", duck, DuckDb.program(workload.id(), true, 2, input, duck))
                .medians(ROUNDS);
        Facts graph = Facts.ofDirectory(merged);
        graph.requireSame("DuckDB", Facts.ofFlatFiles(duck));
        Results.faster(
                "Merged, against DuckDB with GROUP BY",
                workload.id(),
                "s",
                seconds.apply("merged"),
                seconds.apply("duck"),
                1);
        if (workload == Workload.PRICES) {
            Folders.delete(merged);
            double bytes = ours.peakHeap((200 * graph.size()) >> 20) * (double) (1 << 20);
            Results.below("Heap per stored vertex or edge", workload.id(), "B", bytes / graph.size(), 200);
        }
    }

    /** Debian has no ten million packages, so this takes the two flat workloads. */
    static void scale() throws Exception {
        for (Workload workload : List.of(Workload.PRICES, Workload.EVENTS)) {
            Path large = Data.file(workload, 10 * MILLION);
            Path one = Folders.fresh("plain");
            Path two = Folders.fresh("second");
            Path few = Folders.fresh("few");
            Program big = append(workload, large, two, 2);
            Program small = append(workload, Data.file(workload, MILLION), few, 2);
            Function<String, Double> seconds = new Race()
                    .add("one", one, append(workload, large, one, 1))
                    .add("two", two, big)
                    .add("few", few, small)
                    .medians(LONG_ROUNDS);
            requireSameChunks(one, two);
            Results.faster(
                    "Two threads against one, 10M rows",
                    workload.id(),
                    "s",
                    seconds.apply("two"),
                    seconds.apply("one"),
                    1.7);
            Results.atMost("10M rows against 1M", workload.id(), "s", seconds.apply("two"), seconds.apply("few"), 10.5);
            for (Path output : List.of(one, two, few)) {
                Folders.delete(output);
            }
            Results.atMost(
                    "Heap in use, 10M rows against 1M, in 256 MB",
                    workload.id(),
                    "MB",
                    big.peakHeap(256),
                    small.peakHeap(256),
                    1.25);
            Folders.delete(two);
        }
    }

    static void start() throws Exception {
        for (Workload workload : Workload.values()) {
            Path input = Data.file(workload, 10_000);
            Path plain = Folders.fresh("plain");
            Path hand = Folders.fresh("hand");
            Function<String, Double> seconds = new Race()
                    .add("ours", plain, append(workload, input, plain, 2))
                    .add("hand", hand, Program.java(Program.FILES, IngestByHand.class, workload.id(), input, hand))
                    .medians(ROUNDS);
            Facts.ofDirectory(plain).requireSame("the hand-written program", Facts.ofFlatFiles(hand));
            Results.atMost(
                    "10,000 rows, against a hand-written program",
                    workload.id(),
                    "s",
                    seconds.apply("ours"),
                    seconds.apply("hand"),
                    2.5);
        }
    }

    private static Program append(Workload workload, Path input, Path output, int threads) {
        return Program.ingest(workload, input, output, "--no-merge", "--no-gzip", "--threads", String.valueOf(threads));
    }

    private static void requireSameChunks(Path one, Path other) throws IOException {
        List<Path> files = Folders.files(one);
        boolean same = files.size() == Folders.files(other).size();
        for (Path file : files) {
            same &= !file.toString().endsWith(".jsonl")
                    || Files.mismatch(file, other.resolve(one.relativize(file))) < 0;
        }
        if (!same) {
            throw new IllegalStateException("one thread and two give different graphs");
        }
    }
}
