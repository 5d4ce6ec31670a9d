package io.graflo.run;

import io.graflo.read.BadInputException;
import io.graflo.read.Chunk;
import io.graflo.read.RecordSource;
import io.graflo.read.Records;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.spi.RunStoppedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes the chunks of one source through the workers. A worker knows positions only within its chunk; they become
 * positions in the file here, where results arrive in order.
 */
final class SourcePass {
    private final Run run;
    private final String reader;
    private final RecordSource source;
    private final Supplier<ChunkWork> work;
    private long recordsBefore;
    private long linesBefore;
    private boolean unreadable;

    SourcePass(Run run, String reader, RecordSource source, Supplier<ChunkWork> work) {
        this.run = run;
        this.reader = reader;
        this.source = source;
        this.work = work;
        linesBefore = source.linesBefore();
    }

    void run() {
        run.workers().inOrder(this::nextTask, this::deliver);
        source.finish(recordsBefore);
        for (String note : source.notes()) {
            run.tally().note(source.name() + " " + note);
        }
    }

    private @Nullable Supplier<Outcome> nextTask() {
        try {
            Chunk chunk = unreadable ? null : source.next();
            return chunk == null ? null : () -> process(chunk);
        } catch (BadInputException e) {
            // It waits for its turn, so that a fault in an earlier chunk is the one reported.
            unreadable = true;
            return () -> new Outcome(0, 0, List.of(), () -> {
                throw e;
            });
        }
    }

    private Outcome process(Chunk chunk) {
        List<FailedRecord> failed = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        Consumer<Failure> collector = failures::add;
        long count = 0;
        try {
            Records records = chunk.open();
            ChunkWork chunkWork = work.get();
            for (; records.next(); count++) {
                if (chunkWork.wants(records)) {
                    offer(records, chunkWork, collector);
                }
                if (!failures.isEmpty()) {
                    Object whole = chunkWork.shown(records.whole());
                    for (Failure failure : failures) {
                        failed.add(new FailedRecord(source.name(), count, records.line(), whole, failure));
                    }
                    failures.clear();
                }
            }
            Runnable delivery = chunkWork.finish();
            return new Outcome(count, records.lines(), failed, () -> {
                chunkWork.startsAt(recordsBefore, linesBefore);
                delivery.run();
            });
        } catch (BadInputException e) {
            return new Outcome(count, 0, failed, () -> {
                throw e;
            });
        }
    }

    private void offer(Records records, ChunkWork chunkWork, Consumer<Failure> failures) {
        Map<String, ?> record = records.record();
        if (record == null) {
            failures.accept(FailedRecord.malformed(reader, chunkWork.fault(records.fault())));
            return;
        }
        try {
            chunkWork.accept(record, records.withWideFloatsAsText(), failures);
        } catch (RecordRejectedException e) {
            failures.accept(e.failure());
        }
    }

    private void deliver(Outcome outcome) {
        List<FailedRecord> placed = new ArrayList<>();
        for (FailedRecord failed : outcome.failed()) {
            placed.add(new FailedRecord(
                    failed.source(),
                    recordsBefore + failed.index(),
                    failed.line() == 0 ? 0 : linesBefore + failed.line(),
                    failed.record(),
                    failed.failure()));
        }
        run.record(placed);
        try {
            outcome.delivery().run();
        } catch (BadInputException e) {
            throw stop(source.name(), linesBefore, e);
        }
        recordsBefore += outcome.records();
        linesBefore += outcome.lines();
        if (outcome.records() > 0) {
            run.tally().read(reader, outcome.records());
        }
        run.progress(source.name(), source.progress());
    }

    static RunStoppedException stop(String source, long linesBefore, BadInputException e) {
        return new RunStoppedException(
                source + (e.line() > 0 ? ":" + (linesBefore + e.line()) : "") + ": " + e.getMessage(), e);
    }

    private record Outcome(long records, long lines, List<FailedRecord> failed, Runnable delivery) {}
}
