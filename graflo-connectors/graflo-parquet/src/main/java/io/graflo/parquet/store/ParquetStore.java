package io.graflo.parquet.store;

import io.graflo.directory.DirectoryLock;
import io.graflo.parquet.write.Drafts;
import io.graflo.parquet.write.ParquetWriter;
import io.graflo.run.Workers;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.Folders;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The datasets in one directory. All files of a table have the same columns, so a plain read of its folder is right. */
public final class ParquetStore implements TableStore {
    private static final String LEDGER = "id-";

    private final Path root;
    private final Path hidden;
    private final Disk disk;
    private final Drafts drafts;
    private @Nullable DirectoryLock lock;

    private ParquetStore(Path root, Disk disk) {
        this.root = root;
        this.disk = disk;
        hidden = root.resolve(".graflo");
        drafts = new Drafts(scratch());
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    static ParquetStore open(Path root, boolean writing, Consumer<Path> beforeChange) {
        ParquetStore store = new ParquetStore(root, new Disk(beforeChange));
        try {
            if (writing) {
                store.guard(store::take);
            } else if (store.guard(store::ledgers).stream().anyMatch(Ledger::isOpen)) {
                store.guard(store::take).close();
            }
            return store;
        } catch (RuntimeException e) {
            store.close();
            throw e;
        }
    }

    /** Locks the directory, and settles what a killed run left. */
    private ParquetStore take() throws IOException {
        Files.createDirectories(hidden);
        lock = DirectoryLock.acquire(root);
        for (Ledger ledger : ledgers()) {
            ledger.settle();
        }
        Folders.remove(scratch());
        Files.createDirectory(scratch());
        return this;
    }

    private <T> T guard(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot use " + root, e);
        }
    }

    private List<Ledger> ledgers() throws IOException {
        return Folders.list(hidden).stream()
                .filter(folder -> String.valueOf(folder.getFileName()).startsWith(LEDGER))
                .map(folder -> new Ledger(root, folder, disk))
                .toList();
    }

    private Ledger ledger(TableState table) {
        return new Ledger(
                root, hidden.resolve(LEDGER + URLEncoder.encode(table.label().id(), StandardCharsets.UTF_8)), disk);
    }

    @Override
    public List<TableState> tables() {
        List<TableState> tables = new ArrayList<>();
        for (Ledger ledger : guard(this::ledgers)) {
            TableState table = guard(() -> Optional.ofNullable(ledger.read())).orElse(null);
            // Whoever removes a table's files wants it built anew, not continued from its cursor.
            if (table != null && (table.columns().isEmpty() || !files(table).isEmpty())) {
                tables.add(table);
            }
        }
        return tables;
    }

    /** The files of a table, in the order of their rows. */
    public List<Path> files(TableState table) {
        return guard(() -> Ledger.parts(root.resolve(table.name())));
    }

    @Override
    public TableState claim(TableState.Label label) {
        checkFree(label.name());
        return TableState.unbuilt(label, List.of(), 0);
    }

    private void checkFree(String name) {
        if (name.startsWith(".") || name.endsWith(".quarantine") || name.contains("/") || name.contains("\\")) {
            throw new RunStoppedException("'" + name + "' cannot be the name of a folder in " + root);
        }
        Path folder = root.resolve(name);
        if (Files.isRegularFile(folder) || !guard(() -> Folders.list(folder)).isEmpty()) {
            throw new RunStoppedException(
                    folder + " is there already, and is not this dataset's; move it, or choose another name or target");
        }
    }

    @Override
    public Rows read(TableState table) {
        return new PartRows(Column.names(table.columns()), files(table));
    }

    @Override
    public void rename(TableState table, String name) {
        if (!name.equalsIgnoreCase(table.name())) {
            checkFree(name);
        }
        guard(() -> {
            if (!name.equalsIgnoreCase(table.name())) {
                Files.deleteIfExists(root.resolve(name));
            }
            ledger(table).rename(table.named(name));
            return name;
        });
    }

    @Override
    public boolean merges() {
        return false;
    }

    @Override
    public boolean holdsNul() {
        return true;
    }

    @Override
    public Path scratch() {
        return hidden.resolve("scratch");
    }

    @Override
    public String quarantineOf(String name) {
        return Ledger.quarantine(root, name).toString();
    }

    @Override
    public void anticipate(TableData.Group group, List<Column> columns, Workers workers) {
        if (lock != null) {
            drafts.start(group, columns, workers);
        }
    }

    @Override
    public TableState commit(Commit commit, Workers workers) {
        Path file = scratch().resolve("rows");
        boolean written;
        try (drafts) {
            written = guard(() -> write(commit, file, drafts, workers));
        }
        return commit(commit, written ? List.of(file) : List.of(), commit.rows().size());
    }

    /** Writes the commit's rows to that file if it needs one, and says whether it does. */
    public static boolean write(Commit commit, Path file, Workers workers) throws IOException {
        return write(commit, file, new Drafts(file), workers);
    }

    private static boolean write(Commit commit, Path file, Drafts drafts, Workers workers) throws IOException {
        TableData rows = commit.rows();
        // An empty table has a file too, so that readers find its columns.
        boolean writes = !rows.columns().isEmpty() && (commit.replaces() || rows.size() > 0);
        if (writes) {
            Files.deleteIfExists(file);
            ParquetWriter.write(file, rows, drafts, workers);
        }
        return writes;
    }

    /**
     * Commits files that were written elsewhere, in the place of the commit's rows.
     *
     * @param files under {@link #scratch}, in order, all with the columns of the commit's state; they are moved
     * @param rows how many they hold
     */
    public TableState commit(Commit commit, List<Path> files, long rows) {
        TableState state = commit.state();
        TableState after =
                state.holding(state.columns(), rows + (commit.replaces() ? 0 : state.rows()), state.quarantined());
        return guard(() -> {
            ledger(after).commit(after, commit, files);
            return after;
        });
    }

    @Override
    public void close() {
        try (DirectoryLock held = lock) {
            drafts.close();
            lock = null;
            if (held != null) {
                Folders.remove(scratch());
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot use " + root, e);
        }
    }
}
