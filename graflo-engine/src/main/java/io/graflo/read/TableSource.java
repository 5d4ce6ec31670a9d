package io.graflo.read;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TableReader;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads table connectors through a {@link TableReader}. No message of that reader shows the password. */
final class TableSource implements Source {
    private final boolean whole;

    /** @param whole whether it is for tables without a cursor, which have no checkpoint */
    TableSource(boolean whole) {
        this.whole = whole;
    }

    /** Another query can have rows below the checkpoint of this one. */
    @Override
    public String streamOf(Connector connector) {
        Table table = (Table) connector.origin();
        Table query = new Table(
                table.database(),
                table.schema(),
                table.name(),
                table.alias(),
                table.joins(),
                table.select(),
                table.filters());
        return whole
                ? Source.super.streamOf(connector)
                : table.name() + " " + table.cursor() + " "
                        + StoredValues.sha256(connector.proxy() + " " + query).substring(0, 16);
    }

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Table;
    }

    @Override
    public boolean isDistributable() {
        return whole;
    }

    @Override
    public SourceStream open(StreamRequest request) {
        Table table = (Table) request.connector().origin();
        TableReader reader = ServiceLoader.load(TableReader.class)
                .findFirst()
                .orElseThrow(
                        () -> RunStoppedException.missingModule("reading table " + table.name(), table.artifact()));
        Address address =
                Address.ofProxy(request.connector().proxy(), request.context().environment());
        Function<Table, GuardedRows> query =
                read -> new GuardedRows(address.guard(() -> reader.open(read, address)), address, row -> true);
        if (!whole) {
            TableCursor cursor = new TableCursor(table, request.checkpoint());
            return SourceStream.of(new TableSplit(table, query, cursor), cursor::checkpoint);
        }
        StreamRequest.CursorFloor floor = request.floor();
        TableSplit split = new TableSplit(floor == null ? table : NewerRows.of(table, floor, query), query, null);
        return () -> List.of(split);
    }

    private record TableSplit(
            Table table,
            Function<Table, GuardedRows> query,
            @Nullable TableCursor cursor) implements SourceSplit {
        @Override
        public String name() {
            return table.schema() == null ? table.name() : table.schema() + "." + table.name();
        }

        @Override
        public boolean isChangeLog() {
            return cursor != null;
        }

        @Override
        public SplitReader open(Input input, Format format) {
            if (cursor == null) {
                return SourceResolver.bind(query.apply(table), input);
            }
            GuardedRows rows = cursor.newRows(query);
            return SourceResolver.bind(rows, input, cursor.indexIn(rows));
        }
    }

    /** Those of a reader's rows that are kept. */
    record GuardedRows(Rows rows, Address address, Predicate<@Nullable Object[]> kept) implements Rows {
        @Override
        public List<String> columns() {
            return address.guard(rows::columns);
        }

        @Override
        public @Nullable Object @Nullable [] next() {
            try {
                @Nullable Object[] row = rows.next();
                while (row != null && !kept.test(row)) {
                    row = rows.next();
                }
                return row;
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
