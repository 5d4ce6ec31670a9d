package io.graflo.codegen.emit.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.PipelineTrace;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.StageResult;
import io.graflo.runtime.input.Views;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a pipeline without slices makes of some records, each batch holding all the rows. */
record Ran(List<Map<String, ?>> rows, List<Map<String, ?>> parents, List<Failure> failures, PipelineTrace trace) {
    static Dataset dataset(Built built, String name) {
        return built.manifest().datasets().stream()
                .filter(dataset -> dataset.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<Map<String, ?>> records(String... texts) {
        return Stream.of(texts).<Map<String, ?>>map(Data::record).toList();
    }

    /** The rows with their numbers as they come out of a dataset. */
    static List<Map<String, ?>> normal(List<Map<String, ?>> rows) {
        return rows.stream().<Map<String, ?>>map(Views::copy).toList();
    }

    static Ran of(Pipeline pipeline, List<Map<String, ?>> records) throws Exception {
        StageResult out = new StageResult(new PipelineTrace());
        List<Map<String, ?>> rows = records;
        List<Map<String, ?>> parents = new ArrayList<>();
        List<Failure> failures = new ArrayList<>();
        for (Stage stage : pipeline.stages()) {
            if (stage instanceof Stage.Batch batch) {
                rows = batch.function().apply(rows);
                continue;
            }
            List<Map<String, ?>> next = new ArrayList<>();
            for (Map<String, ?> row : rows) {
                try {
                    out.run((Stage.Rows) stage, row);
                    next.addAll(out.rows());
                    parents.addAll(out.parents());
                    failures.addAll(out.failures());
                } catch (RecordRejectedException rejection) {
                    failures.add(rejection.failure());
                }
            }
            rows = next;
        }
        return new Ran(normal(rows), normal(parents), failures, out.trace());
    }

    void hasRows(String... expected) {
        assertThat(rows).isEqualTo(normal(records(expected)));
    }
}
