package io.graflo.maven.internal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/**
 * Checks the tests' manifests and compiles them to test sources. They can call functions of the project, of its tests
 * and of its test dependencies.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "generate-test",
        defaultPhase = LifecyclePhase.GENERATE_TEST_SOURCES,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class GenerateTestMojo extends WritingMojo {
    /**
     * The directory that is searched, with its folders, for the tests' manifests.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.testSourceDirectory", defaultValue = "${project.basedir}/src/test/graflo")
    private File testSourceDirectory;

    /**
     * The directory that the test sources are written to. Other files in it are left alone.
     *
     * @since 0.1.0
     */
    @Parameter(
            property = "graflo.testOutputDirectory",
            defaultValue = "${project.build.directory}/generated-test-sources/graflo")
    private File testOutputDirectory;

    /**
     * Whether to do nothing because the tests are not compiled.
     *
     * @since 0.1.0
     */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    private boolean skipTestSources;

    @Inject
    GenerateTestMojo(BuildContext buildContext) {
        super(buildContext);
    }

    @Override
    File manifestDirectory() {
        return testSourceDirectory;
    }

    @Override
    File targetDirectory() {
        return testOutputDirectory;
    }

    @Override
    CompilerLevel compilerLevel() {
        return CompilerLevel.TEST;
    }

    @Override
    void prepare() {
        project.addTestCompileSourceRoot(testOutputDirectory.getPath());
    }

    @Override
    boolean skipped() {
        return skipTestSources || super.skipped();
    }

    /** With the main sources, whose class files may lack the names of parameters. */
    @Override
    List<String> sourceRoots() {
        List<String> roots = new ArrayList<>(project.getTestCompileSourceRoots());
        roots.addAll(project.getCompileSourceRoots());
        return withoutGenerated(roots);
    }

    @Override
    List<String> classPath() throws DependencyResolutionRequiredException {
        return without(project.getTestClasspathElements(), project.getBuild().getTestOutputDirectory());
    }
}
