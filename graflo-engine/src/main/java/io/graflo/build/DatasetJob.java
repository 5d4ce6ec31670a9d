package io.graflo.build;

import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.CommitPreparer;
import io.graflo.build.write.Fingerprints;
import io.graflo.build.write.PreparedCommit;
import io.graflo.build.write.StoredRows;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.run.RunContext;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.input.Projection;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.RowsRefusedException;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** One run of one dataset, as its engine sees it. No output is committed until the engine has given them all. */
public final class DatasetJob implements AutoCloseable {
    private final BuildSession session;
    private final Dataset dataset;
    private final Map<String, TableDestination> destinations = new LinkedHashMap<>();
    private final Map<StageRunner, CommitPreparer> outputs = new LinkedHashMap<>();
    private final Map<StageRunner, Function<CommitPreparer, PreparedCommit>> preparations = new HashMap<>();
    private final List<Rows> opened = new ArrayList<>();

    DatasetJob(BuildSession session, Dataset dataset, TableDestination.Mode mode) {
        this.session = session;
        this.dataset = dataset;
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
        List<String> excludes = dataset instanceof Pipeline pipeline ? pipeline.excludes() : List.of();
        for (Output output : dataset.outputs()) {
            String revision = Long.toHexString(new Random().nextLong());
            TableState previous = session.tables.claim(dataset, output);

            boolean rereads = output.write().mode() == Write.Mode.REPLACE && !mode.replay();
            long load = previous.lineage().load() + (rereads ? 1 : 0);
            session.run.startLoad(dataset.name(), rereads ? load : 0);
            TableState.Lineage lineage = mode.replay() && previous.isBuilt()
                    ? previous.lineage().replayed(revision, excludes)
                    : new TableState.Lineage(dataset.digest(), revision, sources, revisions, excludes, load);
            destinations.put(
                    output.name(), new TableDestination(output, previous, lineage, mode, session.store.holdsNul()));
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
    public RunContext run() {
        return session.run;
    }

    /** Where all tables are. */
    public TableStore store() {
        return session.store;
    }

    /** The stored table that one of the dataset's inputs names. */
    public TableState input(String table) {
        return session.tables.stored(table);
    }

    /** Whether another JVM would find that table as this run has it, which after a dry run of it is not so. */
    public boolean isVisible(TableState table) {
        return !(store() instanceof DryRunStore dry && dry.differs(table));
    }

    /** Opens an input for a method. It is closed with the job. */
    public Stream<Map<String, ?>> read(String table) {
        Rows rows = new StoredRows(store(), input(table));
        opened.add(rows);
        return StoredRows.maps(rows);
    }

    TableDestination destination(String table) {
        return Objects.requireNonNull(destinations.get(table), table);
    }

    /** Starts an output whose rows pass through this JVM, by way of the dataset's stages if it has any. */
    public StageRunner writer(String table) {
        return writer(destination(table), Map.of());
    }

    /** Starts an output whose rows are elsewhere. Its writer is told what was learned of them, and then prepared so. */
    public StageRunner writer(String table, Function<CommitPreparer, PreparedCommit> preparation) {
        StageRunner runner = writer(table);
        preparations.put(runner, preparation);
        return runner;
    }

    /**
     * Starts an output that its source has described.
     *
     * @param expected what the source says of the values of some columns
     */
    StageRunner writer(TableDestination described, Map<String, ColumnProfile> expected) {
        TableDestination destination = withKey(described);
        // A method's body can change while its definition stays, so its columns are those of its latest result.
        boolean relearns = destination.mode().full()
                || dataset instanceof Derived
                || !dataset.digest().equals(destination.previous().lineage().digest());
        TableWriter.Setup setup = new TableWriter.Setup(
                relearns, stepFacts(destination.write()), expected, TableWriter.start(destination, store()));
        TableWriter writer = new TableWriter(destination, run(), setup, store().scratch());
        StageRunner runner = new StageRunner(dataset, run(), writer);
        outputs.put(
                runner,
                new CommitPreparer(writer, store(), session.tables.tombstones(destination.previous()), session.clock));
        return runner;
    }

    /** Where neither the manifest nor the source names the key of an upsert, the table remembers it. */
    private static TableDestination withKey(TableDestination destination) {
        Write write = destination.write();
        if (write.mode() != Write.Mode.UPSERT || !write.key().isEmpty()) {
            return destination;
        }
        List<String> stored = destination.previous().keys().key();
        if (stored.isEmpty()) {
            throw new RunStoppedException(
                    "upsert merges by a key, and the source names none; list its columns in write.key");
        }
        return destination.with(destination.output().columns(), write.withKey(stored));
    }

    private TableWriter.StepFacts stepFacts(Write write) {
        if (!(dataset instanceof Pipeline pipeline)) {
            return TableWriter.StepFacts.none(Long.toHexString(Fingerprints.of(write.key())));
        }
        // A row's fingerprint is made of its key, or of the fields that are read.
        Object basis = write.key().isEmpty() ? outline(pipeline.input().projection()) : write.key();
        Map<String, List<String>> computed = new HashMap<>();
        Iterator<List<String>> arguments = pipeline.computedFrom().iterator();
        pipeline.computed()
                .forEach(field -> computed.put(field, arguments.hasNext() ? arguments.next() : List.of(field)));
        return new TableWriter.StepFacts(
                computed,
                pipeline.excludedColumns(),
                pipeline.untracedExcludes(),
                Long.toHexString(Fingerprints.of(basis)));
    }

    private static Object outline(Projection projection) {
        Map<String, Object> fields = new HashMap<>();
        projection.fields().forEach((name, kept) -> fields.put(name, outline(kept)));
        return projection.whole() ? "*" : fields;
    }

    /** Prepares the commit of each output. If one is held back, all are, so that they stay consistent. */
    Map<StageRunner, PreparedCommit> prepare() {
        opened.forEach(Rows::close);
        opened.clear();
        boolean heldBack = outputs.values().stream().anyMatch(CommitPreparer::isHeldBack);
        Map<StageRunner, PreparedCommit> prepared = new LinkedHashMap<>();
        outputs.forEach((runner, preparer) -> {
            run().progress("writing " + runner.writer().destination().output().name(), -1);
            prepared.put(
                    runner,
                    heldBack && !preparer.isHeldBack()
                            ? preparer.holdBack()
                            : preparations
                                    .getOrDefault(runner, CommitPreparer::prepare)
                                    .apply(preparer));
        });
        return prepared;
    }

    /** Sets aside the refused rows, and says whether they were of one of its outputs. */
    boolean refuse(RowsRefusedException refusal) {
        return outputs.values().stream().anyMatch(preparer -> preparer.refuse(refusal));
    }

    @Override
    public void close() {
        opened.forEach(Rows::close);
        outputs.keySet().forEach(runner -> runner.writer().close());
    }
}
