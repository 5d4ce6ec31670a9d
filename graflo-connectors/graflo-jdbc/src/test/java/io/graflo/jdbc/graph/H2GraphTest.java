package io.graflo.jdbc.graph;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.testing.depot.DepotManifest;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class H2GraphTest extends SqlGraphContract {
    @Override
    protected String emptyDatabase() {
        return "jdbc:h2:" + folder.resolve("database") + ";MAX_COMPACT_TIME=0";
    }

    @Override
    protected void goAway() {
        try (Connection connection = DriverManager.getConnection(target);
                Statement statement = connection.createStatement()) {
            statement.execute("CHECKPOINT");
            statement.execute("SHUTDOWN IMMEDIATELY");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    protected void comeBack() {
        // The next connection opens the file.
    }

    @ParameterizedTest
    @ValueSource(strings = {";IGNORECASE=TRUE", ";COLLATION=ENGLISH STRENGTH PRIMARY", ";MODE=Oracle"})
    void refusesADatabaseThatWouldMergeDifferentText(String setting) throws IOException {
        records("fleet", VAN);

        assertThat(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), target + setting))
                .contains("would merge different keys");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jdbc:h2:relative;PASSWORD=sesame", "jdbc:h2:mem:;PASSWORD=sesame;=", "jdbc:other://u:sesame@db"
            })
    void aWrongAddressShowsNoPassword(String address) throws IOException {
        records("fleet", VAN);

        assertThat(command(Cli.STOPPED, DepotManifest.INSTANCE, Map.of(), address))
                .contains("***")
                .doesNotContain("sesame");
    }
}
