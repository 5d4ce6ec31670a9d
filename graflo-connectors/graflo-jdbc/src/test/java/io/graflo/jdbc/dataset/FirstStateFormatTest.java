package io.graflo.jdbc.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.graflo.build.write.RowCounts;
import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.Address;
import io.graflo.testing.BuildWorkspace;
import io.graflo.testing.PostgresServer;
import io.graflo.testing.Sql;
import io.graflo.testing.amended.AmendedManifest;
import io.graflo.testing.upgraded.UpgradedManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Goes on from what the first release stored: a folder, and dumps of two databases. */
class FirstStateFormatTest extends BuildWorkspace {
    private static final Path STORED = Path.of("src/test/resources/state-1");
    private static final String LONG = "a_column_whose_name_is_longer_than_the_sixty_three_bytes_that_postgresql_keeps";

    @Override
    protected String emptyTarget() {
        return "lake";
    }

    private void restore(String store) throws IOException {
        manifest = UpgradedManifest.INSTANCE;
        if (store.equals("parquet")) {
            try (Stream<Path> paths = Files.walk(STORED.resolve("lake"))) {
                for (Path path : paths.toList()) {
                    Files.copy(path, folder.resolve(STORED.relativize(path)));
                }
            }
        } else {
            target = store.equals("h2")
                    ? "jdbc:h2:" + folder.resolve("db")
                    : PostgresServer.shared().newDatabase();
            Sql.execute(target, Files.readString(STORED.resolve(store + ".sql")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "postgresql", "h2"})
    void tiesAreNotDoubledAndTheQuarantineIsLoaded(String store) throws IOException {
        restore(store);
        input("{'id':3,'at':3,'v':'a','price':3.5}", "{'id':5,'at':3,'v':'a','price':5.25}");

        assertThat(attempt("ties").outcomes().get(0).rows()).containsValue(new RowCounts(1, 0, 0, 0, 1, 0, 0, 0));
        attempt("waiting");
        build("ties", "{'id':4,'at':3,'v':'a','price':4.5}", "{'id':5,'at':3,'v':'a','price':5.25}");

        assertThat(rows("ties"))
                .containsExactly("1|1|a|1.50", "2|2|frail|2.50", "3|3|a|3.50", "4|3|a|4.50", "5|3|a|5.25")
                .isEqualTo(rows("waiting"));
        assertThat(state("waiting").quarantined()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "postgresql", "h2"})
    void theKeyIsRememberedAndColumnsWidenAndKeepTheirNames(String store) throws IOException {
        restore(store);
        manifest = AmendedManifest.INSTANCE;
        input("{'id':1,'at':7,'v':'b','price':1.125}");
        assertThat(failure("prices")).contains("stored with the key [id]");
        manifest = UpgradedManifest.INSTANCE;

        attempt("prices");
        build("plain", "{'id':2,'" + LONG + "':'y'}");

        assertThat(rows("prices")).containsExactly("1|7|b|1.125", "2|2|frail|2.500", "3|3|a|3.500", "4|3|a|4.500");
        assertThat(rows("plain")).containsExactly("1|x", "2|y");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "h2"})
    void aTableThatItWroteIntoWithoutCreatingItMustBeAdopted(String store) throws IOException {
        restore(store);
        input("{'id':5,'at':5,'v':'new','price':1}");
        assertThat(failure("theirs")).contains("adopt: true");
        manifest = AmendedManifest.INSTANCE;

        attempt("theirs");

        assertThat(rows("theirs")).hasSize(6).contains("5|5|new|1.00", "9|9|own|9.25");
        assertThat(marks("theirs")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "h2"})
    void aCommitMarksItsTableSoThatAReplacementIsRefused(String store) throws IOException {
        restore(store);
        build("plain", "{'id':2}");
        build("plain", "{'id':3}");
        assertThat(marks("plain")).isOne();

        Sql.execute(target, "DROP TABLE plain", "CREATE TABLE plain AS SELECT CAST(7 AS BIGINT) AS id");

        assertThat(failure("plain")).contains("did not create");
        assertThat(Sql.rows(target, "SELECT * FROM plain")).containsExactly(List.of(7L));
    }

    @Test
    void aTableThatIsInUseIsWrittenAndMarkedLater() throws IOException {
        restore("postgresql");
        SqlConnection.read(new Address(target, null, null), reader -> {
            try (reader) {
                reader.list("SELECT * FROM plain");
                return assertDoesNotThrow(() -> build("plain", "{'id':2}"));
            }
        });
        assertThat(marks("plain")).isZero();

        build("plain", "{'id':3}");

        assertThat(marks("plain")).isOne();
        assertThat(rows("plain")).hasSize(3);
    }

    private int marks(String table) {
        return Sql.rows(
                        target,
                        "SELECT 1 FROM information_schema.table_constraints WHERE LOWER(table_name) = '" + table
                                + "' AND constraint_name LIKE 'graflo_built_%'")
                .size();
    }
}
