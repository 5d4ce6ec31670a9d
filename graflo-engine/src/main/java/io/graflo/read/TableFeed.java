package io.graflo.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TableReader;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A table connector. No message of its reader shows the password. */
final class TableFeed implements SourceSplit {
    private final Table table;
    private final TableReader reader;
    private final Address address;

    TableFeed(Table table, @Nullable String proxy, Map<String, String> environment) {
        this.table = table;
        reader = ServiceLoader.load(TableReader.class)
                .findFirst()
                .orElseThrow(() -> RunStoppedException.missingModule("reading table " + table.name(), "graflo-jdbc"));
        address = Address.ofProxy(proxy, environment);
    }

    @Override
    public String name() {
        return table.schema() == null ? table.name() : table.schema() + "." + table.name();
    }

    @Override
    public SplitReader open(Input input, Format format) {
        Rows rows = address.guard(() -> reader.open(table, address));
        return SourceResolver.bind(name(), new Guarded(rows, address), input);
    }

    private record Guarded(Rows rows, Address address) implements Rows {
        @Override
        public List<String> columns() {
            return address.guard(rows::columns);
        }

        @Override
        public @Nullable Object @Nullable [] next() {
            try {
                return rows.next();
            } catch (RuntimeException e) {
                throw address.stop(e);
            }
        }

        @Override
        public List<Column> describe() {
            return address.guard(rows::describe);
        }

        @Override
        public long size() {
            return rows.size();
        }

        @Override
        public void close() {
            address.run(rows::close);
        }
    }
}
