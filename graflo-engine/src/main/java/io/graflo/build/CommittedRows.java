package io.graflo.build;

import io.graflo.build.write.StoredRows;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Layout;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows that a table would have after a commit. The keys of those that would go are held in memory. */
final class CommittedRows implements Rows {
    private final @Nullable Rows stored;
    private final List<Column> columns;
    private final Map<List<Column>, Set<List<@Nullable Object>>> removed = new LinkedHashMap<>();
    private final Iterator<Map<String, ?>> rows;

    /** The stored rows are null if none stays. */
    CommittedRows(@Nullable Rows stored, TableCommit commit) {
        this.stored = stored;
        columns = commit.state().columns();
        List<TableData> matches = new ArrayList<>(commit.removal().matches());
        if (!commit.removal().key().isEmpty()) {
            matches.add(new TableData(
                    columns.stream()
                            .filter(column -> commit.removal().key().contains(column.name()))
                            .toList(),
                    commit.rows().groups()));
        }
        for (TableData match : matches) {
            Set<List<@Nullable Object>> keys = removed.computeIfAbsent(match.columns(), unused -> new HashSet<>());
            match.rows().forEachRemaining(row -> keys.add(Arrays.asList(row)));
        }
        List<String> written = Column.names(commit.rows().columns());
        Layout layout = new Input(Slots.of(List.of()), Projection.WHOLE, List.of()).bind(written);
        Iterator<@Nullable Object[]> added = commit.rows().rows();
        Iterator<Map<String, ?>> kept = stored == null
                ? Collections.emptyIterator()
                : StoredRows.maps(stored).filter(this::stays).iterator();
        rows = new Iterator<>() {
            @Override
            public boolean hasNext() {
                return kept.hasNext() || added.hasNext();
            }

            @Override
            public Map<String, ?> next() {
                return kept.hasNext() ? kept.next() : layout.row(added.next());
            }
        };
    }

    private boolean stays(Map<String, ?> row) {
        return removed.entrySet().stream()
                .noneMatch(match -> match.getValue()
                        .contains(match.getKey().stream()
                                .map(column -> column.type().convert(row.get(column.name())))
                                .toList()));
    }

    @Override
    public List<String> columns() {
        return Column.names(columns);
    }

    @Override
    public @Nullable Object @Nullable [] next() {
        if (!rows.hasNext()) {
            return null;
        }
        Map<String, ?> row = rows.next();
        return columns.stream().map(column -> row.get(column.name())).toArray();
    }

    @Override
    public void close() {
        if (stored != null) {
            stored.close();
        }
    }
}
