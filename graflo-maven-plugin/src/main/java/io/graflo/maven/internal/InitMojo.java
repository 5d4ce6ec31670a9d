package io.graflo.maven.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.jspecify.annotations.Nullable;

/**
 * Drafts a manifest from files or from a database. In a folder without a project it also writes the pom. It overwrites
 * nothing.
 *
 * @since 0.1.0
 */
@Mojo(name = "init", requiresProject = false, aggregator = true, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class InitMojo extends AbstractMojo {
    /** The drivers that graflo-jdbc is tested with and does not bring, by the start of an address. */
    static final Map<String, String> DRIVERS = Map.of(
            "jdbc:mariadb:", "org.mariadb.jdbc:mariadb-java-client:3.5.11",
            "jdbc:sqlite:", "org.xerial:sqlite-jdbc:3.54.1.0");

    /** The drafter's exit status when it lacks a module, which its first line then names. */
    private static final int MODULE_MISSING = 4;

    /**
     * A folder, a file or a {@code jdbc:} address. The default is the address in the variable {@code GRAFLO_SOURCE_URL}.
     * A login is taken from {@code GRAFLO_SOURCE_USER} and {@code GRAFLO_SOURCE_PASSWORD}.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.from")
    private @Nullable String from;

    /**
     * The manifest's name. The default is the project's artifact id, or else the folder's name.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.name")
    private @Nullable String name;

    /**
     * Whether to draft datasets, and no graph.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.datasets", defaultValue = "false")
    private boolean datasets;

    /**
     * The database's schema. The default is the connection's.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.schema")
    private @Nullable String schema;

    /**
     * The JDBC driver, as {@code group:artifact:version}, unless the database is PostgreSQL, H2, MariaDB or SQLite.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.driver")
    private @Nullable String driver;

    /**
     * The directory that the manifest is written to, from the project's.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.sourceDirectory", defaultValue = "src/main/graflo")
    private String sourceDirectory;

    /**
     * Options for the JVM that reads the data, such as {@code -Xmx4g}.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.jvmArgs")
    private @Nullable String jvmArgs;

    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    private final RepositorySystem repositories;

    @Inject
    InitMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        String source = from != null ? from : System.getenv("GRAFLO_SOURCE_URL");
        if (source == null) {
            throw new MojoFailureException("Say what to read: -Dgraflo.from=FOLDER, FILE or jdbc:...");
        }
        MavenProject project = session.getCurrentProject();
        boolean exists = project.getFile() != null;
        if (exists && project.getPackaging().equals("pom")) {
            throw new MojoFailureException(
                    "This project compiles nothing. Run init in one of its modules, or in an empty folder.");
        }
        Path base = exists ? project.getBasedir().toPath() : Path.of(session.getExecutionRootDirectory());
        String stem = stem(name != null ? name : exists ? project.getArtifactId() : String.valueOf(base.getFileName()));
        Path manifest = base.resolve(sourceDirectory).resolve(stem + ".yaml");
        try {
            List<String> others = ManifestFile.under(base.resolve(sourceDirectory), base).stream()
                    .map(ManifestFile::path)
                    .toList();
            if (others.stream()
                    .anyMatch(other ->
                            ManifestClasses.packagePartOfFile(other).equals(ManifestClasses.packagePartOfFile(stem)))) {
                throw new MojoFailureException(
                        "There is a manifest '" + stem + "' already, and init overwrites nothing. Give the"
                                + " draft another name with -Dgraflo.name=NAME.");
            }
            List<String> dependencies = dependencies(source);
            String summary = draft(source, base, manifest, stem, dependencies);
            // Maven's -q is for the build's chatter, and this is the goal's result.
            System.out.print("Wrote " + ProjectFiles.relative(base, manifest) + ":\n" + summary
                    + pom(project, base, stem, dependencies)
                    + nextSteps(source, others.isEmpty() ? "" : " -Dgraflo.manifest=" + stem));
        } catch (IOException | DependencyResolutionException e) {
            throw new MojoExecutionException("Cannot draft the manifest: " + e.getMessage(), e);
        }
    }

    private static String stem(String text) {
        String stem = text.replaceAll("[^A-Za-z0-9_]+", "-").replaceAll("^-|-$", "");
        return stem.isEmpty() ? "data" : stem;
    }

    private String module(String artifactId) {
        return "io.graflo:" + artifactId + ":" + plugin.getVersion();
    }

    private List<String> dependencies(String source) throws MojoFailureException {
        List<String> dependencies = new ArrayList<>(List.of(module("graflo-files")));
        if (source.startsWith("jdbc:")) {
            dependencies.add(module("graflo-jdbc"));
        }
        if (driver == null) {
            DRIVERS.keySet().stream()
                    .filter(source::startsWith)
                    .map(DRIVERS::get)
                    .forEach(dependencies::add);
        } else if (driver.matches("[\\w.-]+:[\\w.-]+:[\\w.-]+")) {
            dependencies.add(driver);
        } else {
            throw new MojoFailureException("graflo.driver is group:artifact:version, not '" + driver + "'");
        }
        return dependencies;
    }

    /** Gives the drafter's summary. A module that the files turn out to need is added, so no other is downloaded. */
    private String draft(String source, Path base, Path manifest, String stem, List<String> dependencies)
            throws IOException, DependencyResolutionException, MojoExecutionException, MojoFailureException {
        List<String> main = new ArrayList<>(
                List.of("io.graflo.draft.Drafter", manifest.toString(), stem, datasets ? "datasets" : "graph"));
        Optional.ofNullable(schema).ifPresent(main::add);
        Path log = Files.createTempFile("graflo-init-", ".txt");
        try {
            while (true) {
                ProcessBuilder process = ChildJvm.builder(null, jvmArgs, resolve(dependencies), main)
                        .directory(base.toFile())
                        .redirectOutput(log.toFile())
                        .redirectError(ProcessBuilder.Redirect.INHERIT);
                process.environment().put("GRAFLO_INIT_FROM", source);
                int status = ChildJvm.run(process);
                String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
                if (status == 0) {
                    return output;
                }
                String lacking = module(output.lines().findFirst().orElse(""));
                if (status != MODULE_MISSING || dependencies.contains(lacking)) {
                    throw new MojoFailureException("No manifest was written: "
                            + (output.isBlank() ? "exit status " + status : output.strip()));
                }
                dependencies.add(lacking);
            }
        } finally {
            Files.delete(log);
        }
    }

    private List<String> resolve(List<String> dependencies) throws DependencyResolutionException {
        CollectRequest request =
                new CollectRequest().setRepositories(session.getCurrentProject().getRemoteProjectRepositories());
        dependencies.forEach(
                coordinates -> request.addDependency(new Dependency(new DefaultArtifact(coordinates), "runtime")));
        return repositories
                .resolveDependencies(session.getRepositorySession(), new DependencyRequest(request, null))
                .getArtifactResults()
                .stream()
                .map(result -> result.getArtifact().getFile().getPath())
                .toList();
    }

    /** Writes a pom, or says what the project's own lacks. A new graph project can write to Neo4j as it is. */
    private String pom(MavenProject project, Path base, String stem, List<String> readers) throws IOException {
        Set<String> dependencies = new LinkedHashSet<>(readers);
        if (datasets || project.getFile() == null) {
            dependencies.add(module(datasets ? "graflo-parquet" : "graflo-neo4j"));
        }
        StarterPom pom = new StarterPom(plugin.getVersion(), List.copyOf(dependencies));
        if (project.getFile() != null) {
            return pom.additions(project);
        }
        Files.writeString(base.resolve("pom.xml"), pom.text(stem), StandardOpenOption.CREATE_NEW);
        return "Wrote pom.xml\n";
    }

    private String nextSteps(String source, String choice) {
        String run = "  mvn -q graflo:run" + choice + " -Dgraflo.args=";
        return (source.startsWith("jdbc:")
                        ? "\nThe manifest holds no address. Set GRAFLO_SOURCE_URL to it, and if need be GRAFLO_SOURCE_USER and"
                                + " GRAFLO_SOURCE_PASSWORD.\n"
                        : "")
                + "\nRead the manifest's comments, and then:\n" + run + "preview\n" + run
                + (datasets
                        ? "\"build --to lake\"\n"
                        : "\"ingest --to graph\"\n\nTo load again, add --mirror, which also removes what the data no longer has.\n");
    }
}
