package io.graflo.s3.internal;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Sends several requests at once, since each mostly waits. Its threads end when they are idle. */
final class ParallelRequests {
    private static final int THREADS = 8;
    private static final ThreadPoolExecutor POOL =
            new ThreadPoolExecutor(THREADS, THREADS, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "graflo-s3");
                thread.setDaemon(true);
                return thread;
            });

    static {
        POOL.allowCoreThreadTimeOut(true);
    }

    private ParallelRequests() {}

    static <T> CompletableFuture<T> start(Supplier<T> request) {
        return CompletableFuture.supplyAsync(request, POOL);
    }

    static <T> T await(CompletableFuture<T> request) {
        try {
            return request.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Returns when no request is under way. After a failure no more are begun, and it is thrown. */
    static <T> void forEach(List<T> items, Consumer<T> request) {
        AtomicBoolean failed = new AtomicBoolean();
        await(CompletableFuture.allOf(items.stream()
                .map(item -> CompletableFuture.runAsync(
                                () -> {
                                    if (!failed.get()) {
                                        request.accept(item);
                                    }
                                },
                                POOL)
                        .whenComplete((done, failure) -> failed.compareAndSet(false, failure != null)))
                .toArray(CompletableFuture<?>[]::new)));
    }
}
