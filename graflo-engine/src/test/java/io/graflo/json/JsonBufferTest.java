package io.graflo.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The quick way to write an object gives the bytes of the general one, which the parser reads back. */
class JsonBufferTest {
    private static final List<String> PIECES =
            List.of("a", "name", "0", " ", "\"", "\\", "\n", "\u0001", "\u007f", "é", "Ł", "😀", "\ud83d");
    private static final List<Object> OTHERS =
            List.of(true, -0.0, Double.NaN, Long.MIN_VALUE, Long.MAX_VALUE, List.of(1L, "x"), Map.of("k", 0.5));

    @Property(tries = 3_000, seed = "1")
    void membersAreWrittenAsAMapOfThemIs(@ForAll Random random) {
        int count = random.nextInt(5);
        int marked = random.nextInt(count + 1);
        boolean nulls = random.nextBoolean();
        MemberName[] names = new MemberName[count];
        Object[] values = new Object[count];
        Map<String, Object> all = new LinkedHashMap<>();
        Map<String, Object> first = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            String name = text(random, 8).replaceAll("\\p{Cs}", "") + i;
            names[i] = new MemberName(name);
            values[i] = value(random);
            if (values[i] != null || nulls) {
                all.put(name, values[i]);
                (i < marked ? first : all).put(name, values[i]);
            }
        }
        JsonBuffer out = new JsonBuffer();
        // What is there already decides when the buffer must grow.
        int before = random.nextInt(257);
        out.raw(new byte[before], 0, before);

        int mark = out.members(names, values, count, marked, nulls);
        out.raw('}');

        assertThat(out.toString().substring(before)).isEqualTo(JsonBuffer.text(all));
        assertThat(new String(out.bytes(), before, mark - before, StandardCharsets.UTF_8) + "}")
                .isEqualTo(JsonBuffer.text(first));
        assertThat(JsonValues.parse(out.bytes(), before, out.length(), WideFloats.ROUNDED))
                .isEqualTo(all);
    }

    private static Object value(Random random) {
        return switch (random.nextInt(7)) {
            case 0 -> null;
            case 1 -> random.nextLong() >> random.nextInt(Long.SIZE);
            case 2 -> (long) Math.pow(10, random.nextInt(19)) - random.nextInt(2);
            case 3 -> Double.longBitsToDouble(random.nextLong());
            case 4 -> OTHERS.get(random.nextInt(OTHERS.size()));
            default -> text(random, 60);
        };
    }

    private static String text(Random random, int pieces) {
        int kinds = 1 + random.nextInt(PIECES.size());
        return IntStream.range(0, random.nextInt(pieces))
                .mapToObj(i -> PIECES.get(random.nextInt(kinds)))
                .collect(Collectors.joining());
    }
}
