package io.graflo.maven.internal;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/**
 * Makes the same checks as the goal generate, and writes nothing.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "validate",
        defaultPhase = LifecyclePhase.GENERATE_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ValidateMojo extends ManifestMojo {
    /**
     * The directory that is searched, with its folders, for manifests.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.sourceDirectory", defaultValue = "${project.basedir}/src/main/graflo")
    private File sourceDirectory;

    @Inject
    ValidateMojo(BuildContext buildContext) {
        super(buildContext);
    }

    @Override
    File manifestDirectory() {
        return sourceDirectory;
    }

    @Override
    void process(CompilerInputs inputs) throws MojoFailureException {
        report(CompilerOutput.checks(inputs).findings(), inputs);
        getLog().info("Checked " + DiagnosticReporter.count(inputs.manifests().size(), "manifest"));
    }
}
