package io.graflo.maven.internal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files of one execution: it writes those that differ, and removes those that it no longer makes. */
final class GeneratedFiles {
    private final Path project;
    private final ExecutionStateFiles states;
    private final String executionId;
    private final ExecutionState last;
    private final List<String> retired = new ArrayList<>();
    private final Map<String, String> owned = new TreeMap<>();
    private final Set<String> ofOthers = new HashSet<>();

    /**
     * Reads what earlier runs left. The files of an execution that the pom no longer declares, or that was started
     * from the command line, pass to this one, since nothing else would ever remove them.
     */
    GeneratedFiles(Path project, ExecutionStateFiles states, String executionId, Collection<String> declaredIds)
            throws IOException {
        this.project = project;
        this.states = states;
        this.executionId = executionId;
        Map<String, ExecutionState> all = states.all();
        last = Objects.requireNonNullElse(all.remove(executionId), ExecutionState.NONE);
        owned.putAll(last.outputs());
        all.forEach((id, state) -> {
            if (declaredIds.contains(id)) {
                ofOthers.addAll(state.outputs().keySet());
            } else {
                retired.add(id);
                owned.putAll(state.outputs());
            }
        });
    }

    /** The last run's state, if a run on inputs with this digest would change nothing. */
    Optional<ExecutionState> current(String inputs) throws IOException {
        return retired.isEmpty() && last.isCurrent(inputs, project) ? Optional.of(last) : Optional.empty();
    }

    /** The state after {@link #write}. */
    ExecutionState stateOf(String inputs, CompilerOutput compiled, Path directory) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (Path source : compiled.sourcesRead()) {
            sources.put(ProjectFiles.relative(project, source), InputDigest.of(source));
        }
        Map<String, String> outputs = new TreeMap<>();
        compiled.files()
                .forEach((path, text) -> outputs.put(
                        ProjectFiles.relative(project, directory.resolve(path)),
                        new InputDigest().add(text).hex()));
        return new ExecutionState(
                inputs, sources, outputs, List.copyOf(compiled.files().keySet()), compiled.findings());
    }

    /** Brings the disk to the next state, and gives the files that it wrote or removed. */
    List<Path> write(ExecutionState next, Map<String, String> files, Path directory) throws IOException {
        // Noted first, so that a run that is killed halfway leaves no file without an owner.
        owned.putAll(next.outputs());
        new ExecutionState("", Map.of(), owned, List.of(), List.of()).write(states.file(executionId));
        for (String id : retired) {
            Files.deleteIfExists(states.file(id));
        }
        List<Path> changed = new ArrayList<>();
        // Removal comes first: on some file systems a name in another letter case is the same file.
        for (String path : owned.keySet()) {
            Path file = project.resolve(path).normalize();
            if (!next.outputs().containsKey(path) && !ofOthers.contains(path) && Files.deleteIfExists(file)) {
                removeEmptyFolders(file, directory);
                changed.add(file);
            }
        }
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = directory.resolve(entry.getKey());
            byte[] bytes = entry.getValue().getBytes(StandardCharsets.UTF_8);
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), bytes)) {
                Files.createDirectories(file.getParent());
                changed.add(Files.write(file, bytes));
            }
        }
        next.write(states.file(executionId));
        return changed;
    }

    private static void removeEmptyFolders(Path removed, Path directory) throws IOException {
        Path folder = removed.getParent();
        while (folder != null && folder.startsWith(directory) && !folder.equals(directory) && isEmpty(folder)) {
            Files.delete(folder);
            folder = folder.getParent();
        }
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return !Files.isSymbolicLink(folder) && entries.findAny().isEmpty();
        }
    }
}
