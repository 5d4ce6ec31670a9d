package io.graflo.spark.internal;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.network.util.JavaUtils;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;
import org.apache.spark.util.TaskCompletionListener;
import scala.Option;

/** Spark, for the length of one run. Closing it frees what the run kept there, and stops a session that it started. */
public final class SparkCluster implements AutoCloseable {
    /** The setting for how many bytes one task reads, or merges in memory. */
    public static final String PARTITION_BYTES = "spark.graflo.partitionBytes";

    /** What {@code --engine} calls Spark. */
    public static final String ENGINE = "spark";

    private static final String LOOPBACK = "127.0.0.1";
    private static final long SMALLEST_SHARE = 1 << 20;
    private static final long LARGEST_SHARE = 32 << 20;
    private static final long HEAP_PER_BYTE = 8;

    private final SparkSession session;
    private final JavaSparkContext context;
    private final boolean started;
    private final long partitionBytes;
    private final List<JavaRDD<?>> kept = new ArrayList<>();

    private SparkCluster(SparkSession session, boolean started) {
        this.session = session;
        this.started = started;
        context = JavaSparkContext.fromSparkContext(session.sparkContext());
        // Locally the tasks of all cores share this heap, which spark-submit makes small unless it is told otherwise.
        long usual = context.isLocal()
                ? Math.min(
                        LARGEST_SHARE, Runtime.getRuntime().maxMemory() / HEAP_PER_BYTE / context.defaultParallelism())
                : LARGEST_SHARE;
        partitionBytes =
                Math.max(1, JavaUtils.byteStringAsBytes(session.conf().get(PARTITION_BYTES, Long.toString(usual))));
    }

    /** Uses a session, and leaves it running. */
    public static SparkCluster of(SparkSession session) {
        return new SparkCluster(session, false);
    }

    /** Uses the program's session, or starts one with what spark-submit has set and safe defaults for the rest. */
    public static SparkCluster open(String application, int threads) {
        Option<SparkSession> running = SparkSession.getActiveSession().orElse(SparkSession::getDefaultSession);
        if (running.isDefined()) {
            return of(running.get());
        }
        SparkConf settings = withDefaults(new SparkConf(), application, threads);
        return new SparkCluster(guard(SparkSession.builder().config(settings)::getOrCreate), true);
    }

    static SparkConf withDefaults(SparkConf settings, String application, int threads) {
        // Without the 4, a local master would not try a task again as a cluster does.
        settings.setIfMissing("spark.master", "local[" + threads + ",4]")
                .setIfMissing("spark.app.name", "graflo " + application)
                .setIfMissing("spark.ui.enabled", "false")
                .setIfMissing("spark.log.level", "WARN");
        if (settings.get("spark.master").startsWith("local")) {
            settings.setIfMissing("spark.driver.host", LOOPBACK).setIfMissing("spark.driver.bindAddress", LOOPBACK);
        }
        return settings;
    }

    /** Runs Spark's jobs. If one is given up, so is the run, for the reason that its task gave. */
    public static <T> T guard(Supplier<T> jobs) {
        try {
            return jobs.get();
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception undeclared) {
            throw stop(undeclared);
        }
    }

    /** Why Spark gave a job up, for the user. */
    public static RunStoppedException stop(Exception failure) {
        Throwable cause = failure;
        while (cause instanceof SparkException && cause.getCause() != null) {
            cause = cause.getCause();
        }
        return cause instanceof RunStoppedException stopped
                ? stopped
                : new RunStoppedException(
                        "Spark gave up: " + cause.toString().lines().findFirst().orElse(""), failure);
    }

    /** Within a task, has something done when it ends, however it does. */
    public static void atEndOfTask(Runnable action) {
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> action.run());
    }

    /** Within a task, checks that a folder which the driver made is there. */
    public static void requireShared(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RunStoppedException("an executor cannot see " + folder
                    + "; it must be on a file system that all machines have at the same path");
        }
    }

    /** Refuses a target in a bucket, whose new files are gathered on one machine. */
    public static void refuseBucket(String target) {
        if (RemoteFiles.isRemote(target)) {
            throw new RunStoppedException(
                    "Spark cannot write to " + target + "; use --engine local, or a directory that all machines have");
        }
    }

    /** The session. */
    public SparkSession session() {
        return session;
    }

    /** How many bytes of that many one task should take, so that all cores have work and none has too much. */
    public long share(long bytes) {
        return Math.min(partitionBytes, Math.max(SMALLEST_SHARE, bytes / (2L * context.defaultParallelism())));
    }

    /** A partition for each of these descriptions of work. */
    public <T extends Serializable> JavaRDD<T> tasks(List<T> work, Class<T> type) {
        return work.isEmpty()
                ? context.emptyRDD()
                : context.parallelize(
                                work.stream().map(JavaSerialization::write).toList(), work.size())
                        .map(bytes -> JavaSerialization.read(bytes, type));
    }

    /** The partitions of all, in order. */
    public <T> JavaRDD<T> join(List<JavaRDD<T>> parts) {
        return parts.stream().reduce(JavaRDD::union).orElseGet(context::emptyRDD);
    }

    /** Keeps the partitions on the executors' disks, from when they are first computed until the run ends. */
    JavaRDD<byte[]> keep(JavaRDD<byte[]> data) {
        kept.add(data);
        return data.persist(StorageLevel.DISK_ONLY());
    }

    /** Frees all that is kept so far. */
    public void release() {
        kept.forEach(data -> data.unpersist(false));
        kept.clear();
    }

    @Override
    public void close() {
        if (started) {
            session.stop();
        } else {
            release();
        }
    }
}
