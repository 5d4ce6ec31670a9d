package io.graflo.maven.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.MojoFailureException;
import org.codehaus.plexus.build.BuildContext;

/** A goal that writes files, and does so only if something that they depend on has changed. */
abstract class WritingMojo extends ManifestMojo {
    WritingMojo(BuildContext buildContext) {
        super(buildContext);
    }

    abstract File targetDirectory();

    CompilerOutput compile(CompilerInputs inputs) {
        return CompilerOutput.sources(inputs);
    }

    /** Runs last, whether or not anything was written. */
    void done(ExecutionState state) {}

    /** The roots without this goal's own, so that a build after {@code clean} sees what any other build sees. */
    final List<String> withoutGenerated(List<String> roots) {
        boolean disposable =
                targetDirectory().toPath().startsWith(project.getBuild().getDirectory());
        return disposable ? without(roots, targetDirectory().getPath()) : roots;
    }

    @Override
    final void process(CompilerInputs inputs) throws IOException, MojoFailureException {
        Path directory = targetDirectory().toPath().normalize();
        String digest = digest(inputs, directory);
        GeneratedFiles outputs = new GeneratedFiles(
                baseDirectory(),
                ExecutionStateFiles.of(project.getBuild().getDirectory(), execution.getGoal()),
                execution.getExecutionId(),
                execution.getPlugin().getExecutions().stream()
                        .filter(declared -> declared.getGoals().contains(execution.getGoal()))
                        .map(declared -> declared.getId())
                        .toList());
        Optional<ExecutionState> current = outputs.current(digest);
        if (current.isPresent()) {
            report(current.get().warnings(), inputs);
            claim(current.get());
            getLog().info("Up to date: " + ProjectFiles.relative(baseDirectory(), directory));
            done(current.get());
            return;
        }
        CompilerOutput compiled = compile(inputs);
        report(compiled.findings(), inputs);
        ExecutionState next = outputs.stateOf(digest, compiled, directory);
        claim(next);
        List<Path> changed = outputs.write(next, compiled.files(), directory);
        changed.forEach(file -> buildContext.refresh(file.toFile()));
        getLog().info("Compiled " + DiagnosticReporter.count(inputs.manifests().size(), "manifest") + " to "
                + DiagnosticReporter.count(compiled.files().size(), "file") + " in "
                + ProjectFiles.relative(baseDirectory(), directory)
                + ", " + changed.size() + " changed");
        done(next);
    }

    private String digest(CompilerInputs inputs, Path directory) throws IOException {
        InputDigest digest = new InputDigest().add(directory.toString());
        inputs.addTo(digest);
        for (Artifact part : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
            digest.addStamps(part.getFile().toPath());
        }
        return digest.hex();
    }

    /** Fails if another execution has, in this build, given one of the same files another text. */
    private void claim(ExecutionState state) throws MojoFailureException {
        String id = execution.getExecutionId();
        for (Map.Entry<String, String> output : state.outputs().entrySet()) {
            String key = "graflo.output." + output.getKey();
            if (project.getContextValue(key) instanceof Claim other
                    && !other.executionId().equals(id)
                    && !other.digest().equals(output.getValue())) {
                throw new MojoFailureException("Executions '" + other.executionId() + "' and '" + id + "' both write "
                        + output.getKey() + ". Give one of them another packageName.");
            }
            project.setContextValue(key, new Claim(id, output.getValue()));
        }
    }

    private record Claim(String executionId, String digest) {}
}
