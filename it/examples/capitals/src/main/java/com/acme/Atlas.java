package com.acme;

import static org.apache.spark.sql.functions.col;

import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The methods that atlas.yaml calls. */
public final class Atlas {
    private Atlas() {}

    public static Dataset<Row> largeInEurope(Dataset<Row> countries) {
        return countries.where(col("continent").equalTo("Europe").and(col("millions").gt(10)));
    }

    public static Dataset<Row> withCapitals(Dataset<Row> countries, Dataset<Row> capitals) {
        return countries.join(capitals, "code").select("name", "city").orderBy("name");
    }
}
