package io.graflo.s3.internal;

import io.graflo.spi.file.Folders;
import io.graflo.spi.file.StagedChanges;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the renames of a commit come to in a bucket, which has none: the keys that get new content, and those that go.
 * The content of the n-th step waits in the commit's folder under the name n.
 */
record CommitPlan(List<Step> steps) {
    private static final String ABSENT = "-";

    /** The steps of one phase are made in any order, after all of the phases before. */
    enum Phase {
        PREPARE,
        PUBLISH,
        DELETE
    }

    /**
     * A change of one key.
     *
     * @param name the key, from the root of the directory
     * @param etag that of the object that it replaces or deletes, if there is one
     */
    record Step(Phase phase, String name, @Nullable String etag, long size) {}

    /**
     * Plays the renames through.
     *
     * @param contents is given the file that has the content of each step that has one, in order
     */
    static CommitPlan of(StagedChanges changes, BucketPath root, List<Path> contents) throws IOException {
        List<StagedChanges.Move> moves = new ArrayList<>();
        changes.prepared().forEach((from, to) -> moves.add(new StagedChanges.Move(from, to)));
        moves.addAll(changes.moves());
        NavigableMap<String, Path> before = new TreeMap<>();
        for (StagedChanges.Move move : moves) {
            addFiles(move.from(), before);
            addFiles(move.to(), before);
        }
        NavigableMap<String, Path> after = new TreeMap<>(before);
        moves.forEach(move -> apply(move, after));

        Set<Path> prepared = new HashSet<>(changes.prepared().keySet());
        String start = root + "/";
        List<Step> steps = new ArrayList<>();
        for (Map.Entry<String, Path> file : below(after, start).entrySet()) {
            Path old = before.get(file.getKey());
            if (!file.getValue().equals(old)) {
                Phase phase = prepared.contains(file.getValue()) ? Phase.PREPARE : Phase.PUBLISH;
                steps.add(new Step(
                        phase, file.getKey().substring(start.length()), etag(old), Files.size(file.getValue())));
                contents.add(file.getValue());
            }
        }
        for (Map.Entry<String, Path> file : below(before, start).entrySet()) {
            if (!after.containsKey(file.getKey())) {
                steps.add(new Step(Phase.DELETE, file.getKey().substring(start.length()), etag(file.getValue()), 0));
            }
        }
        return new CommitPlan(steps);
    }

    private static void addFiles(@Nullable Path path, Map<String, Path> files) throws IOException {
        if (path != null && Files.isRegularFile(path)) {
            files.put(name(path), path);
        } else if (path != null) {
            for (Path child : Folders.list(path)) {
                addFiles(child, files);
            }
        }
    }

    private static void apply(StagedChanges.Move move, NavigableMap<String, Path> files) {
        String from = name(move.from());
        Map<String, Path> moved = new HashMap<>(below(files, from + "/"));
        moved.computeIfAbsent(from, files::get);
        moved.keySet().forEach(files::remove);
        Path to = move.to();
        if (to != null) {
            moved.forEach((name, file) -> files.put(name(to) + name.substring(from.length()), file));
        }
    }

    /** The entries whose names start with that folder, which ends in a slash. The next character is a zero. */
    private static Map<String, Path> below(NavigableMap<String, Path> files, String folder) {
        return files.subMap(folder, folder.substring(0, folder.length() - 1) + "0");
    }

    private static String name(Path path) {
        return path.toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    private static @Nullable String etag(@Nullable Path file) throws IOException {
        return file instanceof BucketPath object
                ? object.getFileSystem().version(object).etag()
                : null;
    }

    /** One line for each step. */
    String text() {
        return steps.stream()
                .map(step -> step.phase() + " " + encode(step.name()) + " "
                        + (step.etag() == null ? ABSENT : encode(step.etag())) + " " + step.size() + "\n")
                .collect(Collectors.joining());
    }

    /** The plan that has that {@link #text}, or null if none has. */
    static @Nullable CommitPlan parse(String text) {
        List<Step> steps = new ArrayList<>();
        try {
            for (String line : text.lines().toList()) {
                String[] words = line.split(" ", -1);
                steps.add(new Step(
                        Phase.valueOf(words[0]),
                        decode(words[1]),
                        words[2].equals(ABSENT) ? null : decode(words[2]),
                        Long.parseLong(words[3])));
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return null;
        }
        return new CommitPlan(steps);
    }

    private static String encode(String word) {
        return URLEncoder.encode(word, StandardCharsets.UTF_8);
    }

    private static String decode(String word) {
        return URLDecoder.decode(word, StandardCharsets.UTF_8);
    }
}
