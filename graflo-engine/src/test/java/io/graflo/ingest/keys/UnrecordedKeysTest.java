package io.graflo.ingest.keys;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.KeySpelling;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Digest;
import io.graflo.spi.Json;
import io.graflo.spi.VertexName;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnrecordedKeysTest {

    /** The first release hashed the field as its source spelled it, and stored only the converted value. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            INT     | "150"   | "123"
            INT     | "150.0" | "123.0"
            FLOAT   | "150"   | "123"
            FLOAT   | 150     | 123
            FLOAT   | "1.50"  | "1.5"
            DECIMAL | 1.5     | 1.5
            STRING  | 150     | 123
            STRING  | "150"   | "123"
            BOOL    | "True"  | "true"
            """)
    void tellsHowTheFieldOfADigestWasSpelled(PropertyType type, String field, String example) {
        Identity identity = new Identity(
                Identity.Mode.HASH,
                List.of("id"),
                List.of(new Identity.Branch("", List.of("grams"), List.of())),
                false);
        VertexType crate = new VertexType(
                "crate", List.of(new Property("id", PropertyType.STRING), new Property("grams", type)), identity);
        Object raw = Json.parse(field);
        KeySpellings seen = new KeySpellings();

        UnrecordedKeys.addDigested(
                crate, Map.of("id", Digest.of(List.of("grams"), raw), "grams", Convert.to(type, null, raw)), seen);

        assertThat(seen.of(new VertexName("crate")))
                .isEqualTo(Map.of("digest:grams", KeySpelling.ofExamples(List.of(example))));
    }
}
