package io.graflo.maven.internal;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** The state files of one goal in one project: a file per execution. */
record ExecutionStateFiles(Path directory) {
    private static final String SUFFIX = ".properties";

    static ExecutionStateFiles of(String buildDirectory, String goal) {
        return new ExecutionStateFiles(Path.of(buildDirectory, "graflo-state", goal));
    }

    Path file(String executionId) {
        return directory.resolve(
                URLEncoder.encode(executionId, StandardCharsets.UTF_8).replace("*", "%2A") + SUFFIX);
    }

    /** Every stored state, by the id of its execution. */
    Map<String, ExecutionState> all() throws IOException {
        Map<String, ExecutionState> states = new TreeMap<>();
        for (Path file : ProjectFiles.files(directory)) {
            String name = file.getFileName().toString();
            if (name.endsWith(SUFFIX)) {
                String id = name.substring(0, name.length() - SUFFIX.length());
                states.put(URLDecoder.decode(id, StandardCharsets.UTF_8), ExecutionState.read(file));
            }
        }
        return states;
    }
}
