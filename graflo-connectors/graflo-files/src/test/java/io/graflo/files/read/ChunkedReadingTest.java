package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Wherever the chunks are cut, the records, their lines and their faults are those of one sequential reading. */
class ChunkedReadingTest {
    private static final Input ALL = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());
    private static final Input SOME = new Input(
            Slots.of(List.of()),
            Projection.of(List.of("a", "c")),
            List.of(new NeededField(List.of("a"), null), new NeededField(List.of("c"), null)));
    private static final int ONE_CHUNK = 1 << 16;
    private static final String[] BREAKS = {"\n", "\r\n", "\r"};
    private static final String[] TEXT = {
        "x", "é", "😀", ",", ";", "\"", "\n", "\r\n", " ", "\\", "{", "}", "[", "]", "},{"
    };

    @Property(tries = 200, seed = "1")
    void tablesReadAsOneParserReadsThem(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int chunk)
            throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder("a,b,c");
        for (int row = random.nextInt(20); row > 0; row--) {
            text.append(pick(random, BREAKS))
                    .append(random.nextInt(5) == 0 ? pick(random, BREAKS) : "")
                    .append("r")
                    .append(row);
            for (int cell = 0; cell < 2; cell++) {
                text.append(',')
                        .append(
                                random.nextBoolean()
                                        ? "5\" pipe"
                                        : '"' + text(random).replace("\"", "\"\"") + '"');
            }
        }
        List<String> expected = CsvReader.builder().ofNamedCsvRecord(text.toString()).stream()
                .map(row -> row.getStartingLineNumber() + " " + JsonBuffer.text(row.getFieldsAsMap()))
                .toList();

        assertThat(read("t.csv", text, chunk, ALL, RecordCursor::record)).isEqualTo(expected);
        assertThat(read("t.csv", text, chunk, SOME, RecordCursor::whole)).isEqualTo(expected);
    }

    @Property(tries = 200, seed = "2")
    void jsonReadsAsItWasWritten(@ForAll long seed, @ForAll @IntRange(min = 1, max = 90) int chunk) throws IOException {
        Random random = new Random(seed);
        List<String> records = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int i = random.nextInt(20); i >= 0; i--) {
            records.add(JsonBuffer.text(object(random, 2)));
            expected.add(records.size() + " " + records.get(records.size() - 1));
        }
        String lineBreak = pick(random, BREAKS);
        Map<String, String> files = Map.of(
                "lines.jsonl", String.join(lineBreak, records),
                "lines.json", String.join(lineBreak, records),
                "array.json", "[" + String.join(" ," + lineBreak, records) + "] ");

        for (Map.Entry<String, String> file : files.entrySet()) {
            assertThat(read(file.getKey(), file.getValue(), chunk, ALL, RecordCursor::record))
                    .isEqualTo(expected);
            assertThat(read(file.getKey(), file.getValue(), chunk, SOME, RecordCursor::whole))
                    .isEqualTo(expected);
        }
    }

    @Property(tries = 250, seed = "3")
    void malformedTextGivesTheSameFaultsInAnyChunks(@ForAll long seed, @ForAll @IntRange(min = 1, max = 30) int chunk)
            throws IOException {
        Random random = new Random(seed);
        String table = "a,b,c\n" + soup(random, "x", "y", ",", ",", "\"", " ", "\t", "\n", "\n", "\r", "\r\n");
        String lines = soup(
                random, "{\"a\":1}", "{\"a\":1}\n", "{\"c\":", "[", "]", "}", "1", "\"", ",", " ", "\n", "\n", "\r\n");
        String array = "["
                + soup(random, "{\"a\":1},", "{\"a\":1},\n", "{\"c\":[{},{}]},", "7,", "[],", "{},", "{},", "{},", ",")
                + "{}]";

        for (Map.Entry<String, String> file :
                Map.of("t.csv", table, "t.jsonl", lines, "t.json", array).entrySet()) {
            Function<RecordCursor, Object> seen =
                    records -> Arrays.asList(records.whole(), records.record() == null ? records.fault() : "");
            assertThat(read(file.getKey(), file.getValue(), chunk, SOME, seen))
                    .as(file.getValue())
                    .isEqualTo(read(file.getKey(), file.getValue(), ONE_CHUNK, SOME, seen));
        }
    }

    @Property(tries = 300, seed = "5")
    void everyDialectReadsWhatItWrote(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int chunk)
            throws IOException {
        Random random = new Random(seed);
        String delimiter = pick(random, ",", "\t", "||", "\u00a6", " ");
        String quote = pick(random, "\"", "'", Format.NO_QUOTE);
        boolean backslash = quote.equals(Format.NO_QUOTE) || random.nextBoolean();
        Format format = Format.DEFAULT
                .with(Option.DELIMITER, delimiter)
                .with(Option.QUOTE, quote)
                .with(Option.COMMENT, "%%");
        format = backslash ? format.with(Option.ESCAPE, "backslash") : format;
        StringBuilder text = new StringBuilder(String.join(delimiter, "a", "b", "c"));
        List<String> expected = new ArrayList<>();
        for (int row = random.nextInt(12); row > 0; row--) {
            text.append(pick(random, BREAKS)).append(random.nextInt(4) == 0 ? "%% it's \"odd\\\n" : "");
            Map<String, String> record = new LinkedHashMap<>(Map.of("a", "r" + row));
            int line = text.toString().split("\r\n|\r|\n", -1).length;
            text.append("r").append(row);
            for (String column : List.of("b", "c")) {
                String cell = text(random) + pick(random, "", "'", delimiter);
                record.put(column, cell);
                String escaped = backslash
                        ? cell.replaceAll("\r\n|[\\\\\"' \t\r\n,|\u00a6]", "\\\\$0")
                        : cell.replace(quote, quote + quote);
                text.append(delimiter).append(quote.equals(Format.NO_QUOTE) ? escaped : quote + escaped + quote);
            }
            expected.add(line + " " + JsonBuffer.text(record));
        }

        assertThat(read("t.csv", text, chunk, ALL, RecordCursor::record, format))
                .as("%s", text)
                .isEqualTo(expected);
    }

    @Property(tries = 200, seed = "6")
    void envelopesGiveTheirRecordsOnTheirLines(@ForAll long seed, @ForAll @IntRange(min = 1, max = 90) int chunk)
            throws IOException {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int page = random.nextInt(3); page >= 0; page--) {
            text.append("{\"meta\":\n")
                    .append(JsonBuffer.text(object(random, 2)))
                    .append(",\"x\":{\"y\":[7],\"data\" : [");
            for (int left = random.nextInt(5); left > 0; left--) {
                String record = JsonBuffer.text(object(random, 2));
                text.append(pick(random, "", " ", "\n"));
                expected.add(text.toString().split("\n", -1).length + " " + record);
                text.append(record).append(left > 1 ? "," : pick(random, "", "\n"));
            }
            text.append("]},\"data\":[{}],\"n\":1}\n");
        }

        assertThat(read(
                        "t.json",
                        text,
                        chunk,
                        ALL,
                        RecordCursor::record,
                        Format.DEFAULT.with(Option.RECORDS, "x.data")))
                .as("%s", text)
                .isEqualTo(expected);
    }

    @Property(tries = 1, seed = "4")
    void moreKeyOrdersThanAreKeptStillReadRight(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> keys = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f", "g", "h", "i"));
        StringBuilder text = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (int line = 1; line <= 3000; line++) {
            Collections.shuffle(keys, random);
            String record = keys.stream()
                    .map(key -> "\"" + key + "\":\"" + key + "\"")
                    .collect(Collectors.joining(",", "{", "}"));
            text.append(record).append('\n');
            expected.add(line + " " + record);
        }

        assertThat(read("t.jsonl", text, 4096, ALL, RecordCursor::record)).isEqualTo(expected);
    }

    private static List<String> read(
            String name, CharSequence text, int chunkBytes, Input input, Function<RecordCursor, Object> view)
            throws IOException {
        return read(name, text, chunkBytes, input, view, Format.DEFAULT);
    }

    private static List<String> read(
            String name,
            CharSequence text,
            int chunkBytes,
            Input input,
            Function<RecordCursor, Object> view,
            Format format)
            throws IOException {
        Path file = Files.writeString(Files.createTempFile("chunked", name), text);
        List<String> seen = new ArrayList<>();
        long before = 0;
        FileSplit.Settings settings =
                new FileSplit.Settings(format, ExpectedColumns.NONE, new ReadLimits(chunkBytes, ONE_CHUNK));
        try (SplitReader source = new FileSplit(InputFile.of(name, file), settings, Map.of()).open(input, format)) {
            before = source.linesBefore();
            for (InputChunk chunk = source.next(); chunk != null; chunk = source.next()) {
                RecordCursor records = chunk.open();
                while (records.next()) {
                    seen.add((before + records.line()) + " " + JsonBuffer.text(view.apply(records)));
                }
                before += records.lines();
            }
        } catch (BadInputException e) {
            seen.add((before + e.line()) + " " + e.getMessage());
        } finally {
            Files.delete(file);
        }
        return seen;
    }

    private static Map<String, Object> object(Random random, int depth) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = random.nextInt(5); i > 0; i--) {
            object.put(
                    pick(random, "a", "b", "c", "ab", "é\"", ""),
                    switch (random.nextInt(depth == 0 ? 4 : 6)) {
                        case 0 -> text(random);
                        case 1 -> random.nextLong();
                        case 2 -> random.nextGaussian();
                        case 3 -> null;
                        case 4 -> object(random, depth - 1);
                        default -> List.of(object(random, depth - 1), object(random, depth - 1));
                    });
        }
        return object;
    }

    private static String text(Random random) {
        return IntStream.range(0, random.nextInt(6))
                .mapToObj(i -> pick(random, TEXT))
                .collect(Collectors.joining());
    }

    private static String soup(Random random, String... parts) {
        return IntStream.range(0, random.nextInt(40))
                .mapToObj(i -> pick(random, parts))
                .collect(Collectors.joining());
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
