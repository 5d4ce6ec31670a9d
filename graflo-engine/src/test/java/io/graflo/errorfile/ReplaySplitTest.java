package io.graflo.errorfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.json.JsonBuffer;
import io.graflo.run.ErrorFile;
import io.graflo.run.FailedRecord;
import io.graflo.run.PackedFailures;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Failure;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.value.WideFloat;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplaySplitTest {
    private static final Input WHOLE = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());

    @TempDir
    Path folder;

    private record Replayed(ValueTyping typing, Map<String, ?> record, List<String> nulled, long line) {}

    private Path file() {
        return folder.resolve("graflo-errors.jsonl.gz");
    }

    /** Appends as a new run does. */
    private void append(List<FailedRecord> failures) {
        new ErrorFile(RunOptions.builder().directory(folder).build()).append(failures, failed -> 0);
    }

    private static FailedRecord failed(long index, ValueTyping typing, Map<String, ?> record, String field) {
        Failure failure = new Failure(
                Failure.Kind.CONVERSION, "r", "", field, List.of(), List.of(), List.of(), List.of(field), "bad", null);
        return new FailedRecord("in", index, 0, typing, record, failure);
    }

    private static List<FailedRecord> numbered(long from, long to) {
        return LongStream.range(from, to)
                .mapToObj(i -> failed(i, ValueTyping.JSON, Map.of("n", i), "n"))
                .toList();
    }

    private List<Replayed> replay() throws IOException {
        List<Replayed> all = new ArrayList<>();
        try (SplitReader source = new ReplaySplit("errors", file(), "r", Format.DEFAULT).open(WHOLE, Format.DEFAULT)) {
            long lines = 0;
            for (InputChunk chunk = source.next(); chunk != null; chunk = source.next()) {
                RecordCursor records = chunk.open();
                while (records.next()) {
                    all.add(new Replayed(
                            source.typing(),
                            Objects.requireNonNull(records.record()),
                            records.nulledFields(),
                            lines + records.line()));
                }
                lines += records.lines();
            }
        }
        return all;
    }

    private List<String> gunzippedLines() throws IOException {
        try (InputStream text = new GZIPInputStream(Files.newInputStream(file()))) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    @Test
    void valuesAndTypingComeBackAsTheSourceGaveThem() throws IOException {
        Map<String, ?> typed = Map.of(
                "price",
                new BigDecimal("19.90"),
                "text",
                "19.90",
                "days",
                Arrays.asList(null, LocalDate.of(2031, 5, 1), "2031-05-01"),
                "times",
                Map.of("at", Instant.ofEpochSecond(5, 1), "local", LocalDateTime.of(2031, 5, 1, 0, 0)),
                "zoned",
                OffsetDateTime.parse("2031-05-01T08:00+02:00"),
                "id",
                new UUID(1, 2));
        Map<String, ?> json = Map.of("n", new WideFloat("0.12345678901234567890", 0.12345678901234568), "x", 1.5);
        Map<String, ?> cells = Map.of("n", "007");

        append(List.of(
                failed(0, ValueTyping.TYPED, typed, "a"),
                failed(0, ValueTyping.TYPED, typed, "b"),
                failed(1, ValueTyping.TEXT, cells, "n"),
                failed(2, ValueTyping.JSON, json, "n"),
                failed(3, ValueTyping.TYPED, Map.of("bytes", new byte[] {1, -1}), "n")));

        assertThat(replay())
                .startsWith(
                        new Replayed(ValueTyping.TYPED, typed, List.of("a", "b"), 1),
                        new Replayed(ValueTyping.TEXT, cells, List.of("n"), 2),
                        new Replayed(ValueTyping.JSON, json, List.of("n"), 3));
        assertThat(replay().get(3).record().get("bytes")).isEqualTo(new byte[] {1, -1});
    }

    @Test
    void packedFailuresHoldARecordOnceAndGiveTheSameEntry() throws IOException {
        Map<String, ?> record = Map.of("price", new BigDecimal("1.50"), "note", "x".repeat(70_000));
        List<FailedRecord> failures = Collections.nCopies(3000, failed(0, ValueTyping.TYPED, record, "price"));
        List<byte[]> pages = new ArrayList<>();

        PackedFailures.pack(failures, 1 << 20, pages::add);
        append(failures);
        append(PackedFailures.unpack(pages.get(0), 0));

        assertThat(pages).hasSize(1);
        assertThat(pages.get(0).length).isLessThan(100_000);
        assertThat(gunzippedLines().get(1)).isEqualTo(gunzippedLines().get(0)).contains("\"failure_count\":3000");
    }

    @Test
    void eachChunkHasTheLocaleOfItsRecords() throws IOException {
        append(List.of(
                failed(0, ValueTyping.TEXT, Map.of("n", "1.234"), "n").withNumbers(new NumberStyle("de")),
                failed(1, ValueTyping.TEXT, Map.of("n", "1.234"), "n")));

        try (SplitReader source = new ReplaySplit("errors", file(), "r", Format.DEFAULT).open(WHOLE, Format.DEFAULT)) {
            assertThat(source.next()).isNotNull();
            assertThat(Objects.requireNonNull(source.numbers()).plain("1.234")).isEqualTo("1234");
            assertThat(source.next()).isNotNull();
            assertThat(source.numbers()).isNull();
        }
    }

    @Test
    void recordThatFailedInSeveralRunsComesOnceAtItsLastPlace() throws IOException {
        append(numbered(0, 2));
        append(numbered(0, 3));

        assertThat(replay()).extracting(Replayed::line).containsExactly(3L, 4L, 5L);
    }

    @Test
    void fileThatIsCutAtAnyByteKeepsItsCompleteLines() throws IOException {
        append(numbered(0, 2));
        long firstWrite = Files.size(file());
        append(numbered(2, 4));
        byte[] whole = Files.readAllBytes(file());
        List<String> lines = gunzippedLines();

        for (int length = 0; length <= whole.length; length++) {
            Files.write(file(), Arrays.copyOf(whole, length));
            int readable = replay().size();
            append(numbered(9, 10));

            assertThat(readable).isGreaterThanOrEqualTo(length == whole.length ? 4 : length >= firstWrite ? 2 : 0);
            assertThat(gunzippedLines().subList(0, readable)).isEqualTo(lines.subList(0, readable));
            assertThat(gunzippedLines()).hasSize(readable + 1);
        }
    }

    @Test
    void entriesAfterATruncatedWriteAreRead() throws IOException {
        append(numbered(0, 1));
        byte[] member = Files.readAllBytes(file());
        Files.write(file(), Arrays.copyOf(member, member.length / 2));
        Files.write(file(), member, StandardOpenOption.APPEND);
        append(numbered(1, 2));

        assertThat(replay()).extracting(one -> JsonBuffer.text(one.record())).containsExactly("{\"n\":0}", "{\"n\":1}");
    }

    @Test
    void editedFileMayBeInUtf16AndAFaultHasItsLine() throws IOException {
        String entry = "{\"resource_name\": \"r\", \"source\": \"a.csv\",\n \"doc_preview\": {\"n\": \"\u00e9\"}}\n";
        Files.writeString(file(), entry, StandardCharsets.UTF_16);
        assertThat(replay()).containsExactly(new Replayed(ValueTyping.TEXT, Map.of("n", "\u00e9"), List.of(), 1));

        Files.writeString(file(), entry + entry.replace("{\"resource", "{\"format_version\": 3, \"resource"));
        assertThatThrownBy(this::replay)
                .hasMessageContaining("format_version 3")
                .isInstanceOfSatisfying(
                        BadInputException.class, e -> assertThat(e.line()).isEqualTo(3));
    }
}
