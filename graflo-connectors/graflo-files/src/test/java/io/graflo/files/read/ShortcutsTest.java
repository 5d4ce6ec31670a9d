package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonShapes;
import io.graflo.json.PlainJson;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.RecordCursor;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The shortcuts through JSON give exactly what the parser gives, also on damaged text. */
class ShortcutsTest {
    private static final List<String> SCALARS = List.of(
            "0",
            "-0",
            "7",
            "-12",
            "999999999999999999",
            "9223372036854775808",
            "007",
            "1.5",
            "-0.0",
            "0.1",
            "123456.78901234",
            "0.12345678901234567890",
            "12345678901234567.89",
            "1e3",
            "2.5E-7",
            "1e999",
            "1.",
            ".5",
            "-",
            "NaN",
            "true",
            "false",
            "null",
            "\"\"",
            "\"plain and rather long\"",
            "\"größe 😀\"",
            "\"a\\n\\\"b\\\\\\/\"",
            "\"\\u00e9\\ud83d\"",
            "\"\\x\"",
            "\"\\u12\"",
            "\"\u007f\"");
    private static final List<String> NAMES = List.of(
            "a",
            "b",
            "ab",
            "skipped",
            "a_rather_long_name",
            "a_rather_long_nave",
            "é",
            "\\u0061",
            "",
            "\\ud83d\\ude00",
            "\\ud83d",
            "\\ude00");
    private static final List<String> SPACES = List.of("", "", "", " ", "\t", "\n", "\r\n", "\r");
    private static final String DAMAGE = "{}[]\",:\\ \n\t0e.-x\u0001";
    private static final Input INPUT = new Input(
            Slots.of(List.of("a")),
            Projection.of(List.of("a", "ab", "é", "a_rather_long_name")).with("b", Projection.of(List.of("a"))),
            List.of());

    @Property(tries = 4_000, seed = "1")
    void jsonLinesReadTheSame(@ForAll Random random) {
        String lines = IntStream.range(0, 3)
                .mapToObj(i -> object(random, 0, 5))
                .collect(Collectors.joining(pick(random, SPACES.subList(5, 8))));
        String text = damaged(lines + pick(random, SPACES), random);
        assertThat(all(new JsonLinesRecords(block(text), new JsonShapes(INPUT), true)))
                .as("%s", text)
                .isEqualTo(all(new JsonLinesRecords(block(text), new JsonShapes(INPUT), false)));
    }

    @Property(tries = 4_000, seed = "2")
    void jsonDocumentsReadTheSame(@ForAll Random random) {
        String items = IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> object(random, 0, 8))
                .collect(Collectors.joining("," + pick(random, SPACES)));
        boolean startsInArray = random.nextBoolean();
        String text = damaged((startsInArray ? "" : "[") + items + "]" + pick(random, SPACES), random);
        assertThat(all(new JsonDocumentRecords(block(text), new JsonShapes(INPUT), startsInArray, false, true)))
                .as("%s", text)
                .isEqualTo(
                        all(new JsonDocumentRecords(block(text), new JsonShapes(INPUT), startsInArray, false, false)));
    }

    /** With few names and spaces, most gaps are known ones, and many start like others. */
    @Property(tries = 30, seed = "4")
    void whatEarlierTextTaughtChangesNothing(@ForAll Random random) {
        JsonShapes taught = new JsonShapes(INPUT);
        int spaces = 3 + random.nextInt(6);
        for (int i = 0; i < 300; i++) {
            String text = damaged("[" + object(random, 0, spaces) + "," + object(random, 0, spaces) + "]", random);
            assertThat(all(new JsonDocumentRecords(block(text), taught, false, false, true)))
                    .as("%s", text)
                    .isEqualTo(all(new JsonDocumentRecords(block(text), new JsonShapes(INPUT), false, false, false)));
        }
    }

    @Test
    void theShortcutReadsEverydayJsonItselfAlsoOnceItHasNoRoomForMoreShapes() {
        JsonShapes shapes = new JsonShapes(INPUT);
        for (int i = 0; i < 10_000; i++) {
            String text = """
                    {"k%1$s": 1, "a": {"id%1$s": [{"é": -1.5e3}, [], null], "x": "\\n", "x": true}, "b": {"a": 1, "c": 2}}""".formatted(i);
            PlainJson json = new PlainJson(block(text).bytes, true, WideFloats.ROUNDED);
            json.moveTo(InputBlock.START);

            assertThat(JsonBuffer.text(json.object(shapes))).isEqualTo("""
                    {"k%1$s":null,"a":{"id%1$s":[{"é":-1500.0},[],null],"x":true},"b":{"a":1,"c":null}}""".formatted(i));
        }
    }

    @Property(tries = 500, seed = "5")
    void aByteThatIsNotUtf8StopsBothOnItsLine(@ForAll Random random) {
        String line = "{\"a\": \"größe\", \"skipped\": [\"some text\"]}\n";
        InputBlock block = block(line.repeat(3));
        int lineLength = line.getBytes(StandardCharsets.UTF_8).length;
        int at = random.nextInt(3 * lineLength);
        block.bytes[InputBlock.START + at] = (byte) 0xff;

        for (boolean shortcut : List.of(true, false)) {
            assertThat(all(new JsonLinesRecords(block, new JsonShapes(INPUT), shortcut)))
                    .last()
                    .asString()
                    .startsWith((at / lineLength + 1) + ": byte 0x");
        }
    }

    private static List<Object> all(RecordCursor records) {
        List<Object> all = new ArrayList<>();
        try {
            while (records.next()) {
                Map<String, ?> record = records.record();
                all.add(Arrays.asList(
                        records.line(),
                        record == null ? records.fault() : new LinkedHashMap<>(record),
                        record != null && records.hasWideFloats(),
                        JsonBuffer.text(records.whole())));
            }
            all.add(records.lines());
        } catch (BadInputException e) {
            all.add(e.line() + ": " + e.getMessage());
        }
        return all;
    }

    private static String object(Random random, int depth, int spaces) {
        Supplier<String> space = () -> pick(random, SPACES.subList(0, spaces));
        return IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> space.get() + '"' + pick(random, NAMES) + '"' + space.get() + ":" + space.get()
                        + value(random, depth, spaces))
                .collect(Collectors.joining(",", "{", space.get() + "}"));
    }

    private static String value(Random random, int depth, int spaces) {
        return switch (depth < 2 ? random.nextInt(8) : 2) {
            case 0 -> object(random, depth + 1, spaces);
            case 1 ->
                IntStream.range(0, random.nextInt(3))
                        .mapToObj(i -> value(random, depth + 1, spaces))
                        .collect(Collectors.joining(", ", "[", "]"));
            case 2, 3 -> pick(random, SCALARS);
            case 4 ->
                BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(12))
                        .toPlainString();
            default -> "\"v" + random.nextInt(1000) + "\"";
        };
    }

    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length());
        return switch (random.nextInt(6)) {
            case 0 -> text.substring(0, at) + text.substring(at + 1);
            case 1 -> text.substring(0, at) + DAMAGE.charAt(random.nextInt(DAMAGE.length())) + text.substring(at);
            case 2 -> text.substring(0, at + 1);
            default -> text;
        };
    }

    private static InputBlock block(String text) {
        byte[] bytes = (" " + text).getBytes(StandardCharsets.UTF_8);
        return new InputBlock(Arrays.copyOf(bytes, bytes.length + ByteWords.PADDING), bytes.length, true);
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
