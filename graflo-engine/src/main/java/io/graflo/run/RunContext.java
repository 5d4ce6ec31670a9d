package io.graflo.run;

import io.graflo.errorfile.ReplaySplit;
import io.graflo.read.SourceResolver;
import io.graflo.runtime.Failure;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One run of a command: it reads sources on all threads, sets failed records aside, and keeps count. */
public final class RunContext implements AutoCloseable {
    private final RunOptions options;
    private final WorkerPool workers;
    private final BiConsumer<List<FailedRecord>, ToLongFunction<FailedRecord>> errors;
    private final SourceResolver sources;
    private final RunCounts tally = new RunCounts();

    private final Thread caller = Thread.currentThread();
    private boolean callerInterrupted;
    private final Map<String, Long> datasetLoads = new HashMap<>();
    private final Map<String, ReplaySplit> replays = new HashMap<>();
    private long graphLoad;

    /** Starts a run. */
    public RunContext(RunOptions options) {
        this(options, (BiConsumer<List<FailedRecord>, ToLongFunction<FailedRecord>>) new ErrorFile(options)::append);
    }

    /** Starts a part of a run, which hands its failed records on instead of writing them. */
    public RunContext(RunOptions options, Consumer<List<FailedRecord>> errors) {
        this(options, (failures, load) -> errors.accept(failures));
    }

    private RunContext(RunOptions options, BiConsumer<List<FailedRecord>, ToLongFunction<FailedRecord>> errors) {
        this.options = options;
        workers = new WorkerPool(options.threads());
        this.errors = errors;

        sources = new SourceResolver(new SourceContext(
                options.directory(),
                options.environment(),
                Folders.temporary(),
                options.errorFile(),
                options.limits(),
                tally::note));
    }

    /** Its options. */
    public RunOptions options() {
        return options;
    }

    /** Its threads. */
    public WorkerPool workers() {
        return workers;
    }

    /** Its counts. */
    public RunCounts tally() {
        return tally;
    }

    /** Finds its inputs. */
    public SourceResolver feeds() {
        return sources;
    }

    /**
     * Reads a file or table to its end.
     *
     * @param reader the resource or dataset, as the summary and the error file name it
     * @param work is shown the source before its first chunk
     * @throws RunStoppedException if the input cannot be read, or failures pass the run's limits
     */
    public void read(
            String reader,
            SourceSplit split,
            Input input,
            Format format,
            Function<SplitReader, ChunkWorkFactory> work) {
        RunLog.log(options, System.Logger.Level.DEBUG, reader + ": reading " + split.name());
        if (split instanceof ReplaySplit replay) {
            replays.put(reader, replay);
        }
        try (SplitReader source = split.open(input, format)) {
            new SourcePass(this, reader, split.name(), source, work.apply(source)).run();
        } catch (BadInputException e) {
            throw SourcePass.stop(split.name(), 0, e);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + split.name(), e);
        }
    }

    /**
     * Writes failures to the error file, in order, up to the one that the run's limits do not allow.
     *
     * @throws RunStoppedException if there is such a one
     */
    public void record(List<FailedRecord> failures) {
        int recorded = 0;
        for (List<FailedRecord> ofRecord : FailedRecord.byRecord(failures)) {
            for (FailedRecord failed : ofRecord) {
                LongStream.range(0, failed.count()).forEach(each -> tally.failed(failed));
            }
            recorded += ofRecord.size();
            String reason = reasonToStop(ofRecord);
            if (reason != null) {
                errors.accept(failures.subList(0, recorded), this::loadOf);
                throw new RunStoppedException(reason + "; failed records are in " + options.errorFile());
            }
        }
        errors.accept(failures, this::loadOf);
    }

    /** Says with which number of a graph's load the next failures are written. */
    public void startLoad(long number) {
        graphLoad = number;
    }

    /** A replayed record keeps the number of the load in which it first failed. */
    private long loadOf(FailedRecord failed) {
        String reader = failed.failure().resource();
        ReplaySplit replay = replays.get(reader);
        return replay != null && replay.name().equals(failed.source())
                ? replay.loadOf(failed.line())
                : datasetLoads.getOrDefault(reader, graphLoad);
    }

    /** The same for one dataset. */
    public void startLoad(String dataset, long number) {
        datasetLoads.put(dataset, number);
    }

    private @Nullable String reasonToStop(List<FailedRecord> ofRecord) {
        for (FailedRecord failed : ofRecord) {
            if (options.failOnRejected() && failed.failure().kind() == Failure.Kind.DOCUMENT) {
                return describe(failed) + "stopped at the first rejected record, as --on-doc-error fail asks";
            }
        }
        return tally.failureCount() > options.maxFailures()
                ? describe(ofRecord.get(ofRecord.size() - 1)) + "stopped after more than " + options.maxFailures()
                        + " failures, as --max-doc-errors asks"
                : null;
    }

    private static String describe(FailedRecord failed) {
        return failed.place() + ": " + failed.message() + "\n";
    }

    /** Hears that the current thread's interrupt flag was cleared. The caller's is set again when the run closes. */
    void noteInterrupt() {
        if (Thread.currentThread().equals(caller)) {
            callerInterrupted = true;
        }
    }

    /** Tells the listener what the run is doing. */
    public void progress(String activity, double fraction) {
        options.progress().update(activity, fraction, tally.recordCount());
    }

    /** The summary of a run that ends here. */
    public Summary summary(List<Summary.Stored> stored) {
        return tally.summary(stored, options.errorFile());
    }

    @Override
    public void close() {
        options.progress().ended(summary(List.of()));
        workers.close();
        sources.close();
        if (callerInterrupted) {
            caller.interrupt();
        }
    }
}
