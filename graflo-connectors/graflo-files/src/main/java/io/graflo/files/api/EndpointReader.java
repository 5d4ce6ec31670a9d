package io.graflo.files.api;

import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.input.Fields;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ConnectionVariables;
import io.graflo.spi.source.SourceContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of one connector: a {@link PagedRead} for each record of its parent and combination of its values. */
final class EndpointReader implements AutoCloseable {
    private final Api api;
    private final String name;
    private final Watermarks marks;
    private final SourceContext context;
    private final Secrets secrets;
    private final ApiConnection connection;
    private final @Nullable EndpointReader parent;

    /** The fields of the parent's current record, or null if the next is due. */
    private @Nullable Map<String, Object> inherited;

    private long combination;
    private @Nullable PagedRead read;
    private long count;
    private boolean noted;

    /** Checks the variables of the connector and its parents, and sends nothing yet. */
    EndpointReader(Connector connector, Watermarks marks, Secrets secrets, SourceContext context) {
        this.secrets = secrets;
        this.api = (Api) connector.origin();
        this.name = nameOf(connector);
        this.marks = marks;
        this.context = context;
        ConnectionVariables variables = new ConnectionVariables(connector.proxy(), context.environment());
        connection = new ApiConnection(api, variables, secrets, context.scratch());
        // The children of an unchanged parent may have changed, so the parent's watermark does not count here.
        parent = api.parent() == null
                ? null
                : new EndpointReader(
                        api.parent().connector(), new Watermarks(null, null, note -> {}), secrets, context);
        inherited = parent == null ? Map.of() : null;
    }

    static String nameOf(Connector connector) {
        return connector.name() != null
                ? "API '" + connector.name() + "'"
                : "API " + ((Api) connector.origin()).request().path();
    }

    List<String> addedFields() {
        List<String> names = new ArrayList<>(api.values().keySet());
        names.addAll(api.parent() == null ? List.of() : api.parent().fields().keySet());
        names.addAll(
                api.pagination() == null
                        ? List.of()
                        : api.pagination().metadata().keySet());
        names.addAll(api.annotations().keySet());
        return names;
    }

    /** How many records it gave. */
    long count() {
        return count;
    }

    /**
     * The next record, or null after the last. It has no token, so none can reach a message, a file or a target.
     *
     * @throws RunStoppedException if there may be more, which cannot be read
     */
    @Nullable
    ApiRecord next() {
        ApiRecord sent = nextAsSent();
        ApiRecord record = sent == null ? null : secrets.withoutTokens(sent);
        if (!noted && !Objects.equals(sent, record)) {
            noted = true;
            note("copies the login's token into its records, where it is read as ***");
        }
        return record;
    }

    private @Nullable ApiRecord nextAsSent() {
        try {
            for (PagedRead pages = current(); pages != null; pages = current()) {
                ApiRecord record = pages.next();
                if (record != null) {
                    marks.see(record);
                    count++;
                    return record;
                }
                marks.end();
                pages.close();
                read = null;
            }
            return null;
        } catch (ApiFault fault) {
            throw new RunStoppedException(
                    secrets.mask(name + (read == null ? "" : ", " + read.place()) + ": " + fault.getMessage()));
        }
    }

    private @Nullable PagedRead current() {
        Map<String, Object> values = read == null ? nextValues() : null;
        if (values != null) {
            RequestTemplate request = new RequestTemplate(api.request(), values);
            read = new PagedRead(api, request, marks.begin(request), connection, secrets, context.limits());
        }
        return read;
    }

    private void note(String note) {
        context.notes().accept(secrets.mask(name + " " + note));
    }

    private @Nullable Map<String, Object> nextValues() {
        while (inherited != null || nextParent()) {
            Map<String, Object> values = new LinkedHashMap<>(Objects.requireNonNull(inherited));
            // The number of the combination has a digit for each name.
            long rest = combination++;
            for (Map.Entry<String, ?> entry : api.values().entrySet()) {
                List<?> choices = (List<?>) entry.getValue();
                values.put(entry.getKey(), choices.get((int) (rest % choices.size())));
                rest /= choices.size();
            }
            if (rest == 0) {
                return values;
            }
            inherited = null;
            combination = 0;
        }
        return null;
    }

    private boolean nextParent() {
        while (inherited == null && parent != null && api.parent() != null) {
            ApiRecord record = parent.nextAsSent();
            if (record == null) {
                break;
            }
            inherited = fieldsOf(record, api.parent().fields(), parent);
        }
        return inherited != null;
    }

    /** The fields, or null if one is null: that record refers to nothing. */
    private @Nullable Map<String, Object> fieldsOf(ApiRecord record, Map<String, ?> paths, EndpointReader from) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Map.Entry<String, ?> path : paths.entrySet()) {
            Object value = record.at(path.getValue().toString());
            if (value == null) {
                note("was not read for the records of " + from.name + " whose '" + path.getValue() + "' is null");
                return null;
            } else if (Fields.MISSING.equals(value) || value instanceof Map || value instanceof List) {
                throw new ApiFault("record " + from.count + " of its parent, " + from.name
                        + ", has no text or number at '" + path.getValue() + "'");
            }
            fields.put(path.getKey(), value);
        }
        return fields;
    }

    @Override
    public void close() {
        try (parent) {
            if (read != null) {
                read.close();
            }
        }
    }
}
