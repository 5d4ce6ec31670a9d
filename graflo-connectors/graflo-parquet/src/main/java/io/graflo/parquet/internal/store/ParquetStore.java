package io.graflo.parquet.internal.store;

import io.graflo.parquet.internal.read.ParquetFormat;
import io.graflo.parquet.internal.write.DraftRowGroups;
import io.graflo.parquet.internal.write.ParquetWriter;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.Column;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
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
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;

/** The datasets in one directory. All files of a table have the same columns, so a plain read of its folder is right. */
public final class ParquetStore implements TableStore {
    private static final String STATE_FOLDER = "id-";
    private static final String STAGING = "scratch";

    /** A last row group with fewer rows is written again with the new ones, so that small runs leave no trail of tiny groups. */
    private static final int SMALL_GROUP = 10_000;

    private final Path directory;
    private final Path root;
    private final Path hidden;
    private DraftRowGroups drafts;

    /** Null unless the store is open to write. */
    private @Nullable StagedDirectory staged;

    private ParquetStore(Path directory, String target) {
        this.directory = directory;
        root = RemoteFiles.resolve(directory, target);
        hidden = root.resolve(".graflo");
        drafts = new DraftRowGroups(scratch());
    }

    private interface Work<T> {
        T run() throws IOException;
    }

