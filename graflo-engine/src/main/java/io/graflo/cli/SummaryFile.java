package io.graflo.cli;

import io.graflo.build.BuildResult;
import io.graflo.run.Progress;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.file.RemoteFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --summary}. It is written as the run starts, so that one which is killed never leaves the last
 * run's success behind, and is replaced in one step when the run ends.
 */
final class SummaryFile implements Progress {
    /** Members can be added within a version. */
    private static final int VERSION = 1;

    private static final List<String> STATUSES = List.of("ok", "stopped", "usage", "some_failed");

    private final @Nullable Path file;
    private final boolean remote;
    private final Progress bar;
    private final Map<String, @Nullable Object> json = new LinkedHashMap<>();
    private @Nullable Summary counts;

    /** Finds the option by itself, since the rest of the command line may be wrong. Without it, nothing is written. */
    SummaryFile(Manifest manifest, List<String> words, Path directory, Progress bar) {
        this.bar = bar;
        String option = CommonOptions.SUMMARY.name();
        int at = words.indexOf(option);
        String name = at >= 0 && at + 1 < words.size() && !words.get(at + 1).startsWith("--")
                ? words.get(at + 1)
                : words.stream()
                        .filter(word -> word.startsWith(option + "="))
                        .map(word -> word.substring(option.length() + 1))
                        .findFirst()
                        .orElse("");
        remote = RemoteFiles.isRemote(name);
        file = name.isEmpty() || remote ? null : directory.resolve(name);
        if (file != null) {
            json.put("version", VERSION);
            json.put("manifest", manifest.name());
        }
    }

    void start(String command) {
        if (remote) {
            throw new RunStoppedException(
                    "the summary is written as the run goes, so it cannot be in a bucket; name a local file");
        }
        if (file != null) {
            json.put("command", command);
            json.put("started", Instant.now());
            json.put("status", "running");
            write(file);
        }
    }

    @Override
    public void update(String activity, double fraction, long records) {
        bar.update(activity, fraction, records);
    }

    @Override
    public void ended(Summary soFar) {
        counts = soFar;
    }

    void finish(CommandResult result, Duration elapsed) {
        if (file == null) {
            return;
        }
        json.put("status", STATUSES.get(result.status()));
        json.put("exit_status", result.status());
        json.put("seconds", elapsed.toMillis() / 1000.0);
        json.put("dry_run", result.dryRun());
        json.put("problems", result.problems());
        Summary summary = result.summary() != null
                ? result.summary()
                : Objects.requireNonNullElse(
                        counts, new Summary(Map.of(), List.of(), Map.of(), List.of(), List.of(), file));
        json.put("read", summary.records());
        json.put("stored", summary.stored().stream().map(SummaryFile::json).toList());
        json.put("dropped", summary.dropped());
        json.put("failures", summary.failures().stream().map(SummaryFile::json).toList());
        json.put(
                "error_file",
                summary.failures().isEmpty() || result.dryRun()
                        ? null
                        : summary.errorFile().toString());
        json.put("notes", summary.notes());
        json.put("datasets", result.datasets().stream().map(SummaryFile::json).toList());
        write(file);
    }

    private static Object json(Summary.Stored type) {
        Map<String, Object> members =
                object("kind name written total", type.kind(), type.name(), type.written(), type.total());
        Summary.Changes changes = type.changes();
        if (changes != null) {
            members.putAll(object(
                    "added changed unchanged deleted",
                    changes.added(),
                    changes.changed(),
                    changes.unchanged(),
                    changes.deleted()));
        }
        return members;
    }

    private static Object json(Summary.Failures group) {
        return object(
                "resource kind step count first",
                group.resource(),
                word(group.kind()),
                group.step(),
                group.count(),
                group.first());
    }

    private static Object json(BuildResult.Outcome dataset) {
        return object(
                "name status reason quarantined",
                dataset.dataset(),
                word(dataset.status()),
                dataset.reason(),
                dataset.quarantined());
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static Map<String, Object> object(String names, Object... values) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name : names.split(" ", -1)) {
            members.put(name, values[members.size()]);
        }
        return members;
    }

    private void write(Path to) {
        try {
            Folders.replace(to, out -> out.write((Json.strictText(json) + "\n").getBytes(StandardCharsets.UTF_8)));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write the summary to " + to, e);
        }
    }
}
