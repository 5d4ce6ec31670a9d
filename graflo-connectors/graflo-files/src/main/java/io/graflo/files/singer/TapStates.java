package io.graflo.files.singer;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which state a tap is started with. A state holds only for the streams that were stored up to it. */
final class TapStates {
    private static final String BOOKMARKS = "bookmarks";
    private static final Set<String> CONVENTIONAL = Set.of(BOOKMARKS, "currently_syncing");

    private TapStates() {}

    /**
     * A reader of one stream.
     *
     * @param state the JSON up to which it has the stream, or null if it needs all of it
     */
    record Position(String stream, @Nullable String state) {}

    /** One run of the tap, for the readers at those positions of the list. */
    record Start(@Nullable String state, List<Integer> readers) {}

    /** As few runs as give every reader what it lacks and nothing else: one, unless their states cannot be joined. */
    static List<Start> plan(List<Position> positions) {
        Map<Optional<String>, List<Integer>> byState = new LinkedHashMap<>();
        for (int i = 0; i < positions.size(); i++) {
            byState.computeIfAbsent(Optional.ofNullable(positions.get(i).state()), state -> new ArrayList<>())
                    .add(i);
        }
        String joined = byState.size() == 1 ? null : join(positions);
        if (joined != null) {
            return List.of(new Start(
                    joined, IntStream.range(0, positions.size()).boxed().toList()));
        }
        return byState.entrySet().stream()
                .map(run -> new Start(run.getKey().orElse(null), run.getValue()))
                .toList();
    }

    /** States can be joined if they have nothing but a bookmark for each stream, as Singer's convention is. */
    private static @Nullable String join(List<Position> positions) {
        Set<String> streams = positions.stream().map(Position::stream).collect(Collectors.toSet());
        Map<String, Optional<Object>> bookmarks = new LinkedHashMap<>();
        for (Position position : positions) {
            Optional<Object> own = Optional.empty();
            if (position.state() != null) {
                byte[] text = position.state().getBytes(StandardCharsets.UTF_8);
                if (!(JsonValues.parse(text, 0, text.length, WideFloats.VERBATIM) instanceof Map<?, ?> state)
                        || !CONVENTIONAL.containsAll(state.keySet())
                        || !(state.get(BOOKMARKS) instanceof Map<?, ?> all)
                        || !streams.containsAll(all.keySet())) {
                    return null;
                }
                own = Optional.ofNullable(all.get(position.stream()));
            }
            if (!own.equals(bookmarks.getOrDefault(position.stream(), own))) {
                return null;
            }
            bookmarks.put(position.stream(), own);
        }
        Map<String, Object> present = new LinkedHashMap<>();
        bookmarks.forEach((stream, bookmark) -> bookmark.ifPresent(value -> present.put(stream, value)));
        return JsonBuffer.text(Map.of(BOOKMARKS, present));
    }
}
