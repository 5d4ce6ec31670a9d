package io.graflo.bench.local;

import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks that the contenders of {@link CastBenchmark} agree, runs it, and reports the ratios. */
final class CastComparison {
    private CastComparison() {}

    static void run() throws IOException, RunnerException {
        for (Workload workload : Workload.values()) {
            Contenders.of(workload).requireSameResults(CastBenchmark.records(workload));
        }
        TypedCastBenchmark.requireSameResults();
        Map<String, Cost> typed = measure(TypedCastBenchmark.class, new OptionsBuilder());
        Cost generated = Objects.requireNonNull(typed.get("generated"));
        Cost mapStruct = Objects.requireNonNull(typed.get("mapStruct"));
        Results.times("Cast of a typed input, against MapStruct", "orders", "ns", generated.nanos, mapStruct.nanos);
        Results.times("Allocation, against MapStruct", "orders", "B", generated.bytes, mapStruct.bytes);
        for (Workload workload : Workload.values()) {
            Map<String, Cost> costs =
                    measure(CastBenchmark.class, new OptionsBuilder().param("workload", workload.id()));
            Function<String, Cost> of = name -> Objects.requireNonNull(costs.get(name));
            Cost ours = of.apply("generated");
            String id = workload.id();
            Results.times("Cast, against hand-written Java", id, "ns", ours.nanos, of.apply("byHand").nanos);
            Results.times("Allocation, against hand-written Java", id, "B", ours.bytes, of.apply("byHand").bytes);
            Results.faster("Cast, against JSLT", id, "ns", ours.nanos, of.apply("jslt").nanos);
            Results.faster("Cast, against Jolt", id, "ns", ours.nanos, of.apply("jolt").nanos);
            Results.times(
                    "A bad value in every tenth record, against none",
                    id,
                    "ns",
                    of.apply("generatedWithBadValues").nanos,
                    ours.nanos);
            Results.times(
                    "Keys that change with every record, against fixed ones",
                    id,
                    "ns",
                    of.apply("generatedWithChangingKeys").nanos,
                    ours.nanos);
        }
    }

    private static Map<String, Cost> measure(Class<?> benchmark, ChainedOptionsBuilder options) throws RunnerException {
        Map<String, Cost> costs = new HashMap<>();
        Runner runner = new Runner(options.include(benchmark.getName())
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build());
        for (RunResult run : runner.run()) {
            double bytes = Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            costs.put(
                    run.getParams().getBenchmark().replaceFirst(".*\\.", ""),
                    new Cost(run.getPrimaryResult().getStatistics().getPercentile(50), bytes));
        }
        return costs;
    }

    private record Cost(double nanos, double bytes) {}
}
