package io.graflo.preview;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first records of a resource or a dataset, with what each gave.
 *
 * @param kind {@code resource} or {@code dataset}
 * @param stop why no more could be read, or null
 */
public record Sample(
        String kind,
        String name,
        List<SampledRecord> records,
        List<String> notes,
        @Nullable String stop) {
    /** The sample for a terminal. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(kind + " " + name));
        for (SampledRecord record : records) {
            lines.add("  " + record.place + "  " + record.text);
            record.results()
                    .forEach(result -> lines.add("    " + result.kind()
                            + " ".repeat(8 - result.kind().length()) + result.text()));
        }
        notes.forEach(note -> lines.add("  Note: " + note));
        return lines;
    }
}
