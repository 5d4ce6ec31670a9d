package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What to say of the fields that steps read and that no record of a split had. */
public final class UnseenFields {
    private UnseenFields() {}

    /** Why nothing can be stored, if those are all the fields that identities need; or else null. */
    public static @Nullable String refusal(Input input, Set<String> unseen) {
        NeededField first = null;
        for (NeededField need : input.needs()) {
            if (need.identity() != null && !unseen.containsAll(need.anyOf())) {
                return null;
            }
            first = first == null && need.identity() != null ? need : first;
        }
        return first == null
                ? null
                : "no record has the field '" + first.anyOf().get(0) + "', which the identity " + first.identity()
                        + " needs";
    }

    /** A note for the summary, if there is such a field. */
    public static List<String> notes(Input input, Set<String> unseen) {
        List<NeededField> absent = new ArrayList<>(input.needs());
        absent.removeIf(need -> !unseen.containsAll(need.anyOf()));
        return ColumnMatcher.absence("has no record with the field ", absent);
    }
}
