package io.graflo.bench.local;

/** Runs one benchmark by name. */
public final class Main {
    private Main() {}

    /** Takes the benchmark's name. */
    public static void main(String[] arguments) throws Exception {
        switch (arguments[0]) {
            case "counts" -> PackageCounts.run();
            case "cast" -> CastComparison.run();
            case "files" -> FilesBenchmark.againstDuckDb();
            case "append" -> FilesBenchmark.appending();
            case "scale" -> FilesBenchmark.scale();
            case "start" -> FilesBenchmark.start();
            case "datasets" -> DatasetsBenchmark.run();
            case "mirror" -> MirrorBenchmark.run();
            case "upsert" -> UpsertBenchmark.run();
            case "postgres" -> PostgresBenchmark.run();
            case "generate" -> GenerateBenchmark.run();
            default -> throw new IllegalArgumentException("there is no benchmark '" + arguments[0] + "'");
        }
    }
}
