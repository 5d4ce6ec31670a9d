package io.graflo.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The table stores at {@code memory://NAME}, which last as long as the JVM. One whose name starts with {@code merging}
 * changes rows in place, as a database does.
 */
public final class MemoryTables implements TableStoreProvider {
    /** The tables of each target, by id. */
    static final Map<String, Map<String, Table>> TARGETS = new ConcurrentHashMap<>();

    private static final Set<String> LOCKED = ConcurrentHashMap.newKeySet();

    record Table(String state, List<Map<String, @Nullable Object>> rows, List<String> quarantine) {}

    @Override
    public boolean accepts(String target) {
        return target.startsWith("memory://");
    }

    @Override
    public TableStore open(String target, Path directory, Map<String, String> environment, boolean writing) {
        if (writing && !LOCKED.add(target)) {
            throw new RunStoppedException("another run is writing to " + target);
        }
        return new Store(target, TARGETS.computeIfAbsent(target, unused -> new ConcurrentHashMap<>()), writing);
    }

    private record Store(String target, Map<String, Table> byId, boolean writing) implements TableStore {
        private Table of(TableState table) {
            return byId.getOrDefault(table.label().id(), new Table("", List.of(), List.of()));
        }

        @Override
        public List<TableState> tables() {
            return byId.values().stream()
                    .map(table -> StateFormat.read(table.state(), target))
                    .toList();
        }

        @Override
        public long count(TableState table) {
            return of(table).rows().size();
        }

        @Override
        public Rows read(TableState table) {
            List<String> names = Column.names(table.columns());
            return Rows.of(
                    names,
                    of(table).rows().stream()
                            .map(row -> names.stream().map(row::get).toArray()));
        }

        @Override
        public void readQuarantine(TableState table, Consumer<String> lines) {
            of(table).quarantine().forEach(lines);
        }

        @Override
        public String quarantineOf(TableState table) {
            return target + "/" + table.name();
        }

        @Override
        public boolean merges() {
            return target.startsWith("memory://merging");
        }

        @Override
        public TableState rename(TableState table, String name) {
            return commit(List.of(TableCommit.ofState(table.named(name), TableCommit.Quarantine.UNCHANGED)))
                    .get(0);
        }

        @Override
        public List<TableState> commit(List<TableCommit> commits) {
            byId.putAll(commits.stream()
                    .collect(Collectors.toMap(commit -> commit.state().label().id(), this::after)));
            return commits.stream().map(TableCommit::state).toList();
        }

        private Table after(TableCommit commit) {
            Table before = of(commit.state());
            List<Map<String, @Nullable Object>> rows = new ArrayList<>();
            for (Map<String, @Nullable Object> row :
                    commit.removal().all() ? List.<Map<String, @Nullable Object>>of() : before.rows()) {
                Map<String, @Nullable Object> widened = new HashMap<>();
                commit.state()
                        .columns()
                        .forEach(column ->
                                widened.put(column.name(), column.type().convert(row.get(column.name()))));
                rows.add(widened);
            }
            List<Map<String, @Nullable Object>> added = commit.rows().maps().toList();
            remove(rows, commit.removal().key(), added);
            commit.removal()
                    .matches()
                    .forEach(match -> remove(
                            rows, Column.names(match.columns()), match.maps().toList()));
            rows.addAll(added);
            List<String> lines = new ArrayList<>(commit.quarantine().cleared() ? List.of() : before.quarantine());
            commit.quarantine().lines().rows().forEachRemaining(line -> lines.add(String.valueOf(line[0])));
            return new Table(StateFormat.write(commit.state()), rows, lines);
        }

        private void remove(
                List<Map<String, @Nullable Object>> rows, List<String> key, List<Map<String, @Nullable Object>> like) {
            if (!key.isEmpty()) {
                assertThat(merges())
                        .as("only a store that merges is asked to remove single rows")
                        .isTrue();
                Function<Map<String, @Nullable Object>, List<?>> keyOf =
                        row -> key.stream().map(row::get).toList();
                Set<List<?>> keys = like.stream().map(keyOf).collect(Collectors.toSet());
                rows.removeIf(row -> keys.contains(keyOf.apply(row)));
            }
        }

        @Override
        public void close() {
            if (writing) {
                LOCKED.remove(target);
            }
        }
    }
}
