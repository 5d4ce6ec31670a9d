package io.graflo.run;

import io.graflo.spi.Address;
import io.graflo.spi.SuppliedAddresses;
import io.graflo.spi.source.ReadLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The options that all commands share. Start from {@link #builder}.
 *
 * @param directory what relative paths start from
 * @param environment where addresses and credentials come from
 * @param failOnRejected whether the first rejected record stops the run
 * @param maxFailures the run stops once it has recorded more failures than this
 * @param previewKeys the fields that the error file keeps of a record, or null for all
 * @param previewMaxBytes the error file cuts a record's JSON text here
 * @param logging whether the run reports to the {@link System.Logger} named {@code io.graflo}
 * @param commitInterval for how long an endless stream is read between commits, or null to let the run choose
 * @param endRequested whether a run that follows such a stream is to commit and end
 */
public record RunOptions(
        Path directory,
        Map<String, String> environment,
        int threads,
        Path errorFile,
        boolean failOnRejected,
        long maxFailures,
        @Nullable List<String> previewKeys,
        int previewMaxBytes,
        ReadLimits limits,
        Progress progress,
        boolean logging,
        @Nullable Duration commitInterval,
        BooleanSupplier endRequested) {

    /** The defaults: this process's directory and environment, all cores, and no limit on failures. */
    public static Builder builder() {
        return new Builder();
    }

    /** These options, for a run into a target that the program has supplied; or, for null, into any other. */
    public RunOptions withTarget(@Nullable Address target) {
        return target == null
                ? this
                : new RunOptions(
                        directory,
                        SuppliedAddresses.withTarget(environment, target),
                        threads,
                        errorFile,
                        failOnRejected,
                        maxFailures,
                        previewKeys,
                        previewMaxBytes,
                        limits,
                        progress,
                        logging,
                        commitInterval,
                        endRequested);
    }

    /** Leaves out the environment, which holds passwords. */
    @Override
    public String toString() {
        return "RunOptions[directory=" + directory + ", threads=" + threads + ", errorFile=" + errorFile + "]";
    }

    /** Collects options. */
    public static final class Builder {
        private Path directory = Path.of("");
        private Map<String, String> environment = System.getenv();
        private int threads = Runtime.getRuntime().availableProcessors();
        private Path errorFile = Path.of("graflo-errors.jsonl.gz");
        private boolean failOnRejected;
        private long maxFailures = Long.MAX_VALUE;
        private @Nullable List<String> previewKeys;
        private int previewMaxBytes = Integer.MAX_VALUE;
        private ReadLimits limits = ReadLimits.DEFAULT;
        private Progress progress = Progress.NONE;
        private boolean logging = true;
        private @Nullable Duration commitInterval;
        private BooleanSupplier endRequested = () -> false;
        private final Map<String, Address> proxies = new HashMap<>();

        private Builder() {}

        /** Sets what relative paths start from. */
        public Builder directory(Path directory) {
            this.directory = directory;
            return this;
        }

        /** Sets where addresses and credentials come from. */
        public Builder environment(Map<String, String> environment) {
            this.environment = environment;
            return this;
        }

        /**
         * Lets the table connectors of a {@code conn_proxy} read through a data source, which is never closed. Those
         * without a proxy have the proxy {@code source}.
         */
        public Builder dataSource(String proxy, DataSource source) {
            proxies.put(proxy, Address.of(source));
            return this;
        }

        /** Sets whether the run reports to the {@link System.Logger} named {@code io.graflo}. */
        public Builder logging(boolean logging) {
            this.logging = logging;
            return this;
        }

        /** Sets how many threads parse, cast and encode. The result is the same for any number. */
        public Builder threads(int threads) {
            this.threads = threads;
            return this;
        }

        /** Sets the file that failed records are appended to. */
        public Builder errorFile(Path errorFile) {
            this.errorFile = errorFile;
            return this;
        }

        /** Sets whether the first rejected record stops the run. */
        public Builder failOnRejected(boolean failOnRejected) {
            this.failOnRejected = failOnRejected;
            return this;
        }

        /** Stops the run once it has recorded more failures than this. */
        public Builder maxFailures(long maxFailures) {
            this.maxFailures = maxFailures;
            return this;
        }

        /** Keeps only these fields of a record in the error file. */
        public Builder previewKeys(List<String> previewKeys) {
            this.previewKeys = List.copyOf(previewKeys);
            return this;
        }

        /** Cuts a record's JSON text in the error file at that many bytes. */
        public Builder previewMaxBytes(int previewMaxBytes) {
            this.previewMaxBytes = previewMaxBytes;
            return this;
        }

        /** Sets the sizes in which text is read. */
        public Builder limits(ReadLimits limits) {
            this.limits = limits;
            return this;
        }

        /** Sets who hears how far the run is. */
        public Builder progress(Progress progress) {
            this.progress = progress;
            return this;
        }

        /** Sets for how long an endless stream, such as Kafka's, is read between commits. */
        public Builder commitInterval(Duration commitInterval) {
            this.commitInterval = commitInterval;
            return this;
        }

        /** Sets what a run that follows an endless stream asks, at least once a second, whether to commit and end. */
        public Builder endRequested(BooleanSupplier endRequested) {
            this.endRequested = endRequested;
            return this;
        }

        /** The options. */
        public RunOptions build() {
            Map<String, String> addresses = environment;
            for (Map.Entry<String, Address> proxy : proxies.entrySet()) {
                addresses = SuppliedAddresses.withProxy(addresses, proxy.getKey(), proxy.getValue());
            }
            return new RunOptions(
                    directory,
                    addresses,
                    threads,
                    errorFile,
                    failOnRejected,
                    maxFailures,
                    previewKeys,
                    previewMaxBytes,
                    limits,
                    progress,
                    logging,
                    commitInterval,
                    endRequested);
        }
    }
}
