package io.graflo.spark.table;

import io.graflo.run.RunOptions;
import io.graflo.run.Workers;
import io.graflo.spi.Rows;
import io.graflo.table.Commit;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import io.graflo.table.TableStoreProvider;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A build's store as a task has it: with temporary files on the task's own machine, and opened only if it must be. */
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
    private final boolean commits;
    private @Nullable TableStore opened;

    TaskStore(Address address, RunOptions options, boolean commits) {
        this.address = address;
        this.options = options;
        this.commits = commits;
    }

    private TableStore store() {
        if (opened == null) {
            TableStoreProvider provider = TableStoreProvider.of(address.target());
            opened = commits
                    ? provider.join(address.target(), options)
                    : provider.open(address.target(), options, false);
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
    public Rows read(TableState table) {
        return store().read(table);
    }

    @Override
    public void rename(TableState table, String name) {
        store().rename(table, name);
    }

    @Override
    public String quarantineOf(String name) {
        return store().quarantineOf(name);
    }

    @Override
    public TableState commit(Commit commit, Workers workers) {
        return store().commit(commit, workers);
    }

    @Override
    public void close() {
        if (opened != null) {
            opened.close();
        }
    }
}
