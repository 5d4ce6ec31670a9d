package io.graflo.spark.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.spark.SparkConf;
import org.junit.jupiter.api.Test;

class DefaultsTest {
    @Test
    void aSessionOfOurOwnIsLocalOnLoopbackWithoutAWebPage() {
        SparkConf settings = SparkCluster.withDefaults(new SparkConf(false), "library", 3);

        assertThat(settings.get("spark.master")).isEqualTo("local[3,4]");
        assertThat(settings.get("spark.driver.bindAddress")).isEqualTo("127.0.0.1");
        assertThat(settings.get("spark.ui.enabled")).isEqualTo("false");
    }

    @Test
    void whatSparkSubmitSetStays() {
        SparkConf submitted = new SparkConf(false).setMaster("yarn").set("spark.ui.enabled", "true");

        SparkConf settings = SparkCluster.withDefaults(submitted, "library", 3);

        assertThat(settings.get("spark.master")).isEqualTo("yarn");
        assertThat(settings.get("spark.ui.enabled")).isEqualTo("true");
        assertThat(settings.contains("spark.driver.bindAddress")).isFalse();
    }
}
