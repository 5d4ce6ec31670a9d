package io.graflo.bench.spark;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.storage.StorageLevel;

/** The prices manifest in Spark SQL: distinct tickers, metrics and edges, as gzipped JSON Lines. */
public final class SqlJob {
    private SqlJob() {}

    /** Takes the file and the folder to write. */
    public static void main(String[] arguments) {
        SparkSession spark = SparkSession.builder()
                // The engine compresses at this level too.
                .config("spark.hadoop.zlib.compress.level", "BEST_SPEED")
                .getOrCreate();
        Dataset<Row> rows = spark.read()
                .schema("Date STRING, Symbol STRING, Open DOUBLE, High STRING, Low STRING, Close DOUBLE, Volume BIGINT,"
                        + " Dividends STRING, Splits STRING, Exchange STRING, Currency STRING")
                .option("header", true)
                .csv(arguments[0])
                // That is much quicker than round(), and the same where there are no ties.
                .selectExpr(
                        "Symbol AS symbol",
                        "Date",
                        "rint(Open * 1000D) / 1000D AS o",
                        "rint(Close * 1000D) / 1000D AS c",
                        "DOUBLE(Volume) AS v")
                .persist(StorageLevel.MEMORY_AND_DISK());
        Dataset<Row> metrics = rows.selectExpr(
                        "symbol", "Date", "stack(3, 'Open', o, 'Close', c, 'Volume', v) AS (name, value)")
                .where("value > 0");
        write(rows.select("symbol"), "to_json(struct(symbol))", arguments[1] + "/vertices/ticker");
        write(metrics.select("name", "value"), "to_json(struct(name, value))", arguments[1] + "/vertices/metric");
        write(
                metrics,
                "concat('[', to_json(struct(symbol)), ',', to_json(struct(name, value)), ',',"
                        + " to_json(struct(Date || 'T12:00:00Z' AS observed_at)), ']')",
                arguments[1] + "/edges/ticker____metric");
        spark.stop();
    }

    private static void write(Dataset<Row> rows, String line, String folder) {
        rows.distinct()
                .selectExpr(line)
                .write()
                .option("compression", "gzip")
                .option("maxRecordsPerFile", 50_000)
                .text(folder);
    }
}
