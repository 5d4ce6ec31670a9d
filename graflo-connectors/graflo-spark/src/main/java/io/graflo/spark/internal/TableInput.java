package io.graflo.spark.internal;

import io.graflo.build.PipelineRun;
import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.StoredRows;
import io.graflo.run.RunContext;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.Column;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.table.TableState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a table's rows come from, and how a task takes them in. */
sealed interface TableInput extends InputReader {
    /** Takes a task's portion through the dataset's steps. */
    void read(SourceSplit portion, StageRunner runner);

    /**
     * A pipeline's source.
     *
     * @param stored the table that it reads, or null if it has a connector
     */
    record OfPipeline(
            Manifest manifest,
            Pipeline pipeline,
            TableJob job,
            @Nullable TableState stored) implements TableInput {
        @Override
        public String name() {
            return pipeline.name();
        }

        @Override
        public Input input() {
            return pipeline.input();
        }

        @Override
        public Format format() {
            return pipeline.format();
        }

        @Override
        public List<SourceSplit> feeds(RunContext run) {
            if (stored == null) {
                return PipelineRun.connectorFeeds(
                        manifest, pipeline, job.setup().from(), run);
            }
            return List.of(StoredRows.feed(job.target().open(run.options()), stored));
        }

        @Override
        public void read(SourceSplit portion, StageRunner runner) {
            PipelineRun.read(pipeline, portion, runner);
        }
    }

    /** A method's result, whose schema gives the columns. */
    record OfResult(String name) implements TableInput {
        @Override
        public boolean isCounted() {
            return false;
        }

        @Override
        public Input input() {
            return new Input(Slots.of(List.of()), Projection.WHOLE, List.of());
        }

        @Override
        public Format format() {
            return Format.DEFAULT;
        }

        @Override
        public List<SourceSplit> feeds(RunContext run) {
            return List.of();
        }

        @Override
        public void read(SourceSplit portion, StageRunner runner) {
            runner.read(
                    portion,
                    input(),
                    format(),
                    rows -> runner.writer().reflect(rows.describe(), Column.names(rows.describe())));
        }
    }
}
