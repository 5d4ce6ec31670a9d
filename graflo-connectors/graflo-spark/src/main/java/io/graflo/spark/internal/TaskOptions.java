package io.graflo.spark.internal;

import io.graflo.run.RunOptions;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.SuppliedAddresses;
import io.graflo.spi.source.ReadLimits;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * What tasks need of a run's options. They travel inside the tasks, which Spark neither logs nor shows, and never in
 * its configuration.
 */
public record TaskOptions(
        String directory,
        Map<String, String> environment,
        String errorFile,
        boolean failOnRejected,
        long maxFailures,
        int chunkBytes,
        int maxRecordBytes)
        implements Serializable {

    /** Takes them from the driver's options. Of the environment, only GraFlo's own variables go along. */
    public static TaskOptions of(RunOptions options) {
        if (options.environment() instanceof SuppliedAddresses) {
            throw new RunStoppedException(
                    "Spark's tasks cannot use a DataSource or a driver of this JVM; give an address");
        }
        Map<String, String> own = new TreeMap<>(options.environment());
        own.keySet().removeIf(name -> !name.startsWith("GRAFLO_"));
        return new TaskOptions(
                options.directory().toAbsolutePath().toString(),
                own,
                options.errorFile().toString(),
                options.failOnRejected(),
                options.maxFailures(),
                options.limits().chunkBytes(),
                options.limits().maxRecordBytes());
    }

    /** The options of a task, which has one thread. */
    public RunOptions inTask() {
        return RunOptions.builder()
                .directory(Path.of(directory))
                .environment(environment)
                .errorFile(Path.of(errorFile))
                .failOnRejected(failOnRejected)
                .maxFailures(maxFailures)
                .limits(new ReadLimits(chunkBytes, maxRecordBytes))
                .threads(1)
                .build();
    }

    /** Leaves out the environment, which holds passwords. */
    @Override
    public String toString() {
        return "TaskOptions[directory=" + directory + "]";
    }
}
