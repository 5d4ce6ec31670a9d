package io.graflo.build;

import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.build.stage.BatchCounter;
import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.PreparedCommit;
import io.graflo.build.write.RowCounts;
import io.graflo.build.write.TableDestination;
import io.graflo.run.RunCounts;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.table.RowsRefusedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Commits the outputs of some jobs together, and tells the summary what became of them. */
final class GroupCommit {
    private static final int NAMES_SHOWN = 50;

    private final BuildSession session;
    private final RunCounts tally;
    private final Map<DatasetJob, Map<StageRunner, PreparedCommit>> prepared = new LinkedHashMap<>();
    private final Map<String, TableState> committed = new HashMap<>();

    GroupCommit(BuildSession session, List<DatasetJob> jobs) {
        this.session = session;
        tally = session.run.tally();
        jobs.forEach(job -> prepared.put(job, job.prepare()));
    }

    /** Each round sets at least one more row aside, so there is a last. */
    void commit() {
        while (!prepared.isEmpty()) {
            List<TableCommit> commits = prepared.values().stream()
                    .flatMap(outputs -> outputs.values().stream())
                    .filter(output ->
                            !output.heldBack() || output.commit().quarantine().cleared())
                    .flatMap(
                            output -> Stream.concat(Stream.of(output.commit()), Stream.ofNullable(output.tombstones())))
                    .toList();
            try {
                session.store
                        .commit(commits)
                        .forEach(state -> committed.put(state.label().id(), state));
                return;
            } catch (RowsRefusedException refusal) {
                prepared.replaceAll((job, outputs) -> job.refuse(refusal) ? job.prepare() : outputs);
            }
        }
    }

    /** The outcome of a job that was committed. */
    Outcome outcome(DatasetJob job, String reason) {
        Status status = Status.BUILT;
        List<String> warnings = new ArrayList<>();
        Map<String, RowCounts> rows = new LinkedHashMap<>();
        BatchCounter.Counts batches = null;
        long quarantined = 0;
        for (Map.Entry<StageRunner, PreparedCommit> entry :
                Objects.requireNonNull(prepared.get(job)).entrySet()) {
            StageRunner runner = entry.getKey();
            PreparedCommit output = entry.getValue();
            TableDestination destination = runner.writer().destination();
            TableState state = committed.getOrDefault(destination.output().id(), destination.previous());
            session.committed(state, output.counts());
            batches = runner.batches().counts();
            warnings.addAll(runner.batches().warnings());
            quarantined += output.quarantined();
            if (output.quarantined() > 0
                    && committed.containsKey(destination.output().id())) {
                warnings.add("the rows of failed batches are in " + session.store.quarantineOf(state)
                        + "; mend the function, and "
                        + (destination.write().mode() == Write.Mode.REPLACE
                                ? "build again"
                                : "the next build tries them again"));
            }
            warnings.addAll(output.warnings());
            if (output.heldBack()) {
                status = Status.HELD_BACK;
            } else {
                rows.put(state.name(), output.counts());
                count(state.name(), output.counts());
                remark(job.dataset(), runner, output, state);
            }
        }
        return new Outcome(job.dataset().name(), status, reason, batches, quarantined, List.copyOf(warnings), rows);
    }

    private void count(String table, RowCounts counts) {
        dropped(table + ": rows read again, or older than what is stored now", counts.readAgain());
        dropped(table + ": late rows, behind the cursor and never stored", counts.late());
        dropped(table + ": rows superseded by a later version", counts.superseded());
        dropped(table + ": deletions of rows that are not stored", counts.idleDeletions());
        if (counts.late() > 0) {
            tally.note(table + ": to store late rows, set write.lookback to how late they come, and build again");
        }
    }

    private void dropped(String what, long count) {
        if (count > 0) {
            tally.dropped(what, count);
        }
    }

    private void remark(Dataset dataset, StageRunner runner, PreparedCommit output, TableState state) {
        String table = state.name();
        TableDestination destination = runner.writer().destination();
        Set<String> leftOut = new TreeSet<>(runner.writer().leftOut());
        leftOut.addAll(runner.trace().leftOut());
        note(table + ": left out, as no declared column: ", leftOut);
        if (dataset instanceof Pipeline pipeline
                && !destination.mode().replay()
                && runner.writer().learned().rows() > 0) {
            note(table + ": exclude never matched ", runner.trace().unmatched(pipeline));
        }
        String stale = destination.replaces() || destination.mode().replay()
                ? null
                : BuildPlanner.staleRows(dataset, destination.previous());
        if (stale != null
                && output.counts().changed()
                                + output.counts().unchanged()
                                + output.counts().deleted()
                        < destination.previous().rows()) {
            tally.note(table + ": " + stale);
        }
        note(
                table + ": no longer has the columns ",
                Column.names(destination.previous().columns()).stream()
                        .filter(name -> Column.find(state.columns(), name) == null)
                        .toList());
        Set<String> folded = new HashSet<>();
        for (Column column : state.columns()) {
            Column old = Column.find(destination.previous().columns(), column.name());
            if (old != null && !old.type().equals(column.type())) {
                tally.note(
                        table + ": column '" + column.name() + "' was " + old.type() + " and is now " + column.type());
            }
            if (!folded.add(column.name().toLowerCase(Locale.ROOT))) {
                tally.note(table + ": column '" + column.name()
                        + "' differs from another only in case, which some readers ignore");
            }
        }
        session.store.remarks(destination.previous(), state).forEach(remark -> tally.note(table + ": " + remark));
    }

    private void note(String start, Collection<String> names) {
        if (!names.isEmpty()) {
            String shown = names.stream().limit(NAMES_SHOWN).collect(Collectors.joining("', '", "'", "'"));
            tally.note(start
                    + shown
                    + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : ""));
        }
    }
}
