package io.graflo.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerPoolTest {
    private static final List<Integer> TASKS = IntStream.range(0, 60).boxed().toList();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void exactlyTheThreadsThatWereAskedForWorkAndResultsKeepTheirOrder(int threads) {
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        CyclicBarrier allAtOnce = new CyclicBarrier(threads);
        List<Integer> results = new ArrayList<>();
        try (WorkerPool workers = new WorkerPool(threads)) {
            workers.inOrder(
                    TASKS,
                    task -> {
                        if (used.add(Thread.currentThread())) {
                            assertThatCode(() -> allAtOnce.await(1, TimeUnit.MINUTES))
                                    .doesNotThrowAnyException();
                        }
                        return task;
                    },
                    results::add);
        }

        assertThat(results).isEqualTo(TASKS);
        assertThat(used).hasSize(threads).contains(Thread.currentThread());
    }

    @Test
    void theEarliestFailureIsThrownOnceNoTaskIsRunning() {
        AtomicInteger running = new AtomicInteger();
        List<Integer> results = new ArrayList<>();
        Function<Integer, Integer> failing = task -> {
            running.incrementAndGet();
            LockSupport.parkNanos(1_000_000L * (task % 7));
            running.decrementAndGet();
            if (task >= 7) {
                throw new IllegalStateException("task " + task);
            }
            return task;
        };
        try (WorkerPool workers = new WorkerPool(3)) {
            assertThatThrownBy(() -> workers.inOrder(TASKS, failing, results::add))
                    .hasMessage("task 7");
            assertThat(running).hasValue(0);
        }

        assertThat(results).isEqualTo(TASKS.subList(0, 7));
    }
}
