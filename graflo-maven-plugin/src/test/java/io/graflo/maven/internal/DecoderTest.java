package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.SourceFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderTest {
    private final List<String> refusals = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String encoding) {
        assertThat(decode("\uFEFFname: caf\u00e9".getBytes(Charset.forName(encoding))))
                .contains("name: caf\u00e9");
    }

    @Test
    void anEmptyFileIsLeftToTheCompiler() {
        assertThat(decode(new byte[0])).contains("");
    }

    @Test
    void aCharacterCutOffAtTheEndIsRefusedAtItsPlace() {
        byte[] whole = "a: b\r\nc: \u6771".getBytes(StandardCharsets.UTF_8);

        assertThat(decode(Arrays.copyOf(whole, whole.length - 1))).isEmpty();
        assertThat(refusals).containsExactly("2:4 the file is not valid UTF-8");
    }

    @Test
    void halfASurrogatePairIsRefused() {
        assertThat(decode(new byte[] {-2, -1, 0, 'a', (byte) 0xD8, 0, 0, 'b'})).isEmpty();
        assertThat(refusals).containsExactly("1:1 the file is not valid UTF-8");
    }

    @Test
    void onlyAFileThatNoEncodingKeepsWithinTheLimitIsRefusedUnread() {
        assertThat(decode(("\uFEFF" + "\u6771".repeat(ManifestLimits.FILE)).getBytes(StandardCharsets.UTF_8))
                        .map(String::length))
                .contains(ManifestLimits.FILE);
        assertThat(decode(new byte[ManifestFile.MAX_BYTES + 1])).isEmpty();
        assertThat(refusals).containsExactly("1:1 the file has more than 8,000,000 characters");
    }

    private Optional<String> decode(byte[] bytes) {
        return ManifestDecoder.decode(
                        new ManifestFile("a.yaml", bytes),
                        refusal -> refusals.add(
                                refusal.span().line() + ":" + refusal.span().column() + " " + refusal.message()))
                .map(SourceFile::text);
    }
}
