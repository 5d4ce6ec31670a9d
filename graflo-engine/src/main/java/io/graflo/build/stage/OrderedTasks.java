package io.graflo.build.stage;

import io.graflo.run.WorkerPool;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/**
 * Runs a stage's tasks on the workers, and delivers their results in order. How many wait does not depend on the number
 * of threads, so neither does the order of the error file.
 */
final class OrderedTasks {
    private static final int MAX_ROWS = 30_000;
    private static final int MAX_TASKS = 16;

    private final WorkerPool workers;
    private final Deque<Task> pending = new ArrayDeque<>();
    private long rows;

    private record Task(int rows, Supplier<Runnable> result) {}

    OrderedTasks(WorkerPool workers) {
        this.workers = workers;
    }

    void add(int size, Supplier<Runnable> task) {
        pending.add(new Task(size, workers.start(task)));
        rows += size;
        while (rows > MAX_ROWS || pending.size() > MAX_TASKS) {
            deliver();
        }
    }

    void drain() {
        while (!pending.isEmpty()) {
            deliver();
        }
    }

    private void deliver() {
        Task task = pending.remove();
        rows -= task.rows();
        task.result().get().run();
    }
}
