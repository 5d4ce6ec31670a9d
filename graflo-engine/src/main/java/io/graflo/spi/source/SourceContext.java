package io.graflo.spi.source;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * The surroundings in which a source is read.
 *
 * @param directory what relative paths start from
 * @param environment where addresses and credentials come from
 * @param scratch a folder for temporary files
 * @param errorFile the run's own, which is never an input
 * @param notes hears what the summary should say, such as which files were passed over
 */
public record SourceContext(
        Path directory,
        Map<String, String> environment,
        Path scratch,
        Path errorFile,
        ReadLimits limits,
        Consumer<String> notes) {
    /** This context with another folder for temporary files. */
    public SourceContext withScratch(Path folder) {
        return new SourceContext(directory, environment, folder, errorFile, limits, notes);
    }

    /** Where a path that the user named leads. */
    public Path resolve(Path path) {
        return RemoteFiles.isRemote(path) ? path : directory.resolve(path);
    }

    /**
     * Where a file that the user named is.
     *
     * @throws RunStoppedException if there is none, or it is the error file
     */
    public Path existing(Path file) {
        if (!Files.exists(resolve(file))) {
            throw new RunStoppedException(file + ": no such file");
        }
        if (isErrorFile(file)) {
            throw new RunStoppedException(file + " is this run's error file too; name another with --errors");
        }
        return resolve(file);
    }

    /** Whether the run writes its failed records to that file. */
    public boolean isErrorFile(Path file) {
        return absolute(file).equals(absolute(errorFile));
    }

    private Path absolute(Path file) {
        return resolve(file).toAbsolutePath().normalize();
    }

    /** Leaves out the environment, which holds passwords. */
    @Override
    public String toString() {
        return "SourceContext[directory=" + directory + "]";
    }
}
