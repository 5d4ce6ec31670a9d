package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.runtime.Manifest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;

/** Runs the manifest's commands in this JVM, or in one of their own that a test can kill. */
public abstract class ProcessWorkspace extends BuildWorkspace {
    /** How often a test kills a run. {@code -Dgraflo.kills=30} makes a long run. */
    protected static final int KILLS = Integer.getInteger("graflo.kills", 3);

    private final List<Process> children = new ArrayList<>();

    /** A user's program, which is first given the class of its manifest. */
    public static final class Main {
        private Main() {}

        /** Runs the command. */
        public static void main(String[] args) throws ReflectiveOperationException {
            Manifest manifest =
                    (Manifest) Class.forName(args[0]).getField("INSTANCE").get(null);
            System.exit(Cli.run(manifest, args[1].split(" ")));
        }
    }

    @Override
    protected final String emptyTarget() {
        return "lake";
    }

    /** Starts a command in another JVM. */
    protected final Process start(String commandLine) throws IOException {
        ProcessBuilder child = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx96m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                manifest.getClass().getName(),
                commandLine);
        child.environment().putAll(environment);
        children.add(child.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start());
        return children.get(children.size() - 1);
    }

    /** What the last of them printed. */
    protected final String output() throws IOException {
        return Files.readString(folder.resolve("output"));
    }

    @AfterEach
    final void leaveNoProcess() throws InterruptedException {
        for (Process child : children) {
            child.destroyForcibly().waitFor();
        }
    }

    /** Runs a command here, which must end with that status, and gives what it printed with single spaces. */
    protected final String run(int status, String commandLine) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        int ended = Cli.run(manifest, environment, folder, out, out, commandLine.split(" "));
        String text = bytes.toString(StandardCharsets.UTF_8).replaceAll(" +", " ");
        assertThat(ended).as(text).isEqualTo(status);
        return text;
    }

    /** The graph in a directory that was written with {@code --no-gzip}. */
    protected final List<String> graph(String directory) throws IOException {
        GraphText text = new GraphText(manifest.schema());
        text.addDirectory(folder.resolve(directory));
        return text.lines();
    }

    /** The graph or the table {@code log}, whichever that command stores, in a directory. */
    protected final List<String> stored(String command, String directory) throws IOException {
        target = directory;
        return command.startsWith("build") ? rows("log") : graph(directory);
    }
}
