package io.graflo.spi.source;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A file, a table or another part of a stream that is known to be readable, and is not open yet. */
public interface SourceSplit {
    /** The file or table, as messages name it. */
    String name();

    /** About how many bytes it has, or -1 if that is not known. */
    default long size() {
        return -1;
    }

    /**
     * Whether it is a log of changes, in which a change outdates the earlier ones about the same thing. Under {@code sync}
     * these then do not merge, so the graph does not depend on where a commit fell between them.
     */
    default boolean isChangeLog() {
        return false;
    }

    /**
     * Opens it, and matches its header if it has one.
     *
     * @param format what its reader says of files
     * @throws BadInputException if the header does not serve
     */
    SplitReader open(Input input, Format format) throws IOException;

    /** A split of the records that a supplier gives each time it is opened. Their stream is closed with the reader. */
    static SourceSplit of(String name, Supplier<Stream<SourceRecord>> records) {
        return new StreamedSplit(name, records);
    }
}
