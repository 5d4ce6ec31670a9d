package io.graflo.parquet.store;

import io.graflo.parquet.read.ParquetFormat;
import io.graflo.parquet.write.DraftRowGroups;
import io.graflo.parquet.write.ParquetWriter;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.DirectoryLock;
import io.graflo.spi.file.Folders;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The datasets in one directory. All files of a table have the same columns, so a plain read of its folder is right. */
public final class ParquetStore implements TableStore {
    private static final String LEDGER = "id-";

    private final Path directory;
    private final Path root;
    private final Path hidden;

    /** Is there from when all tables of a commit are prepared until all are published. */
    private final Path committing;

    private final DurableFiles disk;
    private final DraftRowGroups drafts;
    private @Nullable DirectoryLock lock;

    private ParquetStore(Path directory, Path root, DurableFiles disk) {
        this.directory = directory;
        this.root = root;
        this.disk = disk;
        hidden = root.resolve(".graflo");
        committing = hidden.resolve("committing");
        drafts = new DraftRowGroups(scratch());
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    static ParquetStore open(Path directory, String target, boolean writing, Consumer<Path> beforeChange) {
        ParquetStore store = new ParquetStore(directory, directory.resolve(target), new DurableFiles(beforeChange));
        try {
            if (writing) {
                store.guard(store::take);
            } else if (Files.exists(store.committing)
                    || store.guard(store::ledgers).stream().anyMatch(TableLedger::isOpen)) {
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
        settle();
        Folders.remove(scratch());
        Files.createDirectory(scratch());
        return this;
    }

    private void settle() throws IOException {
        if (Files.exists(committing)) {
            for (TableLedger ledger : ledgers()) {
                ledger.publish();
            }
            disk.remove(committing);
        }
        for (TableLedger ledger : ledgers()) {
            ledger.settle();
        }
    }

    private <T> T guard(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot use " + root, e);
        }
    }

    private List<TableLedger> ledgers() throws IOException {
        return Folders.list(hidden).stream()
                .filter(folder -> String.valueOf(folder.getFileName()).startsWith(LEDGER))
                .map(folder -> new TableLedger(root, folder, disk))
                .toList();
    }

    private TableLedger ledger(TableState table) {
        return new TableLedger(
                root, hidden.resolve(LEDGER + URLEncoder.encode(table.label().id(), StandardCharsets.UTF_8)), disk);
    }

    @Override
    public List<TableState> tables() {
        List<TableState> tables = new ArrayList<>();
        for (TableLedger ledger : guard(this::ledgers)) {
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
        return guard(() -> TableLedger.parts(root.resolve(table.name())));
    }

    @Override
    public TableState claim(TableState.Label label) {
        checkFree(label.name());
        return TableState.absent(label);
    }

    @Override
    public boolean isReadBy(TableState table, Connector connector) {
        if (!(connector.origin() instanceof Origin.Directory files)) {
            return false;
        }
        Path source = guard(() -> resolved(directory.resolve(files.subPath())));
        Path folder = guard(() -> resolved(root.resolve(table.name())));
        boolean findsParts = files.regex() == null
                || Pattern.compile(files.regex())
                        .matcher("part-00000001.parquet")
                        .find();
        return source.startsWith(folder)
                || (Boolean.TRUE.equals(files.recursive()) && folder.startsWith(source) && findsParts);
    }

    /** The path without links, as far as it exists. */
    private static Path resolved(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        return Files.exists(absolute) || parent == null
                ? absolute.toRealPath()
                : resolved(parent).resolve(absolute.getFileName()).normalize();
    }

    @Override
    public long count(TableState table) {
        long count = 0;
        for (Path file : files(table)) {
            try (Rows rows = guard(() -> new ParquetFormat().open(file))) {
                count += rows.size();
            }
        }
        return count;
    }

    @Override
    public void readQuarantine(TableState table, Consumer<String> lines) {
        for (Path file : guard(() -> TableLedger.quarantineFiles(TableLedger.quarantine(root, table.name())))) {
            try (BufferedReader text = Files.newBufferedReader(file)) {
                for (String line = text.readLine(); line != null; line = text.readLine()) {
                    lines.accept(line);
                }
            } catch (IOException e) {
                throw RunStoppedException.of("cannot read " + file, e);
            }
        }
    }

    private void checkFree(String name) {
        if (name.startsWith(".") || name.endsWith(".quarantine") || name.contains("/") || name.contains("\\")) {
            throw new RunStoppedException("'" + name + "' cannot be the name of a folder in " + root);
        }
        Path folder = root.resolve(name);
        if (Files.isRegularFile(folder) || !guard(() -> Folders.list(folder)).isEmpty()) {
            throw new RunStoppedException(
                    folder
                            + " is there already, and is not this dataset's; move it, or choose another name or target. Only a database's table can be adopted");
        }
    }

    @Override
    public Rows read(TableState table) {
        return new PartRows(Column.names(table.columns()), files(table));
    }

    @Override
    public TableState rename(TableState table, String name) {
        if (!name.equalsIgnoreCase(table.name())) {
            checkFree(name);
        }
        return guard(() -> {
            if (!name.equalsIgnoreCase(table.name())) {
                Files.deleteIfExists(root.resolve(name));
            }
            ledger(table).rename(table.named(name));
            return table.named(name);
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
    public String quarantineOf(TableState table) {
        return TableLedger.quarantine(root, table.name()).toString();
    }

    @Override
    public void anticipate(TableData.Group group, List<Column> columns, WorkerPool workers) {
        if (lock != null) {
            drafts.start(group, columns, workers);
        }
    }

    @Override
    public List<TableState> commit(List<TableCommit> commits, WorkerPool workers) {
        return guard(() -> {
            try (drafts) {
                for (TableCommit commit : commits) {
                    ledger(commit.state())
                            .prepare(
                                    commit,
                                    rowFiles(commit, workers),
                                    quarantineFile(commit.quarantine().lines()));
                }
                disk.move(Files.createFile(scratch().resolve("committing")), committing);
            } finally {
                settle();
            }
            return commits.stream().map(TableCommit::state).toList();
        });
    }

    private List<Path> rowFiles(TableCommit commit, WorkerPool workers) throws IOException {
        TableData rows = commit.rows();
        // An empty table has a file too, so that readers find its columns.
        boolean isFirst = files(commit.state()).isEmpty();
        if (rows.columns().isEmpty() || !(commit.removal().all() || isFirst || rows.size() > 0)) {
            return commit.files();
        }
        Path file = scratch().resolve("rows");
        Files.deleteIfExists(file);
        ParquetWriter.write(file, rows, drafts, workers);
        return List.of(file);
    }

    private @Nullable Path quarantineFile(TableData lines) throws IOException {
        if (lines.size() == 0) {
            return null;
        }
        // Only its owner can read a temporary file, which suits rows that were not yet cleaned or masked.
        Path file = Files.createTempFile(scratch(), "graflo-", ".quarantine");
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (Iterator<@Nullable Object[]> rest = lines.rows(); rest.hasNext(); ) {
                out.write(rest.next()[0] + "\n");
            }
        }
        return file;
    }

    /** Writes rows to a file that a {@link TableCommit} can name. */
    public static void write(TableData rows, Path file, WorkerPool workers) throws IOException {
        Files.deleteIfExists(file);
        ParquetWriter.write(file, rows, new DraftRowGroups(file), workers);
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
