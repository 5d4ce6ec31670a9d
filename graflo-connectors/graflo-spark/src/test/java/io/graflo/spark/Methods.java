package io.graflo.spark;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** What the depot manifest calls. */
public final class Methods {
    private Methods() {}

    public record Size(int small, String label) {}

    public record Count(long labels) {}

    public record Report(Dataset<Row> copy, Dataset<Row> nothing, Dataset<Row> labels) {}

    /** Fails on some batches, and tells in the others how large they were. */
    public static List<Map<String, Object>> check(List<Map<String, Object>> rows) {
        if (rows.stream().anyMatch(row -> "300".equals(row.get("id")))) {
            throw new IllegalStateException("part 300");
        }
        rows.forEach(row -> row.put("batch", rows.size()));
        return rows;
    }

    public static Dataset<Row> kinds(SparkSession spark) {
        return spark.range(0, 4, 1, 2)
                .selectExpr(
                        "id",
                        "CAST(id AS INT) AS small",
                        "CAST(id AS SHORT) AS tiny",
                        "id = 1 AS truth",
                        "CAST(0.1 AS FLOAT) AS single",
                        "IF(id = 0, double('NaN'), 0.1D) AS twice",
                        "CAST(1.5 AS DECIMAL(5, 2)) AS price",
                        "CAST(1.5 AS DECIMAL(30, 2)) AS wide",
                        "IF(id = 0, NULL, '007') AS code",
                        "DATE'0001-01-01' AS first_day",
                        "TIMESTAMP'0001-01-01 10:00:00.000001Z' AS instant",
                        "TIMESTAMP_NTZ'2031-05-01 10:00:00' AS local_time",
                        "X'CAFE' AS bytes",
                        "array(1, NULL) AS numbers",
                        "named_struct('a', id) AS nested");
    }

    public static Stream<Size> sizes() {
        return Stream.of(new Size(0, "none"), new Size(3, "few"));
    }

    public static Report report(Dataset<Row> kinds, Dataset<Row> sizes) {
        return new Report(
                kinds, kinds.where("false"), kinds.join(sizes, "small").select("label"));
    }

    public static List<Count> count(Stream<Map<String, Object>> labels) {
        return List.of(new Count(labels.count()));
    }

    public static Dataset<Row> misspelled(Dataset<Row> sizes) {
        return sizes.select("lable");
    }

    public static Dataset<Row> divided(Dataset<Row> sizes) {
        return sizes.selectExpr("1 / small AS share");
    }
}
