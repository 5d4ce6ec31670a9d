package io.graflo.build;

import io.graflo.build.write.StoredRows;
import io.graflo.runtime.binding.Connector;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A store that only seems to change. It reads a table as the commits that it was given would have left it. */
final class DryRunStore implements TableStore {
    private final TableStore real;
    private final Map<String, TableState> stored;
    private final Map<String, TableCommit> commits = new HashMap<>();

    DryRunStore(TableStore real) {
        this.real = real;
        stored = ManifestDatasets.byId(real.tables());
    }

    /** The table as the real store has it, perhaps under an earlier name. */
    private TableState real(TableState table) {
        return stored.getOrDefault(table.label().id(), table);
    }

    /** Whether the real store has the table in another way. */
    boolean differs(TableState table) {
        return commits.containsKey(table.label().id()) || !real(table).name().equals(table.name());
    }

    @Override
    public List<TableState> tables() {
        return List.copyOf(stored.values());
    }

    @Override
    public TableState claim(TableState.Label label) {
        TableState table = real.claim(label);
        stored.put(label.id(), table);
        return table;
    }

    @Override
    public boolean isReadBy(TableState table, Connector connector) {
        return real.isReadBy(real(table), connector);
    }

    @Override
    public long count(TableState table) {
        return real.count(real(table));
    }

    @Override
    public Rows read(TableState table) {
        TableCommit commit = commits.get(table.label().id());
        if (commit == null) {
            return real.read(real(table));
        }
        Stream<Map<String, ?>> kept = Stream.empty();
        if (!commit.removal().all() && !real(table).columns().isEmpty()) {
            List<Segment> segments = new ArrayList<>(real.segments(real(table), List.of()));
            segments.removeAll(commit.removal().segments());
            kept = segments.stream()
                    .flatMap(segment -> {
                        Rows rows = new StoredRows(real(table), segment.read());
                        return StoredRows.maps(rows).onClose(rows::close);
                    })
                    .filter(stays(commit));
        }
        List<String> names = Column.names(commit.state().columns());
        return Rows.of(
                names,
                Stream.concat(kept, commit.rows().maps())
                        .map(row -> names.stream().map(row::get).toArray()));
    }

    /** Tells the stored rows that the commit leaves. The keys of those that go are held in memory. */
    private static Predicate<Map<String, ?>> stays(TableCommit commit) {
        List<TableData> matches = new ArrayList<>(commit.removal().matches());
        List<String> key = commit.removal().key();
        if (!key.isEmpty()) {
            List<Column> columns = commit.state().columns().stream()
                    .filter(column -> key.contains(column.name()))
                    .toList();
            matches.add(new TableData(columns, commit.rows().groups()));
        }
        Predicate<Map<String, ?>> stays = row -> true;
        for (TableData match : matches) {
            Set<List<@Nullable Object>> removed = new HashSet<>();
            match.rows().forEachRemaining(row -> removed.add(Arrays.asList(row)));
            stays = stays.and(row -> !removed.contains(match.columns().stream()
                    .map(column -> column.type().convert(row.get(column.name())))
                    .toList()));
        }
        return stays;
    }

    @Override
    public List<Segment> segments(TableState table, List<TableData> matches) {
        return real.segments(real(table), matches);
    }

    @Override
    public Rows readHighest(TableState table, Column column) {
        return real.readHighest(real(table), column);
    }

    @Override
    public void readQuarantine(TableState table, Consumer<String> lines) {
        real.readQuarantine(real(table), lines);
    }

    @Override
    public TableState rename(TableState table, String name) {
        return table.named(name);
    }

    @Override
    public boolean merges() {
        return real.merges();
    }

    @Override
    public boolean holdsNul() {
        return real.holdsNul();
    }

    @Override
    public String quarantineOf(TableState table) {
        return real.quarantineOf(table);
    }

    @Override
    public List<TableState> commit(List<TableCommit> more) {
        real.rehearse(more);
        more.forEach(commit -> commits.put(commit.state().label().id(), commit));
        return more.stream().map(TableCommit::state).toList();
    }

    @Override
    public void close() {
        real.close();
    }
}
