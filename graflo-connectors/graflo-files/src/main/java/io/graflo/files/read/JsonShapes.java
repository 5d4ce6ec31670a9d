package io.graflo.files.read;

import io.graflo.json.KeySequences;
import io.graflo.read.UnseenFields;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shapes of a file's records, each bound to the resource once, and the fields that none of them had. */
final class JsonShapes extends KeySequences {
    private final Input input;
    private final Set<String> unseen = ConcurrentHashMap.newKeySet();

    JsonShapes(Input input) {
        super(input);
        this.input = input;
        for (NeededField need : input.needs()) {
            unseen.addAll(need.anyOf());
        }
    }

    /** Takes a field for one that every record has. */
    void assume(String field) {
        unseen.remove(input.nameOf(field));
    }

    @Override
    protected @Nullable Projection meet(String key) {
        unseen.remove(input.nameOf(key));
        return input.read(key);
    }

    /** A note on the fields that steps read and that no record had, if there are any. */
    List<String> notes() {
        return UnseenFields.notes(input, unseen);
    }

    Set<String> unseen() {
        return Set.copyOf(unseen);
    }
}