    static ParquetStore open(Path directory, String target, boolean writing) {
        ParquetStore store = new ParquetStore(directory, target);
        try {
            if (writing) {
                store.guard(store::take);
            } else if (StagedDirectory.isCommitting(store.hidden.resolve(STAGING))
                    || store.guard(store::allFiles).stream().anyMatch(TableFiles::isHalfCommitted)) {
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
        staged = StagedDirectory.open(root, hidden.resolve(STAGING), () -> {});
        drafts = new DraftRowGroups(scratch());
        recover(allFiles());
        return this;
    }

    private void recover(List<TableFiles> tables) throws IOException {
        StagedChanges recovery = new StagedChanges();
        for (TableFiles table : tables) {
            table.recover(recovery);
        }
        staged().commit(recovery, true);
    }

    StagedDirectory staged() {
        return Objects.requireNonNull(staged, "the store is not open to write");
    }

    private <T> T guard(Work<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw cannotUse(e);
        }
    }

    private List<TableFiles> allFiles() throws IOException {
        return Folders.list(hidden).stream()
                .filter(folder -> String.valueOf(folder.getFileName()).startsWith(STATE_FOLDER))
                .map(folder -> new TableFiles(root, folder))
                .toList();
    }

    private TableFiles filesOf(TableState table) {
        return new TableFiles(
                root,
                hidden.resolve(STATE_FOLDER + URLEncoder.encode(table.label().id(), StandardCharsets.UTF_8)));
    }

    @Override
    public List<TableState> tables() {
        List<TableState> tables = new ArrayList<>();
        for (TableFiles files : guard(this::allFiles)) {
            TableState table = guard(() -> Optional.ofNullable(files.read())).orElse(null);
            // Whoever removes a table's files wants it built anew, not continued from its cursor.
            if (table != null && (table.columns().isEmpty() || !files(table).isEmpty())) {
                tables.add(table);
            }
        }
        return tables;
    }

    /** The files of a table, in the order of their rows. */
    public List<Path> files(TableState table) {
        return guard(() -> TableFiles.parts(root.resolve(table.name())));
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
        Path source = guard(() -> resolved(RemoteFiles.resolve(directory, files.subPath())));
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
        return files(table).stream()
                .mapToLong(file -> ParquetFormat.footer(file).getNum_rows())
                .sum();
    }

    @Override
    public void readQuarantine(TableState table, Consumer<String> lines) {
        for (Path file : guard(() -> TableFiles.quarantineFiles(TableFiles.quarantine(root, table.name())))) {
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
    public List<Segment> segments(TableState table, List<TableData> matches) {
        List<RowGroupKeyFilter> searches = matches.stream()
                .map(match -> new RowGroupKeyFilter(table, match))
                .toList();
        List<StoredGroup> groups = files(table).stream()
                .flatMap(file -> StoredGroup.of(table, file).stream())
                .toList();
        return IntStream.range(0, groups.size())
                .filter(i -> searches.isEmpty()
                        || (i == groups.size() - 1 && groups.get(i).rows() < SMALL_GROUP)
                        || searches.stream().anyMatch(search -> search.mayFindIn(groups.get(i))))
                .<Segment>mapToObj(groups::get)
                .toList();
    }

    @Override
    public String privateName(String name) {
        return root.relativize(hidden) + "/" + name;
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
            StagedChanges changes = new StagedChanges();
            filesOf(table).rename(name, changes);
            filesOf(table).setState(table.named(name), staged(), changes);
            staged().commit(changes, true);
            return table.named(name);
        });
    }

    @Override
    public boolean merges() {
        return false;
    }

    @Override
    public Path scratch() {
        return staged == null ? Folders.temporary() : staged.staging();
    }

    @Override
    public String quarantineOf(TableState table) {
        return TableFiles.quarantine(root, table.name()).toString();
    }

    @Override
    public void anticipate(TableData.Group group, List<Column> columns) {
        drafts.add(group, columns);
    }

    @Override
    public List<TableState> commit(List<TableCommit> commits) {
        StagedChanges changes = new StagedChanges();
        try {
            for (TableCommit commit : commits) {
                TableState state = commit.state();
                TableCommit.Quarantine quarantine = commit.quarantine();
                Map<Path, List<RowGroup>> replaced = replacedFiles(commit);
                filesOf(state)
                        .addRows(
                                root.resolve(state.name()),
                                rowFiles(commit, replaced),
                                replaced.keySet(),
                                staged(),
                                changes);
                TableFiles.addLines(
                        TableFiles.quarantine(root, state.name()),
                        quarantineFile(quarantine.lines()),
                        quarantine.cleared(),
                        changes);
                filesOf(state).setState(state, staged(), changes);
            }
            staged().commit(changes, true);
            recover(commits.stream().map(commit -> filesOf(commit.state())).toList());
            for (TableCommit commit : commits) {
                TableFiles.removeIfEmpty(
                        TableFiles.quarantine(root, commit.state().name()));
            }
        } catch (IOException e) {
            throw cannotUse(e);
        } finally {
            drafts.close();
            drafts = new DraftRowGroups(scratch());
        }
        return commits.stream().map(TableCommit::state).toList();
    }

    /** The files that the commit removes rows of, each with the row groups that stay. */
    private Map<Path, List<RowGroup>> replacedFiles(TableCommit commit) {
        Map<Path, List<RowGroup>> replaced = new TreeMap<>();
        if (commit.removal().all()) {
            files(commit.state()).forEach(file -> replaced.put(file, List.of()));
        }
        Set<Segment> removed = Set.copyOf(commit.removal().segments());
        for (Segment segment : removed) {
            replaced.computeIfAbsent(
                    ((StoredGroup) segment).file(),
                    file -> StoredGroup.of(commit.state(), file).stream()
                            .filter(group -> !removed.contains(group))
                            .map(group -> Objects.requireNonNull(group.group()))
                            .toList());
        }
        return replaced;
    }

    private List<Path> rowFiles(TableCommit commit, Map<Path, List<RowGroup>> replaced) throws IOException {
        TableData rows = commit.rows();
        // An empty table has a file too, so that readers find its columns.
        boolean isFirst = files(commit.state()).isEmpty();
        if (rows.columns().isEmpty() || (replaced.isEmpty() && !isFirst && rows.size() == 0)) {
            return commit.files();
        }
        Path file = staged().stage(".parquet");
        ParquetWriter.write(file, replaced, rows, drafts);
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
    public static void write(TableData rows, Path file) throws IOException {
        Files.deleteIfExists(file);
        ParquetWriter.write(file, Map.of(), rows, new DraftRowGroups(file));
    }

    @Override
    public void close() {
        StagedDirectory held = staged;
        staged = null;
        try (held) {
            drafts.close();
        } catch (IOException e) {
            throw cannotUse(e);
        }
    }

    private RunStoppedException cannotUse(IOException e) {
        return RunStoppedException.of("cannot use " + root, e);
    }
}
