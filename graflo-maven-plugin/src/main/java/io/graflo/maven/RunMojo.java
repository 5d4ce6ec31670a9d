package io.graflo.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.cli.CommandLineUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the project, then runs the command line of graflo-files on its manifest, in a JVM of its own. The build
 * fails unless the exit status is 0.
 *
 * @since 0.1.0
 */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class RunMojo extends AbstractMojo {
    /**
     * The command and its arguments, such as {@code ingest --to graph}. Single or double quotes keep spaces in one
     * argument. Relative paths start at the project's directory.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.args", defaultValue = "--help")
    private String args;

    /**
     * Which manifest to run, if there are several: the name of its file, with or without the extension, or the full
     * name of its generated class.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.manifest")
    private @Nullable String manifest;

    /**
     * Options for the JVM, such as {@code -Xmx4g}, quoted in the same way as the arguments.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.jvmArgs")
    private @Nullable String jvmArgs;

    /**
     * Whether to do nothing.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.skip", defaultValue = "false")
    private boolean skip;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    /** For Maven. */
    public RunMojo() {}

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        try {
            List<String> generated =
                    ExecutionStateFiles.of(project.getBuild().getDirectory(), "generate").all().values().stream()
                            .flatMap(state -> state.names().stream())
                            .map(path ->
                                    path.substring(0, path.lastIndexOf('.')).replace('/', '.'))
                            .toList();
            if (!generated.isEmpty()) {
                run(generated);
            } else if (session.getProjects().size() > 1) {
                getLog().info("This module has no manifest to run");
            } else {
                throw new MojoFailureException("There is no manifest to run. Put one in src/main/graflo, and give the"
                        + " plugin an execution with the goal generate.");
            }
        } catch (IOException | ClassNotFoundException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException("Cannot start the command: " + e, e);
        }
    }

    private void run(List<String> generated)
            throws IOException, ClassNotFoundException, DependencyResolutionRequiredException, MojoExecutionException,
                    MojoFailureException {
        RuntimeCheck.require("graflo-files", "graflo:run", project.getArtifacts(), plugin.getVersion());
        List<String> classPath = new ArrayList<>(project.getRuntimeClasspathElements());
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(words("graflo.jvmArgs", jvmArgs));
        command.add(RunLauncher.class.getName());
        command.add(ManifestClasses.choose(ManifestClasses.among(generated, classPath), manifest));
        command.addAll(words("graflo.args", args));
        classPath.add(plugin.getPluginArtifact().getFile().getPath());
        ProcessBuilder process =
                new ProcessBuilder(command).directory(project.getBasedir()).inheritIO();
        // The class path can be longer than Windows lets a command be.
        process.environment().put("CLASSPATH", String.join(File.pathSeparator, classPath));
        int status = await(process.start());
        if (status != 0) {
            throw new MojoFailureException("Exit status " + status + meaning(status));
        }
        getLog().info("Exit status 0");
    }

    /** The text stays out of the message, since an address in it may hold a password. */
    private static List<String> words(String property, @Nullable String text) throws MojoFailureException {
        try {
            return List.of(CommandLineUtils.translateCommandline(text));
        } catch (Exception unbalanced) {
            throw new MojoFailureException(property + " has a quote that is not closed");
        }
    }

    /** Waits for the command, and stops it if Maven is stopped first. */
    private static int await(Process process) throws MojoExecutionException {
        Thread stop = new Thread(process::destroy);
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

    private static String meaning(int status) {
        return switch (status) {
            case 1 -> ": the run stopped";
            case 2 -> ": the command line is wrong";
            case 3 -> ": the run finished, but some records failed and were set aside";
            default -> "";
        };
    }
}
