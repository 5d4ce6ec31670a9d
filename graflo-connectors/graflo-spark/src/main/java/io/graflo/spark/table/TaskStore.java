package io.graflo.spark.table;

import io.graflo.run.RunOptions;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.binding.Connector;
import io.graflo.spi.Rows;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A build's store as a task has it: with temporary files on the task's own machine, and opened only to be read. */
final class TaskStore implements TableStore {
    /** Where the store is, and what most tasks need to know of it. */
    record Address(String target, boolean merges, boolean holdsNul) implements Serializable {
        /** Leaves out the target, which may hold a password. */
        @Override
        public String toString() {
            return "the target";
        }
    }

    private final Address address;
    private final RunOptions options;
    private @Nullable TableStore opened;

    TaskStore(Address address, RunOptions options) {
        this.address = address;
        this.options = options;
    }

    private TableStore store() {
        if (opened == null) {
            opened = TableStoreProvider.of(address.target()).open(address.target(), options, false);
        }
        return opened;
    }

    @Override
    public boolean merges() {
        return address.merges();
    }

    @Override
    public boolean holdsNul() {
        return address.holdsNul();
    }

    @Override
    public Path scratch() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    @Override
    public List<TableState> tables() {
        return store().tables();
    }

    @Override
    public TableState claim(TableState.Label label) {
        return store().claim(label);
    }

    @Override
    public boolean isReadBy(TableState table, Connector connector) {
        return store().isReadBy(table, connector);
    }

    @Override
    public long count(TableState table) {
        return store().count(table);
    }

    @Override
    public Rows read(TableState table) {
        return store().read(table);
    }

    @Override
    public void readQuarantine(TableState table, Consumer<String> lines) {
        store().readQuarantine(table, lines);
    }

    @Override
    public String quarantineOf(TableState table) {
        return store().quarantineOf(table);
    }

    @Override
    public TableState rename(TableState table, String name) {
        throw new IllegalStateException("only the driver changes a store");
    }

    @Override
    public List<TableState> commit(List<TableCommit> commits, WorkerPool workers) {
        throw new IllegalStateException("only the driver changes a store");
    }

    @Override
    public void close() {
        if (opened != null) {
            opened.close();
        }
    }
}
