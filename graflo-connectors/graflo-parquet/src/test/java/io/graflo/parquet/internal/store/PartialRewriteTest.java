package io.graflo.parquet.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.Duck;
import io.graflo.parquet.Workspace;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An upsert decodes only the row groups that have its keys. */
class PartialRewriteTest extends Workspace {
    private static final int ROWS = 160_000;

    private String upsert(String... rows) throws IOException {
        write(
                "in/a.csv",
                "id,v,note",
                Stream.of(rows).map(row -> row + "," + "x".repeat(30)).collect(Collectors.joining("\n")));
        return run(0, "build merged");
    }

    /** The number of its file and the size of each row group. */
    private List<String> groups() {
        return Duck.run("SELECT parse_filename(file_name)[13:13], row_group_num_rows FROM parquet_metadata('"
                + table("merged") + "/*.parquet') WHERE column_id = 0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "k"})
    void theOtherGroupsAndFilesStayAsTheyAre(String prefix) throws IOException {
        upsert(IntStream.range(0, ROWS).mapToObj(id -> prefix + id + ",1").toArray(String[]::new));
        List<String> first = groups();

        upsert(prefix + ROWS + ",1");
        upsert(prefix + (ROWS + 1) + ",1");
        assertThat(groups()).containsExactly(first.get(0), first.get(1), "2|2");

        assertThat(upsert(prefix + "7,5", prefix + ROWS + ",3", prefix + "8,1"))
                .contains("0 added, 2 changed, 1 unchanged");
        assertThat(groups()).hasSize(3).first().isEqualTo(first.get(1).replace("1|", "3|"));
        assertThat(Duck.run("SELECT count(*), count(DISTINCT id), sum(v) FROM '" + table("merged") + "/*.parquet'"))
                .containsExactly("160002|160002|160008");
        assertThat(upsert(prefix + (ROWS - 1) + ",1")).contains("0 added, 0 changed, 1 unchanged");
    }
}
