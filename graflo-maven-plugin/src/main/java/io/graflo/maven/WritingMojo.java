package io.graflo.maven;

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

    Compiled compile(Inputs inputs) {
        return Compiled.sources(inputs);
    }

    /** Runs last, whether or not anything was written. */
    void done(State state) {}

    /** The roots without this goal's own, so that a build after {@code clean} sees what any other build sees. */
    final List<String> withoutGenerated(List<String> roots) {
        boolean disposable =
                targetDirectory().toPath().startsWith(project.getBuild().getDirectory());
        return disposable ? without(roots, targetDirectory().getPath()) : roots;
    }

    @Override
    final void process(Inputs inputs) throws IOException, MojoFailureException {
        Path directory = targetDirectory().toPath().normalize();
        String digest = digest(inputs, directory);
        Outputs outputs = new Outputs(
                baseDirectory(),
                States.of(project.getBuild().getDirectory(), execution.getGoal()),
                execution.getExecutionId(),
                execution.getPlugin().getExecutions().stream()
                        .filter(declared -> declared.getGoals().contains(execution.getGoal()))
                        .map(declared -> declared.getId())
                        .toList());
        Optional<State> current = outputs.current(digest);
        if (current.isPresent()) {
            report(current.get().warnings(), inputs);
            claim(current.get());
            getLog().info("Up to date: " + Disk.relative(baseDirectory(), directory));
            done(current.get());
            return;
        }
        Compiled compiled = compile(inputs);
        report(compiled.findings(), inputs);
        State next = outputs.stateOf(digest, compiled, directory);
        claim(next);
        List<Path> changed = outputs.write(next, compiled.files(), directory);
        changed.forEach(file -> buildContext.refresh(file.toFile()));
        getLog().info("Compiled " + Reporter.count(inputs.manifests().size(), "manifest") + " to "
                + Reporter.count(compiled.files().size(), "file") + " in " + Disk.relative(baseDirectory(), directory)
                + ", " + changed.size() + " changed");
        done(next);
    }

    private String digest(Inputs inputs, Path directory) throws IOException {
        Digest digest = new Digest().add(directory.toString());
        inputs.addTo(digest);
        for (Artifact part : execution.getMojoDescriptor().getPluginDescriptor().getArtifacts()) {
            digest.addStamps(part.getFile().toPath());
        }
        return digest.hex();
    }

    /** Fails if another execution has, in this build, given one of the same files another text. */
    private void claim(State state) throws MojoFailureException {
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
