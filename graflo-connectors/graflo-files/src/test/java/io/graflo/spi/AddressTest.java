package io.graflo.spi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "neo4j://ann:hunter2@localhost",
                "neo4j://ann:hun@ter2@localhost",
                "jdbc:postgresql://localhost/db?user=ann&password=hunter2&ssl=true",
                "jdbc:postgresql://localhost/db?sslpassword=hunter2",
                "jdbc:h2:file:graph;USER=ann;PASSWORD=hunter2",
                "jdbc:sqlserver://localhost;password={hun;ter2}",
                "jdbc:oracle:thin:ann/hunter2@localhost"
            })
    void showsNoPasswordOfItsUrl(String url) {
        assertThat(new Address(url, null, null).toString())
                .doesNotContain("hun", "ter2")
                .contains("***");
    }

    @Test
    void keepsAPortAndAUser() {
        assertThat(new Address("jdbc:postgresql://localhost:5432/db?user=ann@corp", "ann", "hunter2"))
                .hasToString("jdbc:postgresql://localhost:5432/db?user=ann@corp");
    }
}
