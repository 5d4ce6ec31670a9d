package io.graflo.spark;

import io.graflo.spark.internal.SparkCluster;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.util.TaskCompletionListener;

/** The session that all tests share. It cuts even a small input into several tasks. */
public final class LocalSpark {
    /** While this property of a job is set, each of its tasks does all its work, fails, and is run again. */
    static final String FAIL_ONCE = "test.failOnce";

    static final SparkSession SESSION = SparkSession.builder()
            .master("local[2,2]")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .config("spark.ui.enabled", false)
            .config("spark.sql.shuffle.partitions", 2)
            .config("spark.plugins", Saboteur.class.getName())
            .config(SparkCluster.PARTITION_BYTES, "6k")
            .getOrCreate();

    private LocalSpark() {}

    static void withEveryTaskFailingOnce(Runnable jobs) {
        SESSION.sparkContext().setLocalProperty(FAIL_ONCE, "yes");
        try {
            jobs.run();
        } finally {
            SESSION.sparkContext().setLocalProperty(FAIL_ONCE, null);
        }
    }

    /** Fails tasks from within their executor. */
    public static final class Saboteur implements SparkPlugin, ExecutorPlugin {
        static final String MESSAGE = "this attempt was meant to fail";

        @Override
        public DriverPlugin driverPlugin() {
            return null;
        }

        @Override
        public ExecutorPlugin executorPlugin() {
            return this;
        }

        @Override
        public void onTaskStart() {
            TaskContext task = TaskContext.get();
            if (task.getLocalProperty(FAIL_ONCE) != null && task.attemptNumber() == 0) {
                task.addTaskCompletionListener((TaskCompletionListener) finished -> {
                    throw new IllegalStateException(MESSAGE);
                });
            }
        }
    }
}
