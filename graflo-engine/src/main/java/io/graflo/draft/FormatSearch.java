package io.graflo.draft;

import io.graflo.read.SourceResolver;
import io.graflo.read.SplitScan;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Format.Setting;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads files until they need no further key of {@code format}. The readers know what a file needs, and say so to users;
 * this takes their advice, and keeps their words as the reason.
 */
final class FormatSearch {
    /** As for a dataset that learns its columns, any of which may turn out to hold numbers. */
    private static final ExpectedColumns LEARNED = new ExpectedColumns(List.of(), false, false, true, List.of());

    private final SourceResolver sources;
    private final FileSet files;
    private final List<FormatGuess> guesses;
    private final List<String> notes = new ArrayList<>();

    /** The notes that a key would settle. */
    private final Map<String, Setting> noteAdvice = new LinkedHashMap<>();

    private @Nullable SplitReader reader;
    private @Nullable LevelProfile profile;
    private int splits;
    private int malformed;
    private String firstFault = "";
    private @Nullable Setting firstFaultAdvice;
    private boolean endsMalformed;

    /**
     * The rows of some files, or of one sheet or list in them.
     *
     * @param notes what the readers still have to say
     */
    record Reading(String name, List<FormatGuess> format, LevelProfile profile, List<String> notes) {}

    private FormatSearch(SourceResolver sources, FileSet files, List<FormatGuess> guesses) {
        this.sources = sources;
        this.files = files;
        this.guesses = guesses;
    }

    /**
     * One reading, or one for each sheet of a workbook or each list of a JSON envelope.
     *
     * @throws RunStoppedException if no advice helps
     */
    static List<Reading> read(SourceResolver sources, FileSet files) {
        return new FormatSearch(sources, files, List.of()).search(files.name());
    }

    private List<Reading> search(String name) {
        try {
            scan();
        } catch (RunStoppedException e) {
            Setting advice = e.getCause() instanceof BadInputException bad ? bad.advice() : null;
            if (advice != null && advice.option() == Option.SHEET) {
                return searchEach(Option.SHEET, advice.values(), sheet -> sheet, "the workbook has several sheets");
            }
            return with(guess(advice, String.valueOf(e.getMessage())).orElseThrow(() -> e))
                    .search(name);
        }
        if (profile == null || !profile.hasFields()) {
            throw new RunStoppedException(
                    malformed > 0
                            ? firstFault
                            : profile == null ? "it has no record" : "its keys are data, not fields");
        }
        LevelProfile level = profile;
        List<String> lists =
                level.typing == ValueTyping.JSON && !has(Option.RECORDS) ? envelopes(level, "") : List.of();
        if (level.rows == splits && !lists.isEmpty()) {
            return searchEach(
                    Option.RECORDS,
                    lists,
                    path -> lists.size() == 1 ? name : path.substring(path.lastIndexOf('.') + 1),
                    "the file is one object with this list in it; its other fields are not read");
        }
        Optional<FormatGuess> next = mendFault().or(this::locale).or(() -> nullMarkers(level));
        if (next.isPresent()) {
            return with(next.get()).search(name);
        }
        if (malformed > 0) {
            notes.add(malformed + " of its records cannot be read, and a run will set them aside; the first is "
                    + firstFault);
        }
        // A name such as school_id is no value, however much the line looks like the rows below it.
        if (level.fields.keySet().stream().anyMatch(ColumnNames::isIdentifier)) {
            notes.removeIf(
                    note -> noteAdvice.containsKey(note) && noteAdvice.get(note).option() == Option.HEADER);
        }
        return List.of(new Reading(name, withEmptyAsNull(level), level, notes));
    }

    private List<Reading> searchEach(Option option, List<String> values, UnaryOperator<String> name, String reason) {
        return values.stream()
                .flatMap(value ->
                        with(new FormatGuess(option, List.of(value), reason)).search(name.apply(value)).stream())
                .toList();
    }

    private void scan() {
        Format format = FormatGuess.format(guesses);
        StreamRequest request =
                new StreamRequest(files.connector(), false, format, LEARNED, null, null, sources.context());
        for (SourceSplit split : sources.of(request)) {
            splits++;
            notes.addAll(SplitScan.read(split, SplitScan.ALL_FIELDS, format, ReadLimits.ALL, this::see));
            if (reader != null) {
                reader.advice().forEach((text, advice) -> noteAdvice.put(split.name() + " " + text, advice));
            }
        }
    }

