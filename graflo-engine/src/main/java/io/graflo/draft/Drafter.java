package io.graflo.draft;

import io.graflo.read.SourceResolver;
import io.graflo.run.RunOptions;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceContext;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Drafts a manifest. The plugin's goal {@code init} starts it in a JVM of its own, so that a project which only
 * compiles manifests never needs the engine.
 *
 * @param from a file, a folder or a {@code jdbc:} address
 * @param name that of the manifest
 * @param schema that of the database, or null for the connection's
 * @param datasets whether to draft datasets, and no graph
 */
public record Drafter(String from, String name, @Nullable String schema, boolean datasets) {
    static final String NO_ZONE = "it has no time zone, and is read as UTC";

    /** An envelope is one record until its list is found. */
    private static final ReadLimits LIMITS = new ReadLimits(ReadLimits.DEFAULT.chunkBytes(), 1 << 30);

    /**
     * A manifest's text.
     *
     * @param types a line for each of its types or datasets
     * @param notes what its user should look at
     */
    public record Draft(String manifest, List<String> types, List<String> notes) {}

    /**
     * Takes the file to create, the manifest's name, {@code graph} or {@code datasets}, and optionally the schema. What to
     * read is in the environment, where other users cannot see a password. If a module is missing, the exit status is 4,
     * and the first line of output is its artifact id.
     */
    public static void main(String[] args) throws IOException {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        Drafter drafter = new Drafter(
                System.getenv("GRAFLO_INIT_FROM"),
                args[1],
                args.length > 3 ? args[3] : null,
                args[2].equals("datasets"));
        try {
            Draft draft = drafter.draft(Path.of(""), System.getenv());
            Path file = Path.of(args[0]).toAbsolutePath();
            Files.createDirectories(file.getParent());
            Files.writeString(file, draft.manifest(), StandardOpenOption.CREATE_NEW);
            draft.types().forEach(type -> out.println("  " + YamlLines.printable(type)));
            draft.notes().forEach(note -> out.println("Note: " + YamlLines.printable(note)));
        } catch (RunStoppedException e) {
            Stream.concat(
                            Stream.ofNullable(e.missingModule()),
                            String.valueOf(e.getMessage()).lines())
                    .map(YamlLines::printable)
                    .forEach(out::println);
            System.exit(e.missingModule() == null ? 1 : 4);
        } catch (OutOfMemoryError e) {
            out.println(
                    "out of memory: finding keys takes up to 30 bytes for each cell; give Java more, as with -Dgraflo.jvmArgs=-Xmx8g");
            System.exit(1);
        }
    }

    /**
     * Reads the source, and writes nothing.
     *
     * @throws RunStoppedException if it cannot be read, or has no table
     */
    public Draft draft(Path directory, Map<String, String> environment) {
        List<String> notes = new ArrayList<>();
        boolean database = Address.isUrl(from);
        if (database && !from.strip().startsWith("jdbc:")) {
            throw new RunStoppedException("cannot draft from " + new Address(from, null, null)
                    + ": give a folder, a file or a jdbc: address");
        }
        List<DraftTable> tables = database ? fromDatabase(environment, notes) : fromFiles(directory, notes);
        if (tables.isEmpty()) {
            notes.add(0, "found no " + (database ? "table in the database" : "records in " + from));
            throw new RunStoppedException(String.join("\n", notes));
        }
        YamlLines body = new YamlLines();
        List<String> types = datasets
                ? new DatasetDraft(body, database).write(tables, notes)
                : new GraphDraft(tables).write(name, body, notes);
        YamlLines head = new YamlLines()
                .comment(
                        0,
                        database
                                ? "Drafted from a database's catalog. Its address is in GRAFLO_SOURCE_URL, and the login in"
                                        + " GRAFLO_SOURCE_USER and GRAFLO_SOURCE_PASSWORD."
                                : "Drafted from every row of the files. A column has the narrowest type that holds all its"
                                        + " values, and a comment gives the reason for each other guess.");
        notes.forEach(note -> head.comment(0, "Note: " + note));
        return new Draft(head + "\n" + body, types, notes);
    }

    private List<DraftTable> fromDatabase(Map<String, String> environment, List<String> notes) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("GRAFLO_SOURCE_URL", from);
        return new DatabaseSurvey(Address.ofProxy(null, variables), schema).tables(notes, !datasets);
    }

    private List<DraftTable> fromFiles(Path directory, List<String> notes) {
        Path base = directory.toAbsolutePath().normalize();
        Path given = base.resolve(from).normalize();
        Path path = given.equals(base) ? Path.of(".") : given.startsWith(base) ? base.relativize(given) : Path.of(from);
        SourceContext context = new SourceContext(
                directory,
                Map.of(),
                Folders.temporary(),
                RunOptions.builder().build().errorFile(),
                LIMITS,
                notes::add);
        try (SourceResolver sources = new SourceResolver(context)) {
            return new FileSurvey(sources, notes).tables(path, !datasets);
        }
    }

    /** Leaves out the address, which may hold a password. */
    @Override
    public String toString() {
        return "Drafter[name=" + name + "]";
    }
}
