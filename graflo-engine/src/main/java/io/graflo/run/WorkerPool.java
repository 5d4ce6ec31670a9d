package io.graflo.run;

import io.graflo.spi.RunStoppedException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs tasks on several threads and hands their results over in order, so that threads never change an outcome. */
public final class WorkerPool implements AutoCloseable {
    /**
     * A task and its result hold some 7 MB, in arrays that G1 rounds up to whole regions and never moves. They must leave
     * most of the heap free, or it has no stretch left for a larger array.
     */
    private static final long HEAP_PER_TASK = 40 << 20;

    /** With more, the calling thread has enough to do in feeding them. */
    private static final int FEW_THREADS = 4;

    private final @Nullable ExecutorService pool;
    private final int threads;

    /** The caller's thread is one of these: it runs tasks whenever it would otherwise wait for one. */
    public WorkerPool(int threads) {
        pool = threads == 1 ? null : Executors.newFixedThreadPool(threads - 1, WorkerPool::daemon);
        this.threads = threads;
    }

    /** How many tasks should be under way if each may take that much memory. */
    public int tasksAtOnce(long heapPerTask) {
        return (int) Math.max(2, Math.min(3L * threads, Runtime.getRuntime().maxMemory() / heapPerTask));
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "graflo-worker");
        thread.setDaemon(true);
        return thread;
    }

    /**
     * Takes tasks until there is none, and gives each result to the consumer. Both happen on the calling thread. What a
     * task throws is thrown here in its turn, and no task is still running then.
     */
    public <R> void inOrder(Supplier<@Nullable Supplier<R>> tasks, Consumer<R> results) {
        inOrder(tasks, tasksAtOnce(HEAP_PER_TASK), results);
    }

    private <R> void inOrder(Supplier<@Nullable Supplier<R>> tasks, int window, Consumer<R> results) {
        Deque<FutureTask<R>> pending = new ArrayDeque<>();
        try {
            for (Supplier<R> task = tasks.get(); task != null; task = tasks.get()) {
                if (pool == null) {
                    results.accept(task.get());
                    continue;
                }
                pending.add(submit(pool, task));
                while (!pending.isEmpty()
                        && (pending.size() >= window || pending.element().isDone())) {
                    results.accept(takeFirst(pending));
                }
            }
            while (!pending.isEmpty()) {
                results.accept(takeFirst(pending));
            }
        } finally {
            abandon(pending);
        }
    }

    /** As {@link #inOrder(Supplier, Consumer)}, with one task per item. */
    public <T, R> void inOrder(List<T> items, Function<T, R> task, Consumer<R> results) {
        inOrder(items, HEAP_PER_TASK, task, results);
    }

    /** The same for tasks that need that much of the heap each. */
    public <T, R> void inOrder(List<T> items, long heapPerTask, Function<T, R> task, Consumer<R> results) {
        Iterator<T> rest = items.iterator();
        inOrder(() -> rest.hasNext() ? bind(task, rest.next()) : null, tasksAtOnce(heapPerTask), results);
    }

    /** Starts a task, and gives what waits for its result. With one thread, the task runs when that is asked. */
    public <R> Supplier<R> start(Supplier<R> task) {
        if (pool == null) {
            return task;
        }
        FutureTask<R> result = submit(pool, task);
        return () -> {
            result.run();
            return await(result);
        };
    }

    private static <R> FutureTask<R> submit(ExecutorService pool, Supplier<R> task) {
        FutureTask<R> result = new FutureTask<>(task::get);
        pool.execute(result);
        return result;
    }

    /** Until the first is done, runs those that no other thread has started; or, with many threads, just that one. */
    private <R> R takeFirst(Deque<FutureTask<R>> pending) {
        for (FutureTask<R> task : pending) {
            if (pending.element().isDone()) {
                break;
            }
            task.run();
            if (threads > FEW_THREADS) {
                break;
            }
        }
        return await(pending.remove());
    }

    private static <T, R> Supplier<R> bind(Function<T, R> task, T item) {
        return () -> task.apply(item);
    }

    private static <R> R await(Future<R> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunStoppedException("the run was interrupted", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        }
    }

    private static <R> void abandon(Deque<FutureTask<R>> pending) {
        while (!pending.isEmpty()) {
            try {
                pending.element().run();
                pending.remove().get();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return;
            } catch (ExecutionException later) {
                // An earlier failure is on its way to the caller.
            }
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdownNow();
        }
    }
}
