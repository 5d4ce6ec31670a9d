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
    private static final int LARGE = 5 * MILLION;
    private static final int ROUNDS = 7;
    private static final int LONG_ROUNDS = 3;
    private static final List<Workload> FLAT = List.of(Workload.PRICES, Workload.EVENTS);

    private FilesBenchmark() {}

    /** The default command, on 5M rows or all packages. */
    static void againstDuckDb() throws Exception {
        for (Workload workload : Workload.values()) {
            Path input = Data.file(workload, LARGE);
            Path roomy = Folders.fresh("roomy");
            Path tight = Folders.fresh("tight");
            Path duck = Folders.fresh("duck");
            Function<String, Double> seconds = new Race()
                    .add("roomy", roomy, ingest(workload, input, roomy, 2))
                    .add("duck", duck, DuckDb.program(workload.id(), true, 2, input, duck))
                    .add("tight", tight, ingest(workload, input, tight, 2).with("-Xmx256m"))
                    .medians(FLAT.contains(workload) ? LONG_ROUNDS : ROUNDS);
            Facts.ofDirectory(roomy).requireSame("DuckDB", Facts.ofFlatFiles(duck));
            requireSameChunks(roomy, tight);
            Folders.delete(duck);
            Results.faster(
                    "`ingest`, against DuckDB", workload.id(), "s", seconds.apply("roomy"), seconds.apply("duck"));
            Results.times(
                    "In a heap of 256 MB, against a roomy one",
                    workload.id(),
                    "s",
                    seconds.apply("tight"),
                    seconds.apply("roomy"));
            if (FLAT.contains(workload)) {
                sharing(workload, input, roomy);
            }
        }
    }

    /** How a load is shared among threads, and how little of it a later one repeats. */
    private static void sharing(Workload workload, Path input, Path loaded) throws Exception {
        Path many = Folders.fresh("tight");
        Program.Usage spread = ingest(workload, input, many, 16).usage();
        requireSameChunks(loaded, many);
        Results.share("CPU time of the busiest of 16 threads", workload.id(), "s", spread.busiest(), spread.cpu());

        Folders.delete(many);
        double first = ingest(workload, input, many, 2).usage().cpu();
        double later = ingest(workload, Data.next(workload, LARGE, 1_000), many, 2)
                .usage()
                .cpu();
        Folders.delete(loaded);
        ingest(workload, Data.file(workload, LARGE + 1_000), loaded, 2).run();
        Facts.ofDirectory(many).requireSame("one load of all rows", Facts.ofDirectory(loaded));
        Results.share("CPU time of 1,000 more rows, against the first load", workload.id(), "s", later, first);
    }

    /** Debian has no fifty million packages, so this takes the two flat workloads. */
    static void scale() throws Exception {
        for (Workload workload : FLAT) {
            Path few = Folders.fresh("few");
            Path many = Folders.fresh("many");
            Function<String, Double> seconds = new Race()
                    .add(
                            "few",
                            few,
                            ingest(workload, Data.file(workload, LARGE), few, 2).with("-Xmx256m"))
                    .add(
                            "many",
                            many,
                            ingest(workload, Data.file(workload, 10 * LARGE), many, 2)
                                    .with("-Xmx256m"))
                    .medians(1);
            Folders.delete(many);
            Results.times(
                    "50M rows against 5M, in a heap of 256 MB",
                    workload.id(),
                    "s",
                    seconds.apply("many"),
                    seconds.apply("few"));
        }
    }

    /** Every mention, in plain chunks. */
    static void appending() throws Exception {
        for (Workload workload : Workload.values()) {
            Path input = Data.file(workload, LARGE);
            Path plain = Folders.fresh("plain");
            Path duck = Folders.fresh("duck");
            Function<String, Double> seconds = new Race()
                    .add("plain", plain, append(workload, input, plain))
                    .add("duck", duck, DuckDb.program(workload.id(), false, 2, input, duck))
                    .medians(LONG_ROUNDS);
            Facts.ofDirectory(plain).requireSame("DuckDB", Facts.ofFlatFiles(duck));
            Results.faster(
                    "`--no-merge --no-gzip`, against DuckDB",
                    workload.id(),
                    "s",
                    seconds.apply("plain"),
                    seconds.apply("duck"));
        }
    }

    static void start() throws Exception {
        for (Workload workload : Workload.values()) {
            Path input = Data.file(workload, 10_000);
            Path plain = Folders.fresh("plain");
            Path hand = Folders.fresh("hand");
            Path merged = Folders.fresh("roomy");
            Path duck = Folders.fresh("duck");
            Function<String, Double> seconds = new Race()
                    .add("ours", plain, append(workload, input, plain))
                    .add("hand", hand, Program.java(Program.FILES, IngestByHand.class, workload.id(), input, hand))
                    .add("merged", merged, ingest(workload, input, merged, 2))
                    .add("duck", duck, DuckDb.program(workload.id(), true, 2, input, duck))
                    .medians(ROUNDS);
            Facts.ofDirectory(plain).requireSame("the hand-written program", Facts.ofFlatFiles(hand));
            Facts.ofDirectory(merged).requireSame("DuckDB", Facts.ofFlatFiles(duck));
            Results.faster(
                    "10,000 rows, against DuckDB", workload.id(), "s", seconds.apply("merged"), seconds.apply("duck"));
            Results.times(
                    "10,000 rows appended, against a hand-written program",
                    workload.id(),
                    "s",
                    seconds.apply("ours"),
                    seconds.apply("hand"));
        }
    }

    private static Program ingest(Workload workload, Path input, Path output, int threads) {
        return Program.ingest(workload, input, output, "--threads", String.valueOf(threads));
    }

    private static Program append(Workload workload, Path input, Path output) {
        return Program.ingest(workload, input, output, "--no-merge", "--no-gzip", "--threads", "2");
    }

    private static void requireSameChunks(Path one, Path other) throws IOException {
        List<Path> files = Folders.files(one);
        boolean same = files.size() == Folders.files(other).size();
        for (Path file : files) {
            same &= !file.toString().endsWith(".gz") || Files.mismatch(file, other.resolve(one.relativize(file))) < 0;
        }
        if (!same) {
            throw new IllegalStateException("the threads or the heap changed the chunks");
        }
    }
}
