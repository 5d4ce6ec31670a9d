package io.graflo.bench.local;

import com.fasterxml.jackson.databind.JsonNode;
import io.graflo.bench.Data;
import io.graflo.bench.Json;
import io.graflo.bench.Workload;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/** Casts records that are already parsed, one per operation, on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms3g", "-Xmn2g", "-XX:+AlwaysPreTouch", "-XX:+UseTransparentHugePages"})
@SuppressWarnings("NullAway.Init") // JMH fills the state.
public class CastBenchmark {
    /** The workload's name. */
    @Param({"prices", "events", "packages"})
    public String workload;

    private Contenders contenders;
    private List<Map<String, @Nullable Object>> records;
    private List<JsonNode> trees;
    private GraphSink sink;
    private int next;

    static List<Map<String, @Nullable Object>> records(Workload workload) throws IOException {
        return Records.of(Data.file(workload, workload == Workload.PACKAGES ? Data.PACKAGES : 10_000));
    }

    /** Parses the records, and spoils or reorders them for the benchmarks that are about that. */
    @Setup
    public void setUp(BenchmarkParams run, Blackhole hole) throws IOException {
        Workload chosen = Workload.named(workload);
        contenders = Contenders.of(chosen);
        records = records(chosen);
        trees = run.getBenchmark().endsWith("jslt")
                ? records.stream().map(Contenders::tree).toList()
                : List.of();
        for (int i = 0; i < records.size(); i++) {
            if (run.getBenchmark().endsWith("WithBadValues") && i % 10 == 0) {
                spoil(chosen, records.get(i));
            } else if (run.getBenchmark().endsWith("WithChangingKeys")) {
                records.set(i, reshaped(records.get(i), i));
            }
        }
        // Young collections would scatter the records in the middle of a run, and then all would time memory alone.
        System.gc();
        sink = sinkInto(hole);
    }

    static GraphSink sinkInto(Blackhole hole) {
        return new GraphSink() {
            @Override
            public void vertex(Vertex vertex) {
                hole.consume(vertex);
            }

            @Override
            public void edge(Edge edge) {
                hole.consume(edge);
            }

            @Override
            public void failure(Failure failure) {
                hole.consume(failure);
            }
        };
    }

    /** Generated code. */
    @Benchmark
    public void generated() {
        contenders.generated().cast(records.get(advance()), sink);
    }

    /** Generated code, with a value that fails in every tenth record. */
    @Benchmark
    public void generatedWithBadValues() {
        generated();
    }

    /** Generated code, where each record's keys differ from the last one's in order or number. */
    @Benchmark
    public void generatedWithChangingKeys() {
        generated();
    }

    /** Tuned hand-written Java. */
    @Benchmark
    public void byHand() {
        contenders.byHand().accept(records.get(advance()), sink);
    }

    /** JSLT, on Jackson's trees. */
    @Benchmark
    public Object jslt() {
        return contenders.jslt().apply(trees.get(advance()));
    }

    /** Jolt. */
    @Benchmark
    public Object jolt() {
        return contenders.jolt().transform(records.get(advance()));
    }

    private int advance() {
        next = next + 1 == records.size() ? 0 : next + 1;
        return next;
    }

    private static void spoil(Workload workload, Map<String, @Nullable Object> record) {
        switch (workload) {
            case PRICES -> record.put("Open", "n/a");
            case EVENTS -> record.put("priceCents", "n/a");
            case PACKAGES -> Json.object(record.get("maintainer")).put("name", List.of("not", "text"));
        }
    }

    /** One of 100 orders of the keys, and in every third record one more key. */
    private static Map<String, @Nullable Object> reshaped(Map<String, @Nullable Object> record, int index) {
        List<String> keys = new ArrayList<>(record.keySet());
        Collections.shuffle(keys, new Random(index % 100));
        Map<String, @Nullable Object> reshaped = new LinkedHashMap<>();
        keys.forEach(key -> reshaped.put(key, record.get(key)));
        if (index % 3 == 0) {
            reshaped.put("sessionId", "s");
        }
        return reshaped;
    }
}
