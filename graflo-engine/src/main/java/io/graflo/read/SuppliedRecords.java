package io.graflo.read;

import io.graflo.runtime.TypedResource;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.call.ObjectFields;
import io.graflo.runtime.call.ReturnedValues;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ListedRecords;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The records that a program gives to a run. They are taken on the thread that runs it, a chunk at a time, and their
 * stream is the program's to close.
 *
 * @param view gives the fields of an element
 */
public record SuppliedRecords<T>(String name, Iterable<? extends T> elements, Function<T, Map<String, ?>> view)
        implements SourceSplit {
    /** Maps, which are copied as they are taken, since the program may fill the same one again. */
    public static SourceSplit ofMaps(String reader, Iterable<? extends Map<String, ?>> maps) {
        return new SuppliedRecords<Map<String, ?>>(nameOf(reader), maps, map -> copy(map, null, new ArrayList<>()));
    }

    /** Objects, of which the workers read what the steps need. */
    public static <T> SourceSplit ofObjects(String reader, TypedResource<T> input, Iterable<? extends T> objects) {
        return new SuppliedRecords<T>(nameOf(reader), objects, input::fieldsOf);
    }

    /** The elements of a stream, which can be read once. */
    @SuppressWarnings("StreamToIterable")
    public static <T> Iterable<T> once(Stream<T> stream) {
        return stream::iterator;
    }

    private static String nameOf(String reader) {
        return "the program's " + reader;
    }

    @Override
    public SplitReader open(Input input, Format format) {
        Iterator<? extends T> rest = elements.iterator();
        return new SplitReader() {
            private @Nullable Object last;

            @Override
            public @Nullable InputChunk next() {
                List<SourceRecord> chunk = new ArrayList<>();
                while (chunk.size() < ListedRecords.CHUNK_SIZE && rest.hasNext()) {
                    chunk.add(take(rest.next()));
                }
                return chunk.isEmpty()
                        ? null
                        : () -> new ListedRecords(chunk, 0) {
                            @Override
                            public @Nullable Object whole() {
                                return super.whole() instanceof ObjectFields<?> object
                                        ? copy(object, input, new ArrayList<>())
                                        : super.whole();
                            }
                        };
            }

            private SourceRecord take(@Nullable T element) {
                if (element == null) {
                    return SourceRecord.malformed("null", 0, "null is no record");
                }
                Map<String, ?> fields = view.apply(element);
                if (element == last
                        && fields instanceof ObjectFields
                        && !(element instanceof Record || elements instanceof Collection)) {
                    throw new BadInputException(
                            0,
                            "one object comes twice in a row. Objects are read after the next"
                                    + " ones are taken, so give a new one for each record");
                }
                last = element;
                return SourceRecord.of(fields, 0);
            }

            @Override
            public ValueTyping typing() {
                return ValueTyping.TYPED;
            }
        };
    }

    /**
     * The fields as plain values. Objects can refer back to each other, so a reference to an enclosing one is null.
     *
     * @param input if there is one, the objects that it does not read are left out: they may lead to a whole database
     */
    private static Map<String, ?> copy(Map<?, ?> fields, @Nullable Input input, List<Object> enclosing) {
        enclosing.add(identityOf(fields));
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        fields.forEach((name, value) -> {
            if (input == null || input.read(String.valueOf(name)) != null || !holdsObjects(value)) {
                copy.put(String.valueOf(name), copyValue(value, enclosing));
            }
        });
        enclosing.remove(enclosing.size() - 1);
        return copy;
    }

    private static @Nullable Object copyValue(@Nullable Object value, List<Object> enclosing) {
        if (value instanceof Map<?, ?> map) {
            return enclosing.stream().anyMatch(outer -> outer == identityOf(map)) ? null : copy(map, null, enclosing);
        }
        if (value instanceof Collection<?> items) {
            return items.stream()
                    .<@Nullable Object>map(item -> copyValue(item, enclosing))
                    .toList();
        }
        return value instanceof byte[] bytes ? bytes.clone() : Values.normalize(ReturnedValues.toValue(value));
    }

    private static Object identityOf(Map<?, ?> fields) {
        return fields instanceof ObjectFields<?> object ? object.source() : fields;
    }

    private static boolean holdsObjects(@Nullable Object value) {
        return value instanceof ObjectFields
                || (value instanceof Collection<?> items && items.stream().anyMatch(SuppliedRecords::holdsObjects));
    }
}
