package io.graflo.files.singer;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * A tap's own catalog, with the streams that the manifest reads selected.
 *
 * @param aliases for each name that the tap has for one of those streams, the manifest's
 */
record TapCatalog(String json, Map<String, String> aliases) {
    private static final int MAX_BYTES = 256 << 20;
    private static final int STREAMS_SHOWN = 50;

    /** Runs the tap with {@code --discover}. */
    static TapCatalog discover(String name, TapCommand tap, Set<String> streams, SourceContext context) {
        try (TapProcess process = new TapProcess(name, tap, List.of("--discover"), List.of(), context)) {
            byte[] output = process.output().readNBytes(MAX_BYTES);
            String failure =
                    output.length == MAX_BYTES ? name + " has a catalog of more than 256 MiB" : process.await();
            if (failure != null) {
                throw new RunStoppedException(failure);
            }
            if (!(parse(output) instanceof Map<?, ?> catalog) || !(catalog.get("streams") instanceof List<?> entries)) {
                throw new RunStoppedException(name + " answered --discover with no catalog" + process.standardError());
            }
            return select(name, Views.of(catalog), entries, streams);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + name, e);
        }
    }

    private static @Nullable Object parse(byte[] output) {
        try {
            return JsonValues.parse(output, 0, output.length, WideFloats.VERBATIM);
        } catch (JacksonException quotesTheOutput) {
            return null;
        }
    }

    private static TapCatalog select(String name, Map<String, ?> catalog, List<?> entries, Set<String> streams) {
        Map<String, String> aliases = new HashMap<>();
        Map<String, String> ids = new HashMap<>();
        Set<String> known = new TreeSet<>();
        List<Object> selected = new ArrayList<>();
        for (Object each : entries) {
            Map<String, ?> entry = Views.of(each);
            List<String> names = Stream.of("tap_stream_id", "stream")
                    .map(entry::get)
                    .filter(Objects::nonNull)
                    .map(String::valueOf)
                    .toList();
            known.addAll(names);
            Optional<String> read = names.stream().filter(streams::contains).findFirst();
            if (read.isPresent()) {
                for (String alias : Set.copyOf(names)) {
                    String other = ids.put(alias, names.get(0));
                    if (other != null) {
                        throw new RunStoppedException(name + " calls both '" + other + "' and '" + names.get(0)
                                + "' the stream '" + alias + "', so their records cannot be told apart; read one, by"
                                + " that longer name, and give the other a connector with another config file");
                    }
                    aliases.put(alias, read.get());
                }
                if (Set.copyOf(names).stream().filter(streams::contains).count() > 1) {
                    throw new RunStoppedException(name + " has one stream under the names '"
                            + String.join("' and '", names) + "'; give its connectors the same one");
                }
            }
            selected.add(withSelection(entry, read.isPresent()));
        }
        for (String stream : streams) {
            if (!known.contains(stream)) {
                throw new RunStoppedException(name + " has no stream '" + stream + "'; its catalog has: "
                        + known.stream().limit(STREAMS_SHOWN).collect(Collectors.joining(", ")));
            }
        }
        Map<String, @Nullable Object> whole = new LinkedHashMap<>(catalog);
        whole.put("streams", selected);
        return new TapCatalog(JsonBuffer.text(whole), aliases);
    }

    /** Taps look for the selection in the metadata of the stream and of its fields, and old ones in the schema. */
    private static Map<String, ?> withSelection(Map<String, ?> entry, boolean selected) {
        List<Object> metadata = new ArrayList<>();
        boolean hasOwn = false;
        for (Object each : entry.get("metadata") instanceof List<?> list ? list : List.of()) {
            Map<String, ?> item = Views.of(each);
            Map<String, ?> values = Views.of(Objects.requireNonNullElse(item.get("metadata"), Map.of()));
            boolean own = List.of().equals(item.get("breadcrumb"));
            hasOwn |= own;
            boolean sets = own || (selected && !"unsupported".equals(values.get("inclusion")));
            metadata.add(sets ? with(item, "metadata", with(values, "selected", selected)) : item);
        }
        if (!hasOwn) {
            metadata.add(Values.mapOf("breadcrumb", List.of(), "metadata", Map.of("selected", selected)));
        }
        Map<String, ?> described = with(entry, "metadata", metadata);
        return entry.get("schema") instanceof Map<?, ?> schema
                ? with(described, "schema", with(Views.of(schema), "selected", selected))
                : described;
    }

    private static Map<String, ?> with(Map<String, ?> map, String key, Object value) {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return copy;
    }
}
