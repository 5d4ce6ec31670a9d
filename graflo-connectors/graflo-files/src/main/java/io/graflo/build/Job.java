package io.graflo.build;

import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.run.Run;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.spi.Rows;
import io.graflo.stage.Batches;
import io.graflo.stage.Shaping;
import io.graflo.table.Column;
import io.graflo.table.StoredRows;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import io.graflo.write.Destination;
import io.graflo.write.Prepared;
import io.graflo.write.TableWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of one dataset, as its engine sees it. No output is committed until the engine has given them all. */
public final class Job implements AutoCloseable {
    private static final int NAMES_SHOWN = 50;

    private final Session session;
    private final Dataset dataset;
    private final boolean full;
    private final long failuresBefore;
    private final Map<String, Destination> destinations = new LinkedHashMap<>();
    private final Map<Shaping, Function<TableWriter, Staged>> shapings = new LinkedHashMap<>();
    private final List<Rows> opened = new ArrayList<>();

    /** An output that is ready to be committed with those columns. */
    public record Staged(List<Column> columns, Supplier<Committed> commit) {}

    /** The state after a commit, and how many of its rows are this run's. */
    public record Committed(TableState state, long written) {}

    Job(Session session, Dataset dataset, boolean full) {
        this.session = session;
        this.dataset = dataset;
        this.full = full;
        failuresBefore = session.run.tally().failureCount();
        Map<String, String> revisions = new LinkedHashMap<>();
        List<String> sources = new ArrayList<>();
        if (dataset instanceof Pipeline pipeline && pipeline.connector() != null) {
            sources.add(pipeline.connector());
        }
        for (Upstream input : dataset.inputs()) {
            TableState read = input(input.table());
            if (revisions.put(read.label().id(), read.lineage().revision()) == null) {
                sources.add(input.table());
            }
        }
        for (Output output : dataset.outputs()) {
            String revision = Long.toHexString(new Random().nextLong());
            TableState.Lineage lineage = new TableState.Lineage(dataset.digest(), revision, sources, revisions);
            destinations.put(
                    output.name(),
                    new Destination(session.store, output, session.previous(output), lineage, full, session.clock));
        }
    }

    /** What runs. */
    public Dataset dataset() {
        return dataset;
    }

    /** The manifest that it is in. */
    public Manifest manifest() {
        return session.manifest;
    }

    /** The directory or address that was named. It may hold a password. */
    public String target() {
        return session.target;
    }

    /** The options, threads, error file and counts of the build. */
    public Run run() {
        return session.run;
    }

    /** Where all tables are. */
    public TableStore store() {
        return session.store;
    }

    /** The stored table that one of the dataset's inputs names. */
    public TableState input(String table) {
        return Objects.requireNonNull(
                session.tables.get(session.datasets.output(table).id()), table);
    }

    /** Opens an input for a method. It is closed with the job. */
    public Stream<Map<String, ?>> read(String table) {
        Rows rows = new StoredRows(store(), input(table));
        opened.add(rows);
        return StoredRows.maps(rows);
    }

    private Destination destination(String table) {
        return Objects.requireNonNull(destinations.get(table), table);
    }

    /** Starts an output whose rows pass through this JVM, by way of the dataset's stages if it has any. */
    public Shaping writer(String table) {
        return writer(table, this::stage);
    }

    /** Starts an output whose rows are elsewhere. Its writer is told what was learned of them, and then staged so. */
    public Shaping writer(String table, Function<TableWriter, Staged> staging) {
        Destination destination = destination(table);
        // A method's body can change while its definition stays, so its columns are those of its latest result.
        boolean relearns = full
                || dataset instanceof Derived
                || !dataset.digest().equals(destination.previous().lineage().digest());
        List<String> computed = dataset instanceof Pipeline pipeline ? pipeline.computed() : List.of();
        Shaping shaping = new Shaping(dataset, run(), new TableWriter(destination, run(), relearns, computed));
        shapings.put(shaping, staging);
        return shaping;
    }

    private Staged stage(TableWriter writer) {
        Prepared prepared = writer.prepare();
        return new Staged(
                prepared.commit().state().columns(),
                () -> new Committed(store().commit(prepared.commit(), run().workers()), prepared.written()));
    }

    Outcome commit(String reason) {
        opened.forEach(Rows::close);
        opened.clear();
        Status status = Status.BUILT;
        List<String> warnings = new ArrayList<>();
        Batches.Counts counts = null;
        long quarantined = 0;
        List<Staged> outputs = new ArrayList<>();
        for (Map.Entry<Shaping, Function<TableWriter, Staged>> output : shapings.entrySet()) {
            Shaping shaping = output.getKey();
            TableWriter writer = shaping.writer();
            String name = writer.destination().output().name();
            run().progress("writing " + name, -1);
            Staged staged = output.getValue().apply(writer);
            outputs.add(staged);
            remark(shaping, name, staged.columns());
            counts = shaping.batches().counts();
            warnings.addAll(shaping.batches().warnings());
            quarantined += writer.quarantined();
            if (writer.quarantined() > 0) {
                warnings.add("the rows of failed batches are in " + store().quarantineOf(name)
                        + "; mend the function, then build with --full");
            }
            if (writer.isHeldBack()) {
                status = Status.HELD_BACK;
                warnings.add("the table was not replaced, because the new rows lack those that were quarantined");
            }
        }
        for (Staged staged : outputs) {
            Committed done = staged.commit().get();
            session.committed(done.state(), done.written());
        }
        return new Outcome(dataset.name(), status, reason, counts, quarantined, List.copyOf(warnings));
    }

    private void remark(Shaping shaping, String table, List<Column> columns) {
        Set<String> leftOut = new TreeSet<>(shaping.writer().leftOut());
        leftOut.addAll(shaping.trace().leftOut());
        note(table + ": left out, as no declared column: ", leftOut);
        if (dataset instanceof Pipeline pipeline) {
            note(table + ": exclude never matched ", shaping.trace().unmatched(pipeline));
        }
        if (destination(table).output().write().cursor() != null
                && run().tally().failureCount() > failuresBefore) {
            run().tally()
                    .note(table + ": the cursor may pass the failed records; to load them, mend them in the source and"
                            + " give them a newer cursor, or build with --full if the source still has every record");
        }
        List<Column> before = destination(table).previous().columns();
        Set<String> folded = new HashSet<>();
        for (Column column : columns) {
            Column old = Column.find(before, column.name());
            if (old != null && !old.type().equals(column.type())) {
                run().tally()
                        .note(table + ": column '" + column.name() + "' was " + old.type() + " and is now "
                                + column.type());
            }
            if (!folded.add(column.name().toLowerCase(Locale.ROOT))) {
                run().tally()
                        .note(table + ": column '" + column.name()
                                + "' differs from another only in case, which some readers ignore");
            }
        }
    }

    private void note(String start, Collection<String> names) {
        if (!names.isEmpty()) {
            String shown = names.stream().limit(NAMES_SHOWN).collect(Collectors.joining("', '", "'", "'"));
            run().tally()
                    .note(start
                            + shown
                            + (names.size() > NAMES_SHOWN ? " and " + (names.size() - NAMES_SHOWN) + " more" : ""));
        }
    }

    @Override
    public void close() {
        opened.forEach(Rows::close);
        shapings.keySet().forEach(shaping -> shaping.writer().close());
    }
}
