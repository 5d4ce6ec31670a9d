package io.graflo.files.read;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;

/** Reads a folder's files as a dataset would, and shows the outcome as text. */
abstract class FileFixture {
    @TempDir
    Path folder;

    final List<String> notes = new ArrayList<>();
    Input input = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());
    ExpectedColumns expected = new ExpectedColumns(List.of(), true, false, true, List.of());

    /** Keys are written as {@code header=2 columns=a+b}; {@code names} are the fields that steps read. */
    Format format(@Nullable String keys) {
        Format format = Format.DEFAULT;
        for (String key : keys == null ? List.<String>of() : List.of(keys.split(" "))) {
            String[] sides = key.split("=", 2);
            List<String> values = List.of(sides[1].split("\\+"));
            if (sides[0].equals("names")) {
                input = new Input(
                        Slots.of(values),
                        Projection.WHOLE,
                        values.stream()
                                .map(name -> new NeededField(List.of(name), null))
                                .toList());
            } else {
                format = format.with(Option.valueOf(sides[0].toUpperCase(Locale.ROOT)), values.toArray(String[]::new));
            }
        }
        return format;
    }

    Path save(String name, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), bytes);
    }

    Path save(String name, String text) throws IOException {
        return save(name, text.getBytes(StandardCharsets.UTF_8));
    }

    List<FileSplit> list(Origin.Directory files) {
        FileSplit.Settings settings = new FileSplit.Settings(files.format(), expected, ReadLimits.DEFAULT);
        return new FileListing(
                        new SourceContext(folder, Map.of(), folder, Path.of("errors"), ReadLimits.DEFAULT, notes::add),
                        settings)
                .in(Path.of(files.subPath()), files);
    }

    String read(Format format) throws IOException {
        return read(new Origin.Directory(".", null, null, format));
    }

    /** Records as {@code a=1 b=2}, those that are set aside as {@code !line}, or else why the run stops. */
    String read(Origin.Directory files) throws IOException {
        List<String> seen = new ArrayList<>();
        for (FileSplit feed : list(files)) {
            long before = 0;
            try (SplitReader source = feed.open(input, Format.DEFAULT)) {
                before = source.linesBefore();
                for (InputChunk chunk = source.next(); chunk != null; chunk = source.next()) {
                    RecordCursor records = chunk.open();
                    while (records.next()) {
                        Map<String, ?> record = records.record();
                        seen.add(record == null ? "!" + (before + records.line()) : shown(record));
                    }
                    before += records.lines();
                }
                source.finish(seen.size());
                notes.addAll(source.notes());
            } catch (BadInputException e) {
                return "stop" + (e.line() > 0 ? ":" + (before + e.line()) : "") + ": " + e.getMessage();
            }
        }
        return String.join(" / ", seen);
    }

    private static String shown(Map<String, ?> record) {
        StringJoiner fields = new StringJoiner(" ");
        record.forEach((name, value) -> fields.add(name + "=" + value));
        return fields.toString().replace("\n", "\\n");
    }
}
