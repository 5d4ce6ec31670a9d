package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class JsonBoundariesTest {
    private static final String SIGNS = "\"\\\\{}[],|x ";

    @Property(tries = 1_000, seed = "1")
    void cutsBeforeTheLastItemThatStartsInTheRange(@ForAll Random random) {
        StringBuilder text = new StringBuilder("[");
        List<Integer> starts = new ArrayList<>();
        for (int item = 0; item < 12; item++) {
            text.append(item == 0 ? "" : ",").append(" ".repeat(random.nextInt(9)));
            starts.add(item == 0 ? 0 : text.length());
            text.append(JsonBuffer.text(
                    Map.of(text(random), List.of(text(random), Map.of(), Map.of("a", text(random))))));
        }
        byte[] bytes =
                Arrays.copyOf(text.toString().getBytes(StandardCharsets.UTF_8), text.length() + ByteWords.PADDING);
        int to = 1 + random.nextInt(text.length());
        starts.removeIf(start -> start >= to);
        JsonBoundaries boundaries = new JsonBoundaries();

        assertThat(boundaries.lastEnd(bytes, 0, to)).as("%s to %d", text, to).isEqualTo(starts.get(starts.size() - 1));
        assertThat(boundaries.inArray()).isEqualTo(starts.size() > 1);
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(20), 0, SIGNS.length()).forEach(i -> text.append(SIGNS.charAt(i)));
        return text.toString();
    }
}
