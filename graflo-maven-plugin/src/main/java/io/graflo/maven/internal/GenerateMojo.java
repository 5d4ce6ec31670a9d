package io.graflo.maven.internal;

import java.io.File;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/**
 * Checks the manifests and compiles them to Java sources, which the project then compiles with its own.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "generate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class GenerateMojo extends WritingMojo {
    /**
     * The directory that is searched, with its folders, for manifests.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.sourceDirectory", defaultValue = "${project.basedir}/src/main/graflo")
    private File sourceDirectory;

    /**
     * The directory that the sources are written to. Other files in it are left alone.
     *
     * @since 0.1.0
     */
    @Parameter(
            property = "graflo.outputDirectory",
            defaultValue = "${project.build.directory}/generated-sources/graflo")
    private File outputDirectory;

    @Inject
    GenerateMojo(BuildContext buildContext) {
        super(buildContext);
    }

    @Override
    File manifestDirectory() {
        return sourceDirectory;
    }

    @Override
    File targetDirectory() {
        return outputDirectory;
    }

    @Override
    CompilerLevel compilerLevel() {
        return CompilerLevel.MAIN;
    }

    @Override
    void prepare() {
        project.addCompileSourceRoot(outputDirectory.getPath());
    }

    @Override
    List<String> sourceRoots() {
        return withoutGenerated(project.getCompileSourceRoots());
    }
}
