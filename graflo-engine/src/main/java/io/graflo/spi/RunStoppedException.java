package io.graflo.spi;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serial;
import java.net.URL;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A run cannot go on. The message is written for the user, and is printed without a stack trace. */
public final class RunStoppedException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1L;

    private @Nullable String missingModule;

    /** Stops the run for that reason. */
    public RunStoppedException(String message) {
        super(message);
    }

    /** Stops the run for that reason, which already says what matters of the cause. */
    public RunStoppedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** Stops the run because something, such as {@code cannot read a.csv}, failed in the file system. */
    public static RunStoppedException of(String what, IOException cause) {
        // The messages of these exceptions are only the path.
        String reason = "";
        if (cause instanceof NoSuchFileException) {
            reason = "there is no ";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied for ";
        } else if (cause instanceof NotDirectoryException || cause instanceof FileAlreadyExistsException) {
            reason = "a file is in the way at ";
        }
        return new RunStoppedException(what + ": " + reason + cause.getMessage(), cause);
    }

    /**
     * Stops the run because something, such as {@code reading a.parquet}, found no provider of that module. The message
     * has the lines to add to the build.
     */
    public static RunStoppedException missingModule(String what, String artifact) {
        String needs = what + " needs the dependency io.graflo:" + artifact;
        // A shaded jar keeps this file of each module, but only one of the service files that share a name.
        if (mavenProperties(artifact) != null) {
            return new RunStoppedException(needs
                    + ", which is there but has lost its files in META-INF/services; a shaded jar must merge those, as"
                    + " the ServicesResourceTransformer of maven-shade-plugin does");
        }
        RunStoppedException missing = new RunStoppedException(String.join(
                "\n",
                needs + "; add it to the project:",
                "  <dependency>",
                "    <groupId>io.graflo</groupId>",
                "    <artifactId>" + artifact + "</artifactId>",
                "    <version>" + engineVersion() + "</version>",
                "  </dependency>"));
        missing.missingModule = artifact;
        return missing;
    }

    /** The artifact id of the module whose absence stopped the run, or null. */
    public @Nullable String missingModule() {
        return missingModule;
    }

    private static String engineVersion() {
        Properties properties = new Properties();
        URL file = mavenProperties("graflo-engine");
        try (InputStream text = file == null ? InputStream.nullInputStream() : file.openStream()) {
            properties.load(text);
        } catch (IOException unreadable) {
            // The message serves without the version.
        }
        return properties.getProperty("version", "that of your other io.graflo dependencies");
    }

    private static @Nullable URL mavenProperties(String artifact) {
        return Objects.requireNonNullElse(
                        Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader())
                .getResource("META-INF/maven/io.graflo/" + artifact + "/pom.properties");
    }
}
