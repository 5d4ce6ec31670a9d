package io.graflo.maven.internal;

import java.io.File;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.codehaus.plexus.build.BuildContext;

/**
 * Checks the manifests and writes one self-contained HTML page for each: its schema as a diagram, and where each
 * property and edge comes from.
 *
 * @since 0.1.0
 */
@Mojo(
        name = "report",
        defaultPhase = LifecyclePhase.PREPARE_PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the parameters.
public final class ReportMojo extends WritingMojo {
    /**
     * The directory that is searched, with its folders, for manifests.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.sourceDirectory", defaultValue = "${project.basedir}/src/main/graflo")
    private File sourceDirectory;

    /**
     * The directory that the pages are written to. Other files in it are left alone.
     *
     * @since 0.1.0
     */
    @Parameter(property = "graflo.reportDirectory", defaultValue = "${project.build.directory}/graflo-report")
    private File reportDirectory;

    @Inject
    ReportMojo(BuildContext buildContext) {
        super(buildContext);
    }

    @Override
    File manifestDirectory() {
        return sourceDirectory;
    }

    @Override
    File targetDirectory() {
        return reportDirectory;
    }

    @Override
    CompilerOutput compile(CompilerInputs inputs) {
        return CompilerOutput.pages(inputs);
    }

    @Override
    void done(ExecutionState state) {
        state.outputs()
                .keySet()
                .forEach(page -> getLog().info("Report: "
                        + baseDirectory().resolve(page).normalize().toUri()));
    }
}
