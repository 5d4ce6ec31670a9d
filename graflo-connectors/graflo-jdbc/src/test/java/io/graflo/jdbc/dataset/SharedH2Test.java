package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.run.RunOptions;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SharedH2Test extends SharedDatabaseContract {
    private int databases;

    @Override
    protected String emptyTarget() {
        return "jdbc:h2:" + folder.resolve("db" + ++databases);
    }

    @Override
    String respelled() {
        return "jdbc:h2:file:" + folder.resolve("in/../db1");
    }

    @Override
    String inSchema(String schema) {
        return target + ";SCHEMA=" + schema + ";SCHEMA_SEARCH_PATH=public";
    }

    @Override
    List<String> comments() {
        return select("SELECT t.remarks, c.remarks FROM information_schema.tables t JOIN information_schema.columns c"
                + " ON c.table_name = t.table_name WHERE t.table_name = 'DESCRIBED'");
    }

    @Override
    String moodType() {
        return "CREATE DOMAIN mood AS ENUM ('glad')";
    }

    @Test
    void stopsAndChangesNoRowIfAnAdoptedTableRefusesTooMany() throws IOException {
        target = "jdbc:h2:mem:refusing;DB_CLOSE_DELAY=-1";
        sql("CREATE TABLE added (id INT CHECK (id = 0))");
        input(IntStream.rangeClosed(0, 50_001)
                .mapToObj(id -> "{'id':" + id + "}")
                .toArray(String[]::new));

        BuildResult result = new Build(manifest, target)
                .dataset("added")
                .run(RunOptions.builder().directory(folder).build());

        assertThat(result.outcomes().get(0).reason()).contains("no row was changed", "more than 50000", "onstraint");
        assertThat(select("SELECT * FROM added")).isEmpty();
    }
}
