package io.graflo.run;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes the chunks of one split through the workers. A worker knows positions only within its chunk; they become
 * positions in the file here, where results arrive in order.
 */
final class SourcePass {
    private final RunContext run;
    private final String reader;
    private final String name;
    private final SplitReader source;
    private final ChunkWorkFactory work;
    private long recordsBefore;
    private long linesBefore;
    private boolean unreadable;

    SourcePass(RunContext run, String reader, String name, SplitReader source, ChunkWorkFactory work) {
        this.run = run;
        this.reader = reader;
        this.name = name;
        this.source = source;
        this.work = work;
        linesBefore = source.linesBefore();
    }

    void run() {
        (work.isSequential() ? new WorkerPool(1) : run.workers()).inOrder(this::nextTask, this::deliver);
        source.finish(recordsBefore);
        for (String note : source.notes()) {
            run.tally().note(name, note);
        }
    }

    private @Nullable Supplier<Outcome> nextTask() {
        try {
            InputChunk chunk = unreadable ? null : source.next();
            ValueTyping typing = source.typing();
            NumberStyle numbers = source.numbers();
            return chunk == null ? null : () -> process(chunk, typing, numbers);
        } catch (BadInputException e) {
            // It waits for its turn, so that a fault in an earlier chunk is the one reported.
            unreadable = true;
            return () -> new Outcome(0, 0, List.of(), () -> {
                throw e;
            });
        }
    }

    private Outcome process(InputChunk chunk, ValueTyping typing, @Nullable NumberStyle numbers) {
        ChunkFailures failures = new ChunkFailures(reader, name, typing, numbers);
        try {
            RecordCursor records = chunk.open();
            ChunkWork chunkWork = work.create(typing, numbers);
            try {
                chunkWork.take(records, failures);
            } catch (Error e) {
                return stopped(failures, records.line(), e);
            }
            long lines = records.lines();

            Runnable delivery = chunkWork.finish();
            return new Outcome(failures.records(), lines, failures.failed(), () -> {
                chunkWork.startsAt(recordsBefore, linesBefore);
                delivery.run();
            });
        } catch (BadInputException e) {
            return new Outcome(failures.records(), 0, failures.failed(), () -> {
                throw e;
            });
        }
    }

    private Outcome stopped(ChunkFailures failures, long line, Error error) {
        if (FatalErrors.isInterrupt(error)) {
            run.noteInterrupt();
        }
        return new Outcome(failures.records(), 0, failures.failed(), () -> {
            long index = recordsBefore + failures.records();
            throw FatalErrors.stop(FailedRecord.place(name, index, line == 0 ? 0 : linesBefore + line), error);
        });
    }

    private void deliver(Outcome outcome) {
        run.record(outcome.failed().stream()
                .map(failed -> failed.after(recordsBefore, linesBefore))
                .toList());
        try {
            outcome.delivery().run();
        } catch (BadInputException e) {
            throw stop(name, linesBefore, e);
        }
        recordsBefore += outcome.records();
        linesBefore += outcome.lines();
        if (outcome.records() > 0) {
            run.tally().read(reader, outcome.records());
        }
        run.progress(name, source.progress());
    }

    static RunStoppedException stop(String source, long linesBefore, BadInputException e) {
        return new RunStoppedException(
                source + (e.line() > 0 ? ":" + (linesBefore + e.line()) : "") + ": " + e.getMessage(), e);
    }

    private record Outcome(long records, long lines, List<FailedRecord> failed, Runnable delivery) {}
}
