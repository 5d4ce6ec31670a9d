package io.graflo.bench.local;

import io.graflo.bench.Facts;
import io.graflo.bench.graph.orders.OrdersInput;
import io.graflo.bench.graph.orders.OrdersResource;
import io.graflo.runtime.GraphSink;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** Casts typed objects, one per operation, on one thread. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms3g", "-Xmn2g", "-XX:+AlwaysPreTouch", "-XX:+UseTransparentHugePages"})
@SuppressWarnings("NullAway.Init") // JMH fills the state.
public class TypedCastBenchmark {
    private static final OrderMapper MAPPER = new OrderMapperImpl();

    private final List<OrdersInput> orders = orders();
    private GraphSink sink;
    private int next;

    /** Every other address has capitals. */
    static List<OrdersInput> orders() {
        return IntStream.range(0, 10_000)
                .mapToObj(i -> new OrdersInput(
                        (i % 2 == 0 ? "Buyer" : "buyer") + i + "@example.org",
                        "Buyer " + i,
                        "sku-" + i % 500,
                        i % 500 / 4.0,
                        1L + i % 7))
                .toList();
    }

    /** Stops the benchmark unless both give the same graph. */
    static void requireSameResults() {
        Facts ours = new Facts();
        Facts theirs = new Facts();
        for (OrdersInput order : orders()) {
            OrdersResource.INSTANCE.cast(order, ours);
            MAPPER.cast(order, theirs);
        }
        ours.requireSame("MapStruct", theirs);
    }

    /** Makes the sink, and settles the orders in memory. */
    @Setup
    public void setUp(Blackhole hole) {
        System.gc();
        sink = CastBenchmark.sinkInto(hole);
    }

    /** Generated code. */
    @Benchmark
    public void generated() {
        OrdersResource.INSTANCE.cast(advance(), sink);
    }

    /** MapStruct's generated code. */
    @Benchmark
    public void mapStruct() {
        MAPPER.cast(advance(), sink);
    }

    private OrdersInput advance() {
        next = next + 1 == orders.size() ? 0 : next + 1;
        return orders.get(next);
    }
}
