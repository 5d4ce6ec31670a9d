package io.graflo.spark.internal;

import io.graflo.read.UnseenFields;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task's part of one file or table. */
public final class InputPortion implements SourceSplit {
    /** The place of the file or table among its reader's inputs. */
    final int number;

    private final SourceSplit whole;
    private final SplitRange part;
    private @Nullable SplitReader source;

    InputPortion(int number, SourceSplit whole, SplitRange part) {
        this.number = number;
        this.whole = whole;
        this.part = part;
    }

    @Override
    public String name() {
        return whole.name();
    }

    @Override
    public SplitReader open(Input input, Format format) throws IOException {
        source = whole.open(input, format);
        source.confine(part);
        return source;
    }

    /** What was learned by reading that many records of it. */
    Seen seen(Input input, long records) {
        List<String> notes = new ArrayList<>(source == null ? List.of() : source.notes());
        Set<String> unseen = source == null ? Set.of() : source.unseen();
        notes.removeAll(UnseenFields.notes(input, unseen));
        return new Seen(number, name(), records, notes, unseen);
    }

    /**
     * What was learned of a file or table, or of a part.
     *
     * @param unseen the fields that no record had, which another part may have
     */
    record Seen(int number, String name, long records, List<String> notes, Set<String> unseen) implements Serializable {
        Seen and(Seen later) {
            Set<String> neither = new TreeSet<>(unseen);
            neither.retainAll(later.unseen);
            List<String> both = Stream.concat(notes.stream(), later.notes.stream())
                    .distinct()
                    .toList();
            return new Seen(number, name, records + later.records, both, neither);
        }
    }
}
