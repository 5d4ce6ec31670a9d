package io.graflo.runtime.dataset;

import io.graflo.runtime.input.FlatRow;
import io.graflo.runtime.input.Views;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A path that one step has met in a run. Its name is joined, checked and matched only once. */
final class FlatName {
    /** For each name that the step has given to a value, the path. */
    final Map<String, String> sources;

    private final Map<String, FlatName> children = new ConcurrentHashMap<>();
    private final String name;
    private final String path;
    private final boolean ignored;
    private volatile boolean claimed;

    FlatName(String name, String path, boolean ignored, Map<String, String> sources) {
        this.name = name;
        this.path = path;
        this.ignored = ignored;
        this.sources = sources;
    }

    /** Adds to the row what the map at this path holds: with a separator also the maps in it, and nothing to ignore. */
    FlatRow copy(
            Map<String, ?> map,
            @Nullable String separator,
            @Nullable Pattern ignore,
            PipelineTrace trace,
            FlatRow row) {
        Views.forEach(map, (key, value) -> {
            FlatName child = children.get(key);
            if (child == null) {
                child = newChild(key, separator, ignore, trace);
            }
            // Testing for a class is much quicker than for an interface.
            if (separator != null
                    && !(value instanceof String || value instanceof Number)
                    && value instanceof Map<?, ?>) {
                child.copy(Views.of(value), separator, ignore, trace, row);
            } else if (!child.ignored) {
                row.add(child.claim(), value);
            }
        });
        return row;
    }

    private synchronized FlatName newChild(
            String key, @Nullable String separator, @Nullable Pattern ignore, PipelineTrace trace) {
        FlatName child = children.get(key);
        if (child == null) {
            String joined = path.length() == 1 ? key : name + separator + key;
            String inner = path + (key.matches("[\\w-]+") ? "." + key : "['" + key.replace("'", "\\'") + "']");
            trace.countName(inner);
            child = new FlatName(
                    joined, inner, ignore != null && ignore.matcher(joined).matches(), sources);
            children.put(key, child);
        }
        return child;
    }

    private String claim() {
        if (!claimed) {
            String other = sources.putIfAbsent(name, path);
            if (other != null && !other.equals(path)) {
                throw new NameClashException(name, other, path);
            }
            claimed = true;
        }
        return name;
    }
}
