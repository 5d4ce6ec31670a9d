package io.graflo.rdf.internal;

import io.graflo.runtime.input.Input;
import io.graflo.spi.source.BadInputException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which field each predicate fills. */
final class PredicateFields {
    static final String URI = "_uri";
    static final String KEY = "_key";

    private final Input input;
    private final Map<String, String> predicates = new HashMap<>(Map.of(URI, "the subject", KEY, "the subject"));

    PredicateFields(Input input) {
        this.input = input;
    }

    /** The text after the last {@code #} or {@code /}; all of it if there is none. */
    static String localName(String iri) {
        int start = Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1;
        return start == iri.length() ? iri : iri.substring(start);
    }

    /** Its IRI if a step names that, or else its local name; null if no step reads it. */
    @Nullable
    String of(String predicate) {
        String field = input.names(predicate) ? predicate : localName(predicate);
        return input.read(field) == null ? null : field;
    }

    /**
     * Notes that a record takes a field from that predicate.
     *
     * @throws BadInputException if a record has taken it from another
     */
    void claim(String field, String predicate) {
        String first = predicates.putIfAbsent(field, predicate);
        if (first != null && !first.equals(predicate)) {
            throw new BadInputException(
                    0,
                    "the field '" + field + "' could be " + first + " or " + predicate
                            + "; give one a name of its own with a first step such as rename: {\"" + predicate
                            + "\": other_" + field + "}");
        }
    }
}
