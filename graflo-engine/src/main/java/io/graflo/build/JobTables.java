package io.graflo.build;

import io.graflo.runtime.dataset.Derived;
import java.util.Map;
import java.util.stream.Stream;

/** A job's tables as streams of rows. An engine that has frames extends it. */
public class JobTables implements Derived.Tables {
    private final DatasetJob job;

    /** The inputs and outputs of that job. */
    public JobTables(DatasetJob job) {
        this.job = job;
    }

    @Override
    public Stream<Map<String, ?>> read(String table) {
        return job.read(table);
    }

    @Override
    public void write(String table, Stream<Map<String, ?>> rows) {
        job.writer(table).take(rows);
    }

    @Override
    public Object readFrame(String table) {
        throw noFrames();
    }

    @Override
    public void writeFrame(String table, Object frame) {
        throw noFrames();
    }

    @Override
    public Object session() {
        throw noFrames();
    }

    private static IllegalStateException noFrames() {
        return new IllegalStateException("only a method that uses Spark is given frames");
    }
}
