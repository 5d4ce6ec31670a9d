package io.graflo.build;

import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.run.StreamRounds;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.source.StreamSchema;
import io.graflo.spi.table.ResumePoint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Feeds the datasets of one group of a {@link Source}, each from its checkpoint and as the source describes it. */
final class SourceJobs implements AutoCloseable {
    private final @Nullable StreamRounds rounds;
    private final List<SourceStream> streams = new ArrayList<>();
    private final Map<DatasetJob, SourceStream> fed = new LinkedHashMap<>();
    private @Nullable String failure;

    /** Without {@code rounds}, an endless stream is read up to where it is now. */
    SourceJobs(@Nullable StreamRounds rounds) {
        this.rounds = rounds;
    }

    /** Takes the source's records through the datasets' steps, and gives the jobs that have something to commit. */
    List<DatasetJob> run(Source source, List<DatasetJob> jobs, List<Connector> declared) {
        List<StreamRequest> requests =
                jobs.stream().map(job -> request(source, job)).toList();
        DatasetJob first = jobs.get(0);
        String name = first.dataset().name();
        first.run()
                .progress(
                        "running " + source.noun() + " '"
                                + requests.get(0).connector().name() + "'",
                        -1);
        if (rounds != null && rounds.follows(name)) {
            streams.add(rounds.resume(name, requests.get(0).checkpoint()));
        } else {
            streams.addAll(source.openGroup(requests, declared));
            if (rounds != null && jobs.size() == 1 && !destination(first).replaces()) {
                streams.set(0, rounds.follow(name, streams.get(0)));
            }
        }
        for (int i = 0; i < jobs.size(); i++) {
            feed(source, jobs.get(i), requests.get(i), streams.get(i));
            failure = failure == null ? streams.get(i).failure() : failure;
        }
        return List.copyOf(fed.keySet());
    }

    private static TableDestination destination(DatasetJob job) {
        return job.destination(job.dataset().outputs().get(0).name());
    }

    /** A table that is replaced needs every record, and so does one that was stored from another stream. */
    private static StreamRequest request(Source source, DatasetJob job) {
        TableDestination destination = destination(job);
        Pipeline pipeline = (Pipeline) job.dataset();
        // Where the source is yet to name the key, it is too early to ask the table for its cursor.
        boolean narrows = pipeline.cursorField() != null
                && !(destination.upserts() && destination.write().key().isEmpty());
        StreamRequest request = PipelineRun.request(
                job.manifest(),
                pipeline,
                narrows ? TableWriter.start(destination, job.store()) : ResumePoint.NONE,
                job.run().feeds().context().withScratch(job.store().scratch()));
        ResumePoint.Checkpoint stored = destination.replaces()
                ? null
                : destination.previous().bookmark().checkpoint();
        return stored != null
                        && (stored.stream() == null || stored.stream().equals(source.streamOf(request.connector())))
                ? request.from(stored.value())
                : request;
    }

    private void feed(Source source, DatasetJob job, StreamRequest request, SourceStream stream) {
        if (!isUsable(job, stream)) {
            return;
        }
        Pipeline pipeline = (Pipeline) job.dataset();
        StageRunner runner = describe(job, pipeline, stream.schema());
        runner.retryQuarantine(job.store());
        stream.splits().forEach(split -> PipelineRun.read(pipeline, split, runner));
        if (isUsable(job, stream)) {
            String reached = stream.checkpoint();
            String kept = reached == null ? request.checkpoint() : reached;
            runner.writer()
                    .sourceEnded(
                            kept == null
                                    ? null
                                    : new ResumePoint.Checkpoint(source.streamOf(request.connector()), kept),
                            stream.failure() == null ? stream.completedVersion() : null);
            fed.put(job, stream);
        }
    }

    /** What a source gave before it failed is stored only if the next run can go on from there, and nothing goes. */
    private static boolean isUsable(DatasetJob job, SourceStream stream) {
        return stream.failure() == null || (!destination(job).replaces() && stream.checkpoint() != null);
    }

    /** Starts the table with the key, the columns and the types that the manifest leaves to the source. */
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

    /** Tells the job's stream, if it has one, that its checkpoint was committed. */
    void committed(DatasetJob job) {
        SourceStream stream = fed.get(job);
        if (stream != null) {
            stream.committed();
        }
    }

    /** Why the source failed, or null if it did not. */
    @Nullable
    String failure() {
        return failure;
    }

    @Override
    public void close() {
        streams.forEach(SourceStream::close);
    }
}
