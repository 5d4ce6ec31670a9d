package io.graflo.neo4j;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of an import: CSV with its headers, the importer's arguments, and a script for what it cannot do. */
final class ImportFolder {
    static final String ARGUMENTS = "import.args";
    static final String SCRIPT = "finish.cypher";

    /** What the importer would read as part of a header's own syntax, or strip. */
    private static final Pattern UNFIT_NAME = Pattern.compile("(?s).*[(){}\\p{Cntrl}].*|[\\s:].*|.*\\s");

    private final Path root;
    private final List<Path> written = new ArrayList<>();
    private final List<CsvFile> files = new ArrayList<>();
    private final Set<String> mending = new LinkedHashSet<>();
    private int longestRow;
    private boolean multiline;

    /**
     * The nodes or relationships of one type.
     *
     * @param start the headers of the cells before the properties
     * @param stored the label or the relationship type
     */
    record Table(boolean edges, String start, String stored, List<String> properties) {}

    @SuppressWarnings("ArrayRecordComponent") // The types of its columns are filled in as rows come.
    private record CsvFile(Table table, @Nullable String[] types, Path path) {}

    /** @throws RunStoppedException if the folder holds anything, or the importer could not name it */
    ImportFolder(Path root) {
        this.root = root.toAbsolutePath().normalize();
        if (Pattern.compile("[,=\\p{Cntrl}]").matcher(this.root.toString()).find()) {
            throw new RunStoppedException("neo4j-admin reads no path that has a comma or =, as " + this.root + " does");
        }
        try {
            if (Files.exists(root)
                    && !(Files.isDirectory(root) && Folders.list(root).isEmpty())) {
                throw new RunStoppedException(root + " is not empty, and files for neo4j-admin are one whole load;"
                        + " name another folder, or load more into the database itself");
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + root, e);
        }
    }

    void add(Table table, ImportRows rows, byte[] text) {
        CsvFile file = files.stream()
                .filter(known -> known.table().equals(table) && ImportRows.unite(known.types(), rows.types))
                .findFirst()
                .orElse(null);
        if (file == null) {
            String name = (table.edges() ? "relationships-" : "nodes-") + files.size() + ".csv";
            file = new CsvFile(table, rows.types, root.resolve(name));
            files.add(file);
        }
        append(file.path(), text);
        longestRow = Math.max(longestRow, rows.longest);
        multiline |= rows.multiline;
    }

    /** Writes the rest, and gives the commands to run. The arguments come last, so a folder that has them is complete. */
    List<String> finish(List<String> schema) {
        List<String> arguments = new ArrayList<>(List.of("--array-delimiter=U+001F", "--legacy-style-quoting=false"));
        if (multiline) {
            arguments.add("--multiline-fields=true");
        }
        if (longestRow > 1 << 20) {
            arguments.add("--read-buffer-size=" + 4L * longestRow);
        }
        for (CsvFile file : files) {
            Path header = Path.of(file.path().toString().replaceFirst("csv$", "header.csv"));
            append(header, List.of(header(file)));
            String option = (file.table().edges() ? "--relationships=" : "--nodes=") + header + "," + file.path();
            arguments.add('"' + option.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
        }
        append(
                root.resolve(SCRIPT),
                Stream.concat(mending.stream(), schema.stream())
                        .map(line -> line + ";")
                        .toList());
        append(root.resolve(ARGUMENTS), arguments);
        written.clear();
        return List.of(
                "with the server stopped, run: neo4j-admin database import full neo4j "
                        + word("@" + root.resolve(ARGUMENTS)),
                "then start it, and run: cypher-shell -d neo4j -f "
                        + word(root.resolve(SCRIPT).toString()));
    }

    /** As one word of a POSIX shell. */
    private static String word(String text) {
        return text.matches("[\\w@/.:+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    /** A property that the importer cannot name or hold is imported under another name, and the script moves it. */
    private String header(CsvFile file) {
        Table table = file.table();
        StringBuilder header = new StringBuilder(table.start());
        for (int i = 0; i < table.properties().size(); i++) {
            String name = table.properties().get(i);
            String type = file.types()[i];
            boolean escaped = ImportRows.ESCAPED_LIST.equals(type);
            if (type != null && (escaped || UNFIT_NAME.matcher(name).matches())) {
                String interim = "_graflo_" + (escaped ? "list_" : "value_")
                        + StoredValues.sha256(name).substring(0, 16);
                String all = "n:" + Neo4jEncoding.quote(table.stored());
                String value = escaped ? ImportRows.restoring("n." + interim) : "n." + interim;
                mending.add(CypherRunner.inBatches(
                        "MATCH " + (table.edges() ? "()-[" + all + "]->()" : "(" + all + ")") + " WHERE n." + interim
                                + " IS NOT NULL",
                        "SET n." + Neo4jEncoding.quote(name) + " = " + value + " REMOVE n." + interim));
                name = interim;
            }
            header.append(
                    type == null
                            ? ",:IGNORE"
                            : ",\"" + name.replace("\"", "\"\"") + ":" + (escaped ? "string[]" : type) + '"');
        }
        return header.toString();
    }

    private void append(Path file, List<String> lines) {
        append(file, (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private void append(Path file, byte[] bytes) {
        try {
            if (!Files.exists(file)) {
                Files.createDirectories(root);
                written.add(file);
            }
            Files.write(file, bytes, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write " + file, e);
        }
    }

    /** Removes what a run that did not finish has written. */
    void abandon() {
        try {
            for (Path file : written) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot empty " + root, e);
        }
    }
}
