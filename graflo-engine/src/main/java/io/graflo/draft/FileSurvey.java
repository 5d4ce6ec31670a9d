package io.graflo.draft;

import io.graflo.read.SourceResolver;
import io.graflo.read.SplitScan;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Learns tables, with their types, keys and references, from every row of the files in a folder. */
final class FileSurvey {
    /** These need no second look, and so no note. */
    private static final Set<Format.Option> PLAIN_GUESSES =
            Set.of(Format.Option.NULLS, Format.Option.RECORDS, Format.Option.SHEET);

    private final SourceResolver sources;
    private final List<String> notes;
    private final Map<DraftTable, LevelProfile> profiles = new LinkedHashMap<>();

    FileSurvey(SourceResolver sources, List<String> notes) {
        this.sources = sources;
        this.notes = notes;
    }

    /** The tables of a file, or of a folder with its subfolders. */
    List<DraftTable> tables(Path from, boolean withReferences) {
        Map<FileSet, List<SourceSplit>> similar = new LinkedHashMap<>();
        for (SourceSplit file : list(from)) {
            similar.computeIfAbsent(FileSet.numbered(file.name()), unused -> new ArrayList<>())
                    .add(file);
        }
        similar.forEach((set, files) -> {
            if (set.partitioned() || (files.size() > 1 && haveLikeFields(files))) {
                read(set, files.get(0).name());
            } else {
                files.forEach(file -> read(FileSet.single(file.name()), file.name()));
            }
        });
        profiles.forEach(KeySearch::run);
        if (withReferences) {
            new ReferenceSearch(profiles, notes).run();
        }
        return profiles.keySet().stream().filter(table -> table.parent == null).toList();
    }

    private List<SourceSplit> list(Path from) {
        if (!Files.isDirectory(sources.context().existing(from))) {
            return sources.of(from, Format.DEFAULT, List.of());
        }
        Connector all =
                new Connector(null, List.of(), new Origin.Directory(from.toString(), null, true, Format.DEFAULT), null);
        // The project's own folder has sources and build output beside the data.
        return sources.of(all, Format.DEFAULT).stream()
                .filter(file -> !from.toString().equals(".") || !file.name().matches("(src|target)[/\\\\].*"))
                .toList();
    }

    /** Whether each first record shares most of its fields with that of the first file, as far as they can be read yet. */
    private static boolean haveLikeFields(List<SourceSplit> files) {
        Set<String> first = firstFields(files.get(0));
        return files.stream().map(FileSurvey::firstFields).allMatch(fields -> {
            long shared = fields.stream().filter(first::contains).count();
            return first.isEmpty() || fields.isEmpty() || 3 * shared > first.size() + fields.size();
        });
    }

    private static Set<String> firstFields(SourceSplit file) {
        Set<String> fields = new HashSet<>();
        try {
            SplitScan.read(
                    file,
                    SplitScan.ALL_FIELDS,
                    Format.DEFAULT,
                    1,
                    at -> Optional.ofNullable(at.cursor().record())
                            .ifPresent(record -> fields.addAll(record.keySet())));
            return fields;
        } catch (RunStoppedException needsFormat) {
            return Set.of();
        }
    }

    private void read(FileSet files, String first) {
        try {
            String connector = files.yaml(hasSubfolders(files.folder()));
            for (FormatSearch.Reading reading : FormatSearch.read(sources, files)) {
                DraftTable table = reading.profile().describe(reading.name(), null, profiles);
                table.connector = connector;
                table.format.addAll(reading.format());
                reading.notes().stream().limit(3).forEach(note -> notes.add(table.path() + ": " + note));
                reading.format().stream()
                        .filter(guess -> !PLAIN_GUESSES.contains(guess.option()))
                        .forEach(guess ->
                                notes.add(table.path() + ": guessed " + guess.yaml() + "; the manifest says why"));
            }
        } catch (RunStoppedException e) {
            notes.add(first + " is left out: " + e.getMessage());
        }
    }

    private boolean hasSubfolders(Path folder) {
        File[] folders = sources.context().directory().resolve(folder).toFile().listFiles(File::isDirectory);
        return folder.toString().equals(".") || (folders != null && folders.length > 0);
    }
}