    private void see(SplitScan at) {
        Map<String, ?> record = at.cursor().record();
        reader = at.reader();
        endsMalformed = record == null;
        if (record == null) {
            if (malformed++ == 0) {
                firstFault = at.place() + ": " + at.cursor().fault();
                firstFaultAdvice = at.reader().advice().get(at.cursor().fault());
            }
            return;
        }
        if (profile == null) {
            profile = new LevelProfile(at.reader().typing(), at.reader().numbers(), 0);
        }
        profile.see(record, 0);
    }

    private FormatSearch with(FormatGuess guess) {
        return new FormatSearch(
                sources,
                files,
                Stream.concat(guesses.stream(), Stream.of(guess)).toList());
    }

    private boolean has(Option option) {
        return guesses.stream().anyMatch(guess -> guess.option() == option);
    }

    /** The likeliest value of the advised key, unless that is set already. */
    private Optional<FormatGuess> guess(@Nullable Setting advice, String reason) {
        return Optional.ofNullable(advice)
                .filter(key -> !has(key.option()))
                .map(key -> new FormatGuess(key.option(), key.values().subList(0, 1), reason));
    }

    /** A footer is skipped only if it is the last line. Other advice must leave no record unread. */
    private Optional<FormatGuess> mendFault() {
        return guess(firstFaultAdvice, firstFault).filter(guess -> {
            if (guess.option() == Option.SKIP_FOOTER) {
                return splits == 1 && malformed == 1 && endsMalformed;
            }
            FormatSearch trial = with(guess);
            try {
                trial.scan();
                return trial.malformed == 0;
            } catch (RunStoppedException e) {
                return false;
            }
        });
    }

    /** Numbers that have two readings stay text, and their note is passed on. */
    private Optional<FormatGuess> locale() {
        return noteAdvice.entrySet().stream()
                .filter(note -> note.getValue().option() == Option.LOCALE
                        && note.getValue().values().size() == 1)
                .flatMap(note -> guess(note.getValue(), note.getKey()).stream())
                .findFirst();
    }

    private Optional<FormatGuess> nullMarkers(LevelProfile level) {
        Set<String> markers = new TreeSet<>();
        Set<String> amongText = new HashSet<>();
        for (FieldProfile field : level.fields.values()) {
            field.markers.stream()
                    .filter(marker -> field.isTyped() || marker.equals("\\N") || marker.equals("NULL"))
                    .forEach(markers::add);
            amongText.addAll(field.hasText() ? field.markers : Set.of());
        }
        markers.removeIf(marker -> amongText.contains(marker) && !FieldProfile.NULL_MARKERS.contains(marker));
        return markers.isEmpty() || has(Option.NULLS)
                ? Optional.empty()
                : Optional.of(new FormatGuess(
                        Option.NULLS, List.copyOf(markers), "these cells stand where a value is missing"));
    }

    /** Otherwise an empty cell of a text column would be stored as empty text, be it in today's file or a later one. */
    private List<FormatGuess> withEmptyAsNull(LevelProfile level) {
        if (level.typing != ValueTyping.TEXT
                || level.fields.values().stream()
                        .noneMatch(field -> field.property("").type() == PropertyType.STRING)) {
            return guesses;
        }
        List<String> markers = new ArrayList<>(List.of(""));
        markers.addAll(FormatGuess.format(guesses).list(Option.NULLS));
        return Stream.concat(
                        guesses.stream().filter(guess -> guess.option() != Option.NULLS),
                        Stream.of(new FormatGuess(Option.NULLS, markers, "these cells stand where a value is missing")))
                .toList();
    }

    /** The paths of the lists of objects in an object that has no id, and so is no record itself. */
    private static List<String> envelopes(LevelProfile level, String prefix) {
        List<String> paths = new ArrayList<>();
        if (level.fields.keySet().stream().noneMatch(name -> ColumnNames.isOwnId(name, ""))) {
            level.fields.forEach((name, field) -> {
                if (field.isLevel() && !name.contains(".")) {
                    paths.addAll(
                            field.hasList
                                    ? List.of(prefix + name)
                                    : envelopes(Objects.requireNonNull(field.objects), prefix + name + "."));
                }
            });
        }
        return paths;
    }
}
