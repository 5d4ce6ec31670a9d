package io.graflo.parquet.internal.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.parquet.Duck;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.jpountz.lz4.LZ4Factory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetFormatTest {
    @TempDir
    Path dir;

    private Path written(String query, String options) {
        Path file = dir.resolve("data.parquet");
        Duck.run("COPY (" + query + ") TO '" + file + "' (FORMAT parquet" + options + ")");
        return file;
    }

    private static List<List<Object>> all(Rows rows) {
        List<List<Object>> all = new ArrayList<>();
        try (rows) {
            for (Object[] row = rows.next(); row != null; row = rows.next()) {
                all.add(Arrays.asList(row));
            }
        }
        return all;
    }

    private static List<List<Object>> read(Path file) throws IOException {
        return all(new ParquetFormat().open(file));
    }

    @Test
    void readsEveryScalarType() throws IOException {
        Path file = written("""
                SELECT true, -3::TINYINT, 4000000000::UINTEGER, 18446744073709551615::UBIGINT, 0.1::FLOAT, 2.5::DOUBLE,
                  -1.25::DECIMAL(5,2), 1.250::DECIMAL(15,3), -12345678901234567890.12::DECIMAL(30,2), 'é', DATE '1969-12-31',
                  TIMESTAMP '1969-12-31 23:59:59.5', TIMESTAMP_NS '2024-01-02 03:04:05.123456789',
                  TIMESTAMPTZ '2024-01-02 03:04:05+01', TIME '10:11:12', UUID 'f47ac10b-58cc-4372-a567-0e02b2c3d479',
                  'ab'::BLOB, '{"a": [1]}'::JSON, NULL::INT""", "");

        assertThat(read(file).get(0))
                .containsExactly(
                        true,
                        -3L,
                        4_000_000_000L,
                        new BigInteger("18446744073709551615"),
                        0.1,
                        2.5,
                        new BigDecimal("-1.25"),
                        new BigDecimal("1.250"),
                        new BigDecimal("-12345678901234567890.12"),
                        "é",
                        LocalDate.parse("1969-12-31"),
                        LocalDateTime.parse("1969-12-31T23:59:59.5"),
                        LocalDateTime.parse("2024-01-02T03:04:05.123456789"),
                        Instant.parse("2024-01-02T02:04:05Z"),
                        "10:11:12",
                        UUID.fromString("f47ac10b-58cc-4372-a567-0e02b2c3d479"),
                        "YWI=",
                        Map.of("a", List.of(1L)),
                        null);
    }

    @Test
    void tellsNullFromEmptyAtEveryDepth() throws IOException {
        Path file = written("""
                SELECT * FROM (VALUES
                  ([{a: 1, b: [[1, NULL], [], NULL]}, NULL, {a: NULL, b: []}], MAP {1: ['x'], 2: NULL}),
                  ([], MAP {}),
                  (NULL, NULL))""", "");

        assertThat(read(file))
                .containsExactly(
                        List.of(
                                Arrays.asList(
                                        Map.of("a", 1L, "b", Arrays.asList(Arrays.asList(1L, null), List.of(), null)),
                                        null,
                                        Values.mapOf("a", null, "b", List.of())),
                                Values.mapOf("1", List.of("x"), "2", null)),
                        List.of(List.of(), Map.of()),
                        Arrays.asList(null, null));
    }

    @ParameterizedTest
    @ValueSource(strings = {"uncompressed", "snappy", "zstd", "gzip", "zstd, PARQUET_VERSION V2"})
    void readsManyRowGroupsInEachCodec(String codec) throws IOException {
        Path file = written(
                "SELECT i, 'n' || i % 7, 'u' || i, i / 4, range(i % 3) FROM range(10000) t(i)",
                ", ROW_GROUP_SIZE 4096, COMPRESSION " + codec);

        List<List<Object>> rows = read(file);

        assertThat(rows).hasSize(10_000);
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i))
                    .containsExactly(
                            (long) i,
                            "n" + i % 7,
                            "u" + i,
                            i / 4.0,
                            List.of(0L, 1L).subList(0, i % 3));
        }
    }

    @Test
    void jsonKeepsItsSpellingIfThatIsAskedFor() throws IOException {
        Rows rows = new ParquetFormat().open(written("SELECT '[19.90]'::JSON AS a, 'null'::JSON AS b", ""));
        rows.keepJsonSpelling();

        List<Object> row = all(rows).get(0);

        assertThat(row.get(0)).isEqualTo(List.of(new BigDecimal("19.90")));
        assertThat(row).doesNotContainNull();
    }

    @Test
    void refusesAVariantOnlyIfItIsRead() throws IOException {
        Path file = written("SELECT 1 AS id, {'a': 1}::VARIANT AS v", "");
        Rows rows = new ParquetFormat().open(file);
        rows.skipAllBut(new boolean[] {true, false});

        assertThat(all(rows)).containsExactly(Arrays.asList(1L, null));
        assertThatThrownBy(() -> read(file)).hasMessageContaining("column 'v' is a VARIANT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"brotli", "lz4", "gzip"})
    void readsPagesThatAreCompressedWith(String codec) throws IOException {
        Path file = written("SELECT range, 'row ' || range FROM range(5000)", ", COMPRESSION " + codec);

        assertThat(read(file)).hasSize(5000).endsWith(List.of(4999L, "row 4999"));
    }

    @Test
    void readsLz4WithAndWithoutHadoopsFrames() {
        byte[] half = "a page of values, ".repeat(20).getBytes(StandardCharsets.UTF_8);
        byte[] block = LZ4Factory.safeInstance().fastCompressor().compress(half);
        ByteBuffer frame = ByteBuffer.allocate(12 + 2 * block.length).putInt(2 * half.length);
        frame.putInt(block.length).put(block).putInt(block.length).put(block);

        assertThat(Lz4Pages.framed(frame.array(), 2 * half.length))
                .startsWith(half)
                .endsWith(half);
        assertThat(Lz4Pages.framed(block, half.length)).isEqualTo(half);
    }

    @Test
    void refusesATruncatedFile() throws IOException {
        Path file = written("FROM range(100)", "");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 200));

        assertThatThrownBy(() -> read(file))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageContaining("data.parquet as Parquet: it has no footer");
    }
}
