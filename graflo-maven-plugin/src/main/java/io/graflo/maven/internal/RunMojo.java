package io.graflo.maven.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the project, then runs the command line of graflo-files on its manifest, in a JVM of its own, which is that
 * of the toolchain if the build has one. The build fails unless the exit status is 0.
 *
 * @since 0.1.0
 */
@Mojo(name = "run", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME, threadSafe = true)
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

    private final ToolchainManager toolchains;
    private final LifecycleExecutor lifecycle;
    private final BuildPluginManager plugins;

    @Inject
    RunMojo(ToolchainManager toolchains, LifecycleExecutor lifecycle, BuildPluginManager plugins) {
        this.toolchains = toolchains;
        this.lifecycle = lifecycle;
        this.plugins = plugins;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Skipped");
            return;
        }
        try {
            Collection<ExecutionState> states = states("generate");
            List<String> generated = states.stream()
                    .flatMap(state -> state.names().stream())
                    .map(path -> path.substring(0, path.lastIndexOf('.')).replace('/', '.'))
                    .toList();
            if (!generated.isEmpty()) {
                showWarnings(states);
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
        String chosen = ManifestClasses.choose(ManifestClasses.among(generated, classPath), manifest);
        List<String> command = new ArrayList<>(List.of(RunLauncher.class.getName(), chosen));
        command.addAll(ChildJvm.words("graflo.args", args));
        classPath.add(plugin.getPluginArtifact().getFile().getPath());
        ProcessBuilder process = ChildJvm.builder(
                        toolchains.getToolchainFromBuildContext("jdk", session), jvmArgs, classPath, command)
                .directory(project.getBasedir())
                .inheritIO();
        if (command.contains("--html")) {
            report(chosen).ifPresent(page -> process.environment().put("GRAFLO_REPORT_PAGE", page));
        }
        int status = ChildJvm.run(process);
        if (status != 0) {
            throw new MojoFailureException("Exit status " + status + meaning(status));
        }
        getLog().info("Exit status 0");
    }

    private Collection<ExecutionState> states(String goal) throws IOException {
        return ExecutionStateFiles.of(project.getBuild().getDirectory(), goal)
                .all()
                .values();
    }

    /** Under {@code -q}, with which this goal is mostly run, Maven has hidden them. */
    private void showWarnings(Collection<ExecutionState> states) {
        states.stream()
                .flatMap(state -> state.warnings().stream())
                .filter(finding -> !finding.informs() && !getLog().isWarnEnabled())
                .forEach(warning -> System.err.println(warning.text() + "\n"));
    }

    /** Runs the goal {@code report}, and gives the path of the page of that manifest class. */
    private Optional<String> report(String manifestClass)
            throws IOException, MojoExecutionException, MojoFailureException {
        String goal = plugin.getId() + ":report";
        try {
            for (MojoExecution execution :
                    lifecycle.calculateExecutionPlan(session, goal).getMojoExecutions()) {
                plugins.executeMojo(session, execution);
            }
        } catch (MojoFailureException e) {
            throw e;
        } catch (Exception e) {
            throw new MojoExecutionException("Cannot write the report: " + e.getMessage(), e);
        }
        return states("report").stream()
                .flatMap(state -> state.outputs().keySet().stream())
                .filter(page -> ManifestClasses.packagePartOfFile(page.replaceFirst("\\.html$", ""))
                        .equals(ManifestClasses.packagePart(manifestClass)))
                .findFirst();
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
