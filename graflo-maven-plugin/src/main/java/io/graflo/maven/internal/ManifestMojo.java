package io.graflo.maven.internal;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.build.BuildContext;
import org.jspecify.annotations.Nullable;

/** The parameters and steps that the goals which compile manifests share. */
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
abstract class ManifestMojo extends AbstractMojo {
    /**
     * The package under which each manifest gets a package of its own, named after its file. The default is the
     * project's group id, with an underscore for what Java cannot spell.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.packageName")
    private @Nullable String packageName;

    /**
     * The Java class that stands for each Python module that the manifests name. An element's name is the module, dots
     * included, and its text is the class.
     *
     * @since 0.1.0
     */
    @Parameter
    private Map<String, String> modules = Map.of();

    /**
     * Whether a warning fails the build.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.failOnWarning", defaultValue = "false")
    private boolean failOnWarning;

    /**
     * Whether to do nothing. Sources that an earlier build generated are still compiled.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.skip", defaultValue = "false")
    private boolean skip;

    /**
     * The encoding of the project's Java sources, in which functions are looked up; the platform's if not set.
     * Manifests are always Unicode, and generated sources are ASCII.
     *
     * @since 0.1.0
     */
    @Parameter(defaultValue = "${project.build.sourceEncoding}")
    private @Nullable String encoding;

    /** Set inside Eclipse and VS Code. Elsewhere a marker would print each finding a second time. */
    @Parameter(defaultValue = "${m2e.version}", readonly = true)
    private @Nullable String ideVersion;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    MavenProject project;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    MojoExecution execution;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    final BuildContext buildContext;

    ManifestMojo(BuildContext buildContext) {
        this.buildContext = buildContext;
    }

    /** Where the manifests are. */
    abstract File manifestDirectory();

    abstract void process(CompilerInputs inputs) throws IOException, MojoFailureException;

    /** Runs first, even if the goal is skipped. */
    void prepare() {}

    /** The compilation that gets this goal's sources, or null if it writes none. */
    @Nullable
    CompilerLevel compilerLevel() {
        return null;
    }

    boolean skipped() {
        return skip;
    }

    List<String> sourceRoots() {
        return project.getCompileSourceRoots();
    }

    /** Without the project's own classes, which may be stale. */
    List<String> classPath() throws DependencyResolutionRequiredException {
        return without(project.getCompileClasspathElements(), project.getBuild().getOutputDirectory());
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        prepare();
        if (skipped()) {
            getLog().info("Skipped");
            return;
        }
        try {
            process(inputs());
        } catch (IOException | UncheckedIOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException("Cannot read or write a file: " + e, e);
        }
    }

    final Path baseDirectory() {
        return project.getBasedir().toPath().normalize();
    }

    /** Shows the findings, and fails the build if they call for it. */
    final void report(List<StoredDiagnostic> findings, CompilerInputs inputs) throws MojoFailureException {
        if (ideVersion != null) {
            DiagnosticReporter.mark(findings, inputs.manifests(), baseDirectory(), buildContext);
        }
        DiagnosticReporter.log(findings, failOnWarning, getLog());
    }

    static List<String> without(List<String> paths, String unwanted) {
        return paths.stream().filter(path -> !path.equals(unwanted)).toList();
    }

    private CompilerInputs inputs() throws IOException, DependencyResolutionRequiredException, MojoFailureException {
        List<ManifestFile> manifests =
                ManifestFile.under(manifestDirectory().toPath().normalize(), baseDirectory());
        if (manifests.isEmpty()) {
            getLog().warn("No manifests (*.yaml, *.yml) in " + manifestDirectory());
        } else {
            String version = execution.getMojoDescriptor().getPluginDescriptor().getVersion();
            RuntimeCheck.require("graflo-runtime", "Generated code", project.getArtifacts(), version);
            requireCompilerLevel();
        }
        if (packageName != null) {
            requireName("packageName", packageName);
        }
        for (Map.Entry<String, String> module : modules.entrySet()) {
            requireName("modules/" + module.getKey(), Objects.requireNonNullElse(module.getValue(), ""));
        }
        return new CompilerInputs(
                manifests,
                packageName,
                project.getGroupId(),
                new TreeMap<>(modules),
                paths(sourceRoots()),
                paths(classPath()),
                charset());
    }

    private void requireCompilerLevel() throws MojoFailureException {
        CompilerLevel level = compilerLevel();
        if (level != null) {
            Properties properties = new Properties();
            properties.putAll(project.getProperties());
            properties.putAll(session.getSystemProperties());
            properties.putAll(session.getUserProperties());
            level.require(project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin"), properties);
        }
    }

    private static void requireName(String parameter, String value) throws MojoFailureException {
        if (!SourceVersion.isName(value)) {
            throw new MojoFailureException("Parameter " + parameter + " is '" + value + "', which is not a Java name");
        }
    }

    private Charset charset() throws MojoFailureException {
        try {
            return encoding == null ? Charset.defaultCharset() : Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw new MojoFailureException(
                    "Parameter encoding is '" + encoding + "', which this Java does not know", e);
        }
    }

    private static List<Path> paths(List<String> names) {
        return names.stream().map(Path::of).filter(Files::exists).toList();
    }
}
