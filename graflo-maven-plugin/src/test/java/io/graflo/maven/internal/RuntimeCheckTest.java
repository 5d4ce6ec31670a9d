package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuntimeCheckTest {
    @ParameterizedTest
    @CsvSource({"1.2.3, true", "1.2.10, true", "1.2.3-SNAPSHOT, false", "1.2.2, false", "1.3.0, false", "2.2.3, false"})
    void aLibraryMayBeNewerThanThePluginOnlyInItsLastNumber(String library, boolean compatible) {
        assertThat(RuntimeCheck.compatible(library, "1.2.3")).isEqualTo(compatible);
    }
}
