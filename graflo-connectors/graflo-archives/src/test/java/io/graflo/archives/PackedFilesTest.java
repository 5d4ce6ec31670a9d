package io.graflo.archives;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import io.graflo.archives.fixtures.packed.PackedManifest;
import io.graflo.cli.Cli;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedFilesTest {
    @TempDir
    Path folder;

    private static byte[] pack(String extension, String text) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        if (extension.equals("zst")) {
            return Zstd.compress(bytes);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new BZip2CompressorOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    private String ingest(int status, String extension, byte[] content) throws IOException {
        Files.write(folder.resolve("a.csv." + extension), content);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        int actual = Cli.run(
                PackedManifest.INSTANCE,
                Map.of(),
                folder,
                out,
                out,
                "ingest",
                "items=a.csv." + extension,
                "--to",
                "graph");
        assertThat(actual).as("%d bytes: %s", content.length, printed).isEqualTo(status);
        return printed.toString(StandardCharsets.UTF_8).replaceAll(" +", " ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bz2", "zst"})
    void readsEveryFrameAndStopsWhereverOneIsCut(String extension) throws IOException {
        byte[] first = pack(extension, "id\n1\n");
        byte[] second = pack(extension, "2\n3\n");
        byte[] both = ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();

        assertThat(ingest(Cli.OK, extension, both)).contains("vertex item 3 3");
        for (int length = 0; length < both.length; length++) {
            if (length != first.length) {
                assertThat(ingest(Cli.STOPPED, extension, Arrays.copyOf(both, length)))
                        .contains("a.csv." + extension, "truncated");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bz2", "zst"})
    void readsMoreThanItsBuffersHold(String extension) throws IOException {
        String ids = IntStream.range(0, 60_000)
                .mapToObj(i -> i * 7919L % 1_000_003 + "\n")
                .collect(Collectors.joining());

        assertThat(ingest(Cli.OK, extension, pack(extension, "id\n" + ids))).contains("vertex item 60,000");
    }

    @Test
    void refusesAVastExpansion() throws IOException {
        assertThat(ingest(Cli.STOPPED, "zst", pack("zst", "id\n" + "1\n".repeat(33 << 20))))
                .contains("the archive expands");
    }
}
