package io.graflo.build;

import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.TableDestination;
import io.graflo.files.singer.StreamSchema;
import io.graflo.files.singer.TapCommand;
import io.graflo.files.singer.TapRun;
import io.graflo.files.singer.TapStates;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.table.ResumePoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Feeds the datasets of one Singer tap. Nothing else in a build knows of Singer. */
final class TapJobs {
    private final List<DatasetJob> jobs;
    private final List<DatasetJob> fed = new ArrayList<>();
    private @Nullable String failure;

    TapJobs(List<DatasetJob> jobs) {
        this.jobs = jobs;
    }

    /** What is equal for the datasets of one tap; or null for a dataset that reads none. */
    static @Nullable TapCommand tapOf(Manifest manifest, Dataset dataset) {
        Connector connector = ManifestDatasets.connector(manifest, dataset);
        return connector != null && connector.origin() instanceof Origin.Singer stream ? TapCommand.of(stream) : null;
    }

    private static Connector connector(DatasetJob job) {
        return Objects.requireNonNull(ManifestDatasets.connector(job.manifest(), job.dataset()));
    }

    private static String stream(DatasetJob job) {
        return ((Origin.Singer) connector(job).origin()).stream();
    }

    private static TableDestination destination(DatasetJob job) {
        return job.destination(job.dataset().outputs().get(0).name());
    }

    /** A table that is replaced needs every record, and so does one that was stored from another stream. */
    private static TapStates.Position position(DatasetJob job) {
        TableDestination destination = destination(job);
        ResumePoint.Checkpoint stored = destination.previous().bookmark().checkpoint();
        boolean resumes = stored != null
                && !destination.replaces()
                && (stored.stream() == null || stored.stream().equals(stream(job)));
        return new TapStates.Position(stream(job), stored != null && resumes ? stored.value() : null);
    }

    /** Runs the tap, and takes its records through the datasets' steps. */
    void run() {
        for (TapStates.Start start :
                TapStates.plan(jobs.stream().map(TapJobs::position).toList())) {
            List<DatasetJob> readers = start.readers().stream().map(jobs::get).toList();
            DatasetJob first = readers.get(0);
            RunOptions options = first.run().options();
            Set<String> streams =
                    readers.stream().map(TapJobs::stream).collect(Collectors.toCollection(LinkedHashSet::new));
            Set<String> resumed = readers.stream()
                    .filter(job -> position(job).state() != null)
                    .map(TapJobs::stream)
                    .collect(Collectors.toSet());
            first.run().progress("running " + name(first), -1);
            try (TapRun tap = new TapRun(
                    name(first), streams, declaredStreams(first), first.store().scratch(), options.limits())) {
                tap.run(
                        Objects.requireNonNull(tapOf(first.manifest(), first.dataset())),
                        start.state(),
                        resumed,
                        options,
                        first.store().scratch());
                failure = failure == null ? tap.failure() : failure;
                for (DatasetJob job : readers) {
                    // A state must not be kept for a stream that it may not be of.
                    if (tap.failure() == null
                            || (!destination(job).replaces()
                                    && (tap.names(stream(job)) || resumed.contains(stream(job))))) {
                        feed(job, tap);
                    }
                }
            }
        }
    }

    private static Set<String> declaredStreams(DatasetJob job) {
        TapCommand tap = tapOf(job.manifest(), job.dataset());
        return job.manifest().datasets().stream()
                .filter(dataset -> Objects.equals(tap, tapOf(job.manifest(), dataset)))
                .map(dataset -> Objects.requireNonNull(ManifestDatasets.connector(job.manifest(), dataset)))
                .map(connector -> ((Origin.Singer) connector.origin()).stream())
                .collect(Collectors.toSet());
    }

    private static String name(DatasetJob job) {
        return "tap '" + connector(job).name() + "'";
    }

    private void feed(DatasetJob job, TapRun tap) {
        Pipeline pipeline = (Pipeline) job.dataset();
        String stream = stream(job);
        StageRunner runner = describe(job, pipeline, tap.schema(stream));
        runner.retryQuarantine(job.store());
        runner.read(tap.feed(stream, name(job)), pipeline.input(), pipeline.format(), source -> {});
        String state = tap.state() != null ? tap.state() : position(job).state();
        runner.writer()
                .sourceEnded(state == null ? null : new ResumePoint.Checkpoint(stream, state), tap.activated(stream));
        fed.add(job);
    }

    /** Starts the table with the key, the columns and the types that the manifest leaves to the tap. */
    private static StageRunner describe(DatasetJob job, Pipeline pipeline, StreamSchema schema) {
        TableDestination destination = destination(job);
        Columns columns = destination.output().columns();
        UnaryOperator<String> cased = name -> columns.lowercase() ? name.toLowerCase(Locale.ROOT) : name;
        List<Property> types = new ArrayList<>(columns.declared());
        Map<String, ColumnProfile> expected = new LinkedHashMap<>();
        for (StreamSchema.Field field :
                columns.kind() == Columns.Kind.LEARNED ? schema.fields() : List.<StreamSchema.Field>of()) {
            String column = pipeline.columnOf(field.name(), field.holdsMap());
            String name = column == null ? null : cased.apply(column);
            if (name != null && Property.indexOf(types, name) < 0) {
                Property typed = new Property(name, field.type());
                Column stored = destination.replaces()
                        ? null
                        : Column.find(destination.previous().columns(), name);
                boolean empty = stored == null || ColumnProfile.EMPTY.equals(stored.profile());
                DataType type = DataType.of(typed);
                // Stored values keep their type. Only the manifest can say that a cursor sorts as text.
                if (type != null
                        && (empty || (stored != null && stored.type().kind() == type.kind()))
                        && !(field.type() == PropertyType.STRING
                                && name.equals(destination.write().cursor()))) {
                    types.add(typed);
                }
                expected.put(name, empty ? field.profile() : ColumnProfile.EMPTY);
            }
        }
        Write write = destination.write();
        if (write.mode() == Write.Mode.UPSERT
                && write.key().isEmpty()
                && !schema.key().isEmpty()) {
            write = write.withKey(schema.key().stream()
                    .map(field -> cased.apply(Objects.requireNonNullElse(pipeline.columnOf(field, false), field)))
                    .toList());
        }
        return job.writer(destination.with(new Columns(columns.kind(), types, columns.lowercase()), write), expected);
    }

    /** The jobs that have something to commit. */
    List<DatasetJob> fed() {
        return fed;
    }

    /** Why the tap failed, or null if it did not. */
    @Nullable
    String failure() {
        return failure;
    }
}
