package io.graflo.json;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The shapes of a split's records, each bound to the resource once, and the fields that none of them had. */
public final class JsonShapes extends KeySequences {
    private final Input reader;
    private final Set<String> unseen = ConcurrentHashMap.newKeySet();

    /** The shapes of what is read into that input. */
    public JsonShapes(Input input) {
        super(input);
        reader = input;
        for (NeededField need : input.needs()) {
            unseen.addAll(need.anyOf());
        }
    }

    /** Takes a field for one that every record has. */
    public void assume(String field) {
        unseen.remove(reader.nameOf(field));
    }

    @Override
    protected @Nullable Projection meet(String key) {
        unseen.remove(reader.nameOf(key));
        return reader.read(key);
    }

    /** The fields that steps read and that no record had. */
    public Set<String> unseen() {
        return Set.copyOf(unseen);
    }
}
