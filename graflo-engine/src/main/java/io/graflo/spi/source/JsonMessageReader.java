package io.graflo.spi.source;

import io.graflo.json.JsonShapes;
import io.graflo.runtime.input.Input;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads {@link JsonMessage}s as fast as a file's lines: the workers parse them, and only the fields that steps read. */
public class JsonMessageReader implements SplitReader {
    private final Supplier<List<JsonMessage>> batches;
    private final List<String> added;
    private final List<String> addedAndRead;
    private final JsonShapes shapes;

    /**
     * A reader for that input.
     *
     * @param added the names of the fields that messages may add
     * @param batches gives the messages of each chunk, and none at the end
     */
    public JsonMessageReader(Input input, Collection<String> added, Supplier<List<JsonMessage>> batches) {
        this.batches = batches;
        this.added = added.stream().distinct().toList();
        addedAndRead =
                this.added.stream().filter(name -> input.read(name) != null).toList();
        shapes = new JsonShapes(input);
        added.forEach(shapes::assume);
    }

    @Override
    public @Nullable InputChunk next() {
        List<JsonMessage> messages = batches.get();
        return messages.isEmpty() ? null : () -> new JsonMessageRecords(messages, shapes, added, addedAndRead);
    }

    @Override
    public Set<String> unseen() {
        return shapes.keys().isEmpty() ? Set.of() : shapes.unseen();
    }
}
