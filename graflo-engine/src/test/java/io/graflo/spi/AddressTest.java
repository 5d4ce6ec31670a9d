package io.graflo.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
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
                "jdbc:sqlserver://localhost;password={hun}};a=ter2}",
                "jdbc:postgresql://localhost/db?password=hun;ter2",
                "jdbc:postgresql://localhost/db?password=hun&ter2",
                "jdbc:postgresql://localhost/db?password=hun&ter2=x",
                "jdbc:postgresql://localhost/db?password=hun\nter2",
                "jdbc:h2:./graph;PASSWORD=hun&ter2",
                "jdbc:h2:./graph;PASSWORD = hun ter2",
                "postgres://ann:123/hunter2@localhost",
                "postgres://ann@corp:hun/?#ter2@localhost:5432/db",
                "ann:hunter2@localhost:5432",
                "host=localhost password='hun ter2'",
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

    @Test
    void masksWhatADriverQuotesOfAPassword() {
        assertThat(new Address("jdbc:mariadb://ann:hun/ter2@localhost", null, null).redact("bad port: hun"))
                .isEqualTo("bad port: ***");
        assertThat(new Address("jdbc:x://localhost?password=hun%20ter2&user=ann", null, null)
                        .redact("user ann cannot use 'hun ter2'"))
                .isEqualTo("user ann cannot use '***'");
        assertThat(new Address("jdbc:x://localhost?password=abcd", null, "cdef").redact("abcdef"))
                .isEqualTo("***");
    }

    @ParameterizedTest
    @ValueSource(strings = {" %s", "%s \r\n", "'%s'", " \"%s\" ", "\u201c%s\u201d", "\ufeff%s", "\u00a0%s", "\"%s"})
    void takesAnAddressOutOfSpacesAndQuotes(String padding) {
        for (String url : List.of("jdbc:h2:./graph", "neo4j+s://localhost:7687")) {
            assertThat(Address.isUrl(padding.formatted(url))).isTrue();
            assertThat(Address.checkTarget(padding.formatted(url))).isEqualTo(url);
            assertThat(Address.ofProxy(null, Map.of("GRAFLO_SOURCE_URL", padding.formatted(url)))
                            .url())
                    .isEqualTo(url);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-",
                " - ",
                "localhost",
                "localhost:7687",
                "127.0.0.1",
                "127.0.0.1:7687",
                "10.0.0.12:5432/shop",
                "[::1]:7687",
                ":7687",
                "'db-01.example:5432'",
                "//db.example:5432/shop",
                "ann@db.example:5432",
                "ann.b:hunter2@db.example",
                "neo4j//db.example",
                "neo4j+s:/db.example",
                "URL=jdbc:h2:./graph",
                "host=db.example password=hunter2"
            })
    void refusesWhatIsNeitherAnAddressNorADirectory(String target) {
        assertThat(Address.isUrl(target)).isTrue();
        assertThatThrownBy(() -> Address.checkTarget(target))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageContaining("a target is a directory")
                .hasMessageNotContaining("hunter2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "out",
                ".",
                "my graph",
                "neo4j",
                "neo4j/export",
                "graph.v2",
                "C:\\graphs\\a@b",
                "C:/graphs",
                "/data/host:7687",
                "./localhost:7687",
                "./-",
                "out/day=2031-05-01",
                "run-2031-05-01T08:30:00"
            })
    void leavesADirectoryAsItIs(String target) {
        assertThat(Address.isUrl(target)).isFalse();
        assertThat(Address.checkTarget(target)).isEqualTo(target);
    }
}
