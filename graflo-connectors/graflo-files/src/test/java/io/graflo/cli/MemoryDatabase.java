package io.graflo.cli;

import io.graflo.runtime.binding.Table;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.Rows;
import io.graflo.spi.TableReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What a module for a database adds, at the addresses {@code memory://}. It notes its calls in the file that follows. */
public final class MemoryDatabase implements GraphStoreProvider, TableReader {
    static final String SCHEME = "memory://";

    @Override
    public boolean accepts(String url) {
        return url.startsWith(SCHEME);
    }

    @Override
    public GraphStore open(Address address, Schema schema) {
        logIn(address);
        return new Store(Path.of(address.url().substring(SCHEME.length())));
    }

    @Override
    public Rows open(Table table, Address address) {
        logIn(address);
        Iterator<Object[]> rows = List.of(
                        new Object[] {new BigDecimal("1.50"), LocalDate.of(2031, 5, 1), "first"},
                        new Object[] {List.of(), null, "bad"},
                        new Object[] {new BigDecimal("1.5"), LocalDate.of(2031, 5, 1), "second"})
                .iterator();
        return new Rows() {
            @Override
            public List<String> columns() {
                return List.of("A", "B", "EXTRA");
            }

            @Override
            public Object[] next() {
                return rows.hasNext() ? rows.next() : null;
            }

            @Override
            public void close() {}
        };
    }

    private static void logIn(Address address) {
        if (!"ann".equals(address.user())) {
            throw new IllegalStateException("refused " + address.user() + " with " + address.password());
        }
    }

    private static final class Store implements GraphStore {
        private final Path log;
        private final List<String> calls = new ArrayList<>();
        private final Map<String, List<Map<String, Object>>> stored = new HashMap<>();

        Store(Path log) {
            this.log = log;
        }

        @Override
        public void write(Batch batch) {
            calls.add("batch");
            for (Batch.Vertices vertices : batch.vertices()) {
                vertices.rows().forEach(row -> add(vertices.type().name(), row.key(), row.properties()));
            }
            for (Batch.Edges edges : batch.edges()) {
                edges.rows()
                        .forEach(row -> add(
                                edges.name().toString(),
                                row.source().key() + row.target().key() + row.key(),
                                row.properties()));
            }
        }

        private void add(String type, String key, Map<String, Object> properties) {
            calls.add(type + " " + key + " "
                    + properties.values().stream()
                            .map(value -> value.getClass().getSimpleName() + ":" + value)
                            .toList());
            stored.computeIfAbsent(type, unused -> new ArrayList<>()).add(properties);
        }

        @Override
        public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
            stored.get(type.name()).forEach(each);
        }

        @Override
        public long count(VertexType type) {
            return stored.get(type.name()).size();
        }

        @Override
        public long count(EdgeName type) {
            return stored.get(type.toString()).size();
        }

        @Override
        public void close() {
            try {
                Files.write(log, calls);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
