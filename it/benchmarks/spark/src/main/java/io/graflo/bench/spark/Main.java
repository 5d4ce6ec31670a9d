package io.graflo.bench.spark;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import java.nio.file.Path;
import java.util.function.Function;

/** Merges ten million prices on two local cores, with the engine and with {@link SqlJob}. Each is a whole process. */
public final class Main {
    private static final String EVERY_JAR = ".";

    private Main() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) throws Exception {
        Path input = Data.file(Workload.PRICES, 10_000_000);
        Path engine = Folders.fresh("plain");
        Path sql = Folders.fresh("second");
        Program ours = Program.java(
                EVERY_JAR, Workload.class, "prices", "ingest", "prices=" + input, "--to", engine, "--engine", "spark");
        Function<String, Double> seconds = new Race()
                .add("engine", engine, onSpark(ours))
                .add("sql", sql, onSpark(Program.java(EVERY_JAR, SqlJob.class, input, sql)))
                .medians(1);
        Facts.ofDirectory(engine).requireSame("Spark SQL", Facts.ofDirectory(sql));
        Results.times(
                "The Spark engine, 10M rows, against Spark SQL",
                "prices",
                "s",
                seconds.apply("engine"),
                seconds.apply("sql"));
    }

    private static Program onSpark(Program program) {
        return program.with(
                "-Xmx4g",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
                "-Dspark.master=local[2]",
                "-Dspark.driver.host=127.0.0.1",
                "-Dspark.driver.bindAddress=127.0.0.1",
                "-Dspark.ui.enabled=false",
                "-Dspark.log.level=WARN",
                "-Dspark.sql.shuffle.partitions=20");
    }
}
