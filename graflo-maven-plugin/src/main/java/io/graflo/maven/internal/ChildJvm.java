package io.graflo.maven.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.toolchain.Toolchain;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.jspecify.annotations.Nullable;

/** Starts the JVMs in which the engine runs, which is no dependency of the plugin. */
final class ChildJvm {
    private ChildJvm() {}

    /** A JVM of that JDK, or without one of Maven's own. */
    static ProcessBuilder builder(
            @Nullable Toolchain jdk, @Nullable String jvmArgs, List<String> classPath, List<String> main)
            throws MojoFailureException {

        String java = jdk == null ? null : jdk.findTool("java");
        List<String> command = new ArrayList<>();
        command.add(
                java == null
                        ? Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()
                        : java);
        command.addAll(words("graflo.jvmArgs", jvmArgs));
        command.addAll(main);
        ProcessBuilder process = new ProcessBuilder(command);
        // The class path can be longer than Windows lets a command be.
        process.environment().put("CLASSPATH", String.join(File.pathSeparator, classPath));
        return process;
    }

    /** The text stays out of the message, since an address in it may hold a password. */
    static List<String> words(String property, @Nullable String text) throws MojoFailureException {
        try {
            return List.of(CommandLineUtils.translateCommandline(text));
        } catch (Exception unbalanced) {
            throw new MojoFailureException(property + " has a quote that is not closed");
        }
    }

    /** Runs it, and gives its exit status. It is stopped if Maven is stopped first. */
    static int run(ProcessBuilder builder) throws IOException, MojoExecutionException {
        Process process = builder.start();
        // A run that follows a stream commits before it ends, and a container would not wait for that.
        Thread stop = new Thread(() -> {
            process.destroy();
            process.onExit().join();
        });
        Runtime.getRuntime().addShutdownHook(stop);
        try {
            int status = process.waitFor();
            Runtime.getRuntime().removeShutdownHook(stop);
            return status;
        } catch (InterruptedException e) {
            process.destroy();
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("Interrupted", e);
        }
    }
}
