package io.graflo.preview;

import io.graflo.build.write.StoredRows;
import io.graflo.read.SourceResolver;
import io.graflo.read.SplitScan;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.input.Input;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes samples. Each source is read from its start and no further than the limit, and no checkpoint is kept. */
public final class Sampler {
    private final Manifest manifest;
    private final RunOptions options;
    private final int limit;
    private final @Nullable String stored;

    /**
     * Samples of up to {@code limit} records each.
     *
     * @param stored where derived datasets can be read, or null
     */
    public Sampler(Manifest manifest, RunOptions options, int limit, @Nullable String stored) {
        this.manifest = manifest;
        this.options = options;
        this.limit = limit;
        this.stored = stored;
    }

    /** That of a resource, from a file if one is named, and otherwise from its dataset or its connectors. */
    public Sample of(Resource resource, @Nullable Path file) {
        return take("resource", resource.name(), pass -> {
            String dataset = resource.from();
            if (dataset != null) {
                pass.table(dataset, file);
                for (SampledRecord record : pass.records) {
                    record.rows.forEach(row -> record.cast(row, resource, manifest.schema()));
                    record.rows = List.of();
                }
                return;
            }
            List<Connector> connectors = manifest.bindings().of(resource.name());
            List<Supplier<List<SourceSplit>>> feeds = new ArrayList<>();
            if (file != null) {
                feeds.add(() -> pass.sources.of(file, resource.format(), connectors));
            } else if (connectors.isEmpty()) {
                pass.notes.add("it has no connector; name a file as " + resource.name() + "=FILE");
            } else {
                connectors.forEach(connector -> feeds.add(() -> pass.sources.of(connector, resource.format())));
            }
            feeds.forEach(feed -> pass.read(feed, resource.input(), resource.format(), (at, fields) -> {
                SampledRecord record = new SampledRecord(at.place(), at.cursor().whole());
                if (fields != null) {
                    record.cast(fields, resource, manifest.schema());
                }
                return record;
            }));
        });
    }

    /** That of a dataset's table. A file takes the place of the connector that its rows come from. */
    public Sample of(Output table, @Nullable Path file) {
        return take("dataset", table.name(), pass -> pass.table(table.name(), file));
    }

    private Sample take(String kind, String name, Consumer<Pass> work) {
        List<String> notes = new ArrayList<>();
        List<SampledRecord> records = new ArrayList<>();
        ReadLimits limits =
                new ReadLimits(options.limits().chunkBytes(), options.limits().maxRecordBytes(), limit);
        SourceContext context = new SourceContext(
                options.directory(),
                options.environment(),
                Folders.temporary(),
                options.errorFile(),
                limits,
                notes::add);
        try (SourceResolver sources = new SourceResolver(context)) {
            work.accept(new Pass(sources, records, notes));
            return new Sample(kind, name, records, notes, null);
        } catch (RunStoppedException | NameClashException e) {
            // Rows that are still on their way through the steps may hold what those exclude.
            records.removeIf(record -> !record.rows.isEmpty());
            return new Sample(kind, name, records, notes, e.getMessage());
        }
    }

    private interface RecordTaker {
        /** {@code fields} is null if the record is malformed. */
        SampledRecord take(SplitScan at, @Nullable Map<String, ?> fields);
    }

    /** The reading of one sample. */
    private final class Pass {
        private final SourceResolver sources;
        private final List<SampledRecord> records;
        private final List<String> notes;

        Pass(SourceResolver sources, List<SampledRecord> records, List<String> notes) {
            this.sources = sources;
            this.records = records;
            this.notes = notes;
        }

        /** A feed that is not needed is not even opened. */
        void read(Supplier<List<SourceSplit>> feed, Input input, Format format, RecordTaker taker) {
            for (SourceSplit split : records.size() < limit ? feed.get() : List.<SourceSplit>of()) {
                if (records.size() < limit) {
                    notes.addAll(SplitScan.read(split, input, format, limit - records.size(), at -> {
                        Map<String, ?> fields = at.cursor().record();
                        SampledRecord record = taker.take(at, fields);
                        if (fields == null) {
                            record.say("failed", at.cursor().fault());
                        }
                        records.add(record);
                    }));
                }
            }
        }

        /** Leaves the records with the rows that they give in that table. */
        void table(String name, @Nullable Path file) {
            for (Dataset dataset : manifest.datasets()) {
                for (Output output : dataset.outputs()) {
                    if (output.name().equals(name) && dataset instanceof Pipeline pipeline) {
                        pipeline(pipeline, file);
                    } else if (output.name().equals(name)) {
                        derived(output);
                    }
                }
            }
        }

        private void pipeline(Pipeline pipeline, @Nullable Path file) {
            PipelineSample steps = new PipelineSample(pipeline, notes);
            if (pipeline.connector() == null) {
                table(pipeline.inputs().get(0).table(), file);
            } else {
                Connector connector = manifest.bindings().connectors().stream()
                        .filter(each -> Objects.equals(pipeline.connector(), each.name()))
                        .findFirst()
                        .orElseThrow();
                StreamRequest request = new StreamRequest(
                        connector,
                        false,
                        pipeline.format(),
                        ExpectedColumns.of(pipeline),
                        null,
                        null,
                        sources.context());
                read(
                        () -> file == null
                                ? sources.of(request)
                                : sources.of(file, pipeline.format(), List.of(connector)),
                        pipeline.input(),
                        pipeline.format(),
                        steps::start);
            }
            steps.run(records);
        }

        /** A method works on whole tables, so what it would make of a sample is not what it stores. */
        private void derived(Output output) {
            String target = stored;
            if (target == null) {
                notes.add(
                        "'" + output.name() + "' is derived from whole tables; build it, and name its place with --to");
                return;
            }
            try (TableStore store =
                    TableStoreProvider.of(target).open(target, options.directory(), options.environment(), false)) {
                List<SourceSplit> tables = store.tables().stream()
                        .filter(table -> table.label().id().equals(output.id()))
                        .map(table -> StoredRows.feed(store, table))
                        .toList();
                notes.add("'" + output.name() + "' is derived from whole tables, "
                        + (tables.isEmpty() ? "and is not built yet" : "so these are its stored rows"));
                read(() -> tables, SplitScan.ALL_FIELDS, Format.DEFAULT, (at, fields) -> {
                    SampledRecord record = new SampledRecord(at.place(), "");
                    record.rows = List.of(new LinkedHashMap<>(Objects.requireNonNull(fields)));
                    return record;
                });
            }
        }
    }
}
