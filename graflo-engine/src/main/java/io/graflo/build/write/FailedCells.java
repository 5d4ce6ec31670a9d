package io.graflo.build.write;

import io.graflo.spi.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The columns that failed in the latest version of each key of one partition. Only those may be mended by a replay: a null
 * that a later version has stored looks the same in the table. {@link Tombstones} only ever adds rows, so a key's notes are
 * numbered, and the highest holds.
 */
final class FailedCells {
    private static final Note NONE = new Note(0, Set.of());

    private final Map<Long, Note> latest = new HashMap<>();

    /** The columns are given by their digests. */
    private record Note(long number, Set<String> columns) {
        static Note parse(String text) {
            List<String> words = List.of(text.split(" ", -1));
            return new Note(Long.parseLong(words.get(0)), Set.copyOf(words.subList(1, words.size())));
        }

        String text() {
            return String.join(
                    " ",
                    Stream.concat(Stream.of(Long.toString(number)), columns.stream())
                            .toList());
        }
    }

    /** Takes the stored notes, by the digest of their key. */
    FailedCells(Map<Long, List<String>> notes) {
        notes.forEach((key, texts) -> texts.forEach(text ->
                latest.merge(key, Note.parse(text), (one, other) -> one.number() > other.number() ? one : other)));
    }

    private static String digest(Column column) {
        return Long.toHexString(Fingerprints.of(column.name().toLowerCase(Locale.ROOT)));
    }

    /** Whether any column did. */
    boolean hasAny(RowEntry row) {
        return !latest.getOrDefault(row.identity().high(), NONE).columns().isEmpty();
    }

    /** Whether that column failed in the stored version of the row. */
    boolean has(RowEntry row, Column column) {
        return latest.getOrDefault(row.identity().high(), NONE).columns().contains(digest(column));
    }

    /** The notes to add once those rows are stored, which have cells for those columns. */
    Map<Long, List<String>> after(RowIndex.Partition rows, List<Column> loose) {
        List<String> digests = loose.stream().map(FailedCells::digest).toList();
        Map<Long, Set<String>> failed = new HashMap<>();
        rows.forEach(row -> {
            long key = row.identity().high();
            if (latest.containsKey(key)) {
                failed.putIfAbsent(key, new TreeSet<>());
            }
            for (int i = 0; i < digests.size(); i++) {
                if (row.loose().get(i).failed()) {
                    failed.computeIfAbsent(key, unused -> new TreeSet<>()).add(digests.get(i));
                }
            }
        });
        Map<Long, List<String>> added = new TreeMap<>();
        failed.forEach((key, columns) -> {
            Note before = latest.getOrDefault(key, NONE);
            if (!before.columns().equals(columns)) {
                added.put(key, List.of(new Note(before.number() + 1, columns).text()));
            }
        });
        return added;
    }
}
