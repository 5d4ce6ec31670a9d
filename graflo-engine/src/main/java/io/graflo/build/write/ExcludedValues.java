package io.graflo.build.write;

import io.graflo.runtime.input.Views;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds and removes, in rows that are stored already, what a new {@code exclude} would have kept out of them. */
public final class ExcludedValues {
    private final List<List<Pattern>> paths;

    /** The paths are those of {@link io.graflo.runtime.dataset.Pipeline#excludedColumns}. */
    public ExcludedValues(List<List<String>> paths) {
        this.paths = paths.stream()
                .map(path -> IntStream.range(0, path.size())
                        // A column has the case of a file's header, which an exclude need not have.
                        .mapToObj(i -> Pattern.compile((i == 0 ? "(?siu)" : "(?s)") + path.get(i)))
                        .toList())
                .toList();
    }

    /** Whether the whole column is excluded. */
    boolean covers(String column) {
        return paths.stream()
                .anyMatch(
                        path -> path.size() == 1 && path.get(0).matcher(column).matches());
    }

    /**
     * The stored columns that hold an excluded value.
     *
     * @param kept the columns that rows still arrive with, so that something else than an excluded field fills them
     */
    Set<String> find(TableStore store, TableState table, Set<String> kept) {
        Set<String> found = new LinkedHashSet<>();
        List<String> suspects = Column.names(table.columns()).stream()
                .filter(name -> paths.stream()
                        .anyMatch(path -> path.get(0).matcher(name).matches()))
                .toList();
        if (!suspects.isEmpty()) {
            try (Rows rows = new StoredRows(store, table)) {
                StoredRows.maps(rows)
                        .takeWhile(row -> found.size() < suspects.size())
                        .forEach(row -> {
                            Map<String, ?> clean = remove(row, kept);
                            suspects.stream()
                                    .filter(name -> !Objects.equals(row.get(name), clean.get(name)))
                                    .forEach(found::add);
                        });
            }
        }
        return found;
    }

    /** The row without what is excluded, but with those columns. */
    public Map<String, ?> remove(Map<String, ?> row, Set<String> kept) {
        Map<String, @Nullable Object> clean = new LinkedHashMap<>();
        Views.forEach(row, (name, value) -> {
            if (kept.contains(name) || !covers(name)) {
                clean.put(name, without(value, below(paths, name)));
            }
        });
        return clean;
    }

    /** What is left of the paths that go on below that name. */
    private static List<List<Pattern>> below(List<List<Pattern>> paths, String name) {
        return paths.stream()
                .filter(path -> path.size() > 1 && path.get(0).matcher(name).matches())
                .map(path -> path.subList(1, path.size()))
                .toList();
    }

    private static @Nullable Object without(@Nullable Object value, List<List<Pattern>> paths) {
        if (paths.isEmpty()) {
            return value;
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> kept = new LinkedHashMap<>();
            map.forEach((name, member) -> {
                if (!endsAt(paths, String.valueOf(name))) {
                    kept.put(name, without(member, below(paths, String.valueOf(name))));
                }
            });
            return kept;
        } else if (value instanceof List<?> items) {
            return endsAt(paths, "")
                    ? List.of()
                    : items.stream()
                            .map(item -> without(item, below(paths, "")))
                            .toList();
        }
        return value;
    }

    private static boolean endsAt(List<List<Pattern>> paths, String name) {
        return paths.stream()
                .anyMatch(path -> path.size() == 1 && path.get(0).matcher(name).matches());
    }
}
