package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class InitDriversTest {
    @Test
    void theDriversAreThoseThatTheConnectorIsTestedWith() throws IOException {
        String parent = Files.readString(Path.of("../pom.xml"));
        InitMojo.DRIVERS.forEach((address, driver) -> assertThat(parent)
                .contains("<" + address.split(":", -1)[1] + ".version>" + driver.split(":", -1)[2] + "<"));
    }
}
