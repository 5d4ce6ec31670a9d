package io.graflo.run;

import io.graflo.runtime.Failure;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a finished run did.
 *
 * @param records how many records each resource read
 * @param dropped how many things were left out by rule, by what they were and why
 * @param errorFile where the failed records are, if there are any
 */
public record Summary(
        Map<String, Long> records,
        List<Stored> stored,
        Map<String, Long> dropped,
        List<Failures> failures,
        List<String> notes,
        Path errorFile) {

    /**
     * One type of what the target holds.
     *
     * @param kind such as {@code vertex} or {@code edge}
     * @param written how many this run gave the target, repeats included
     * @param total how many the target holds now
     * @param changes null if the run did not compare what it wrote with what was stored
     */
    public record Stored(
            String kind,
            String name,
            long written,
            long total,
            @Nullable Changes changes) {
        /** A type whose rows were not compared with the stored ones. */
        public Stored(String kind, String name, long written, long total) {
            this(kind, name, written, total, null);
        }

        /** The counts of a run with those of one more of its commits. */
        public static List<Stored> sum(List<Stored> earlier, List<Stored> later) {
            Map<List<String>, Stored> types = new LinkedHashMap<>();
            Stream.concat(earlier.stream(), later.stream())
                    .forEach(type -> types.merge(List.of(type.kind, type.name), type, Stored::plus));
            return List.copyOf(types.values());
        }

        private Stored plus(Stored later) {
            Changes more = later.changes;
            return new Stored(
                    kind,
                    name,
                    written + later.written,
                    later.total,
                    changes == null || more == null
                            ? null
                            : new Changes(
                                    changes.added + more.added,
                                    changes.changed + more.changed,
                                    changes.unchanged + more.unchanged,
                                    changes.deleted + more.deleted));
        }
    }

    /**
     * What became of the vertices, edges or rows of one type. Each counts once for each commit, however many records
     * gave it.
     *
     * @param changed those that were stored, and got other values
     * @param unchanged those that came as they are stored
     */
    public record Changes(long added, long changed, long unchanged, long deleted) implements Serializable {}

    /**
     * The failures of one step.
     *
     * @param resource the resource or dataset
     * @param step the step's label
     * @param first the place and message of the first
     */
    public record Failures(String resource, Failure.Kind kind, String step, long count, String first) {
        /** The resource, the kind of failure and the step, as the summary's table names them. */
        public String what() {
            String happened = switch (kind) {
                case DOCUMENT -> "record rejected";
                case TRANSFORM -> "call failed";
                case CONVERSION -> "value did not fit";
                case LOOKUP -> "end not found";
                case EXCLUSIVE -> "second target";
            };
            return resource + ": " + happened + " (" + step + ")";
        }
    }

    /** The counts of the vertex type, edge type or table of that name, unless the run left it alone. */
    public Optional<Stored> stored(String name) {
        return stored.stream().filter(type -> type.name().equals(name)).findFirst();
    }

    /** How many failures were recorded. */
    public long failureCount() {
        long count = 0;
        for (Failures group : failures) {
            count += group.count();
        }
        return count;
    }
}
