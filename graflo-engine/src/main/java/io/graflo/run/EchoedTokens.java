package io.graflo.run;

import io.graflo.runtime.Failure;
import io.graflo.spi.SecretMask;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Masks a connection's tokens in the records that a run shows, into which a server may have copied them, as in a link. */
public final class EchoedTokens {
    private static final Pattern VARIABLE = Pattern.compile("GRAFLO_\\w+_(?:TOKEN|CLIENT_SECRET)");

    /** A shorter one could be in a record by chance, which would then be replayed with a wrong value. */
    private static final int SHORTEST = 12;

    private final SecretMask tokens = new SecretMask();
    private volatile boolean any;

    /** Knows those of the environment. */
    public EchoedTokens(Map<String, String> environment) {
        environment.forEach((name, value) -> {
            if (VARIABLE.matcher(name).matches()) {
                add(value.strip());
            }
        });
    }

    /** Learns one that a source has obtained. Any thread may call it. */
    public void add(String token) {
        if (token.length() >= SHORTEST) {
            tokens.add(token);
            any = true;
        }
    }

    List<FailedRecord> mask(List<FailedRecord> failures) {
        return any ? failures.stream().map(this::maskRecord).toList() : failures;
    }

    private FailedRecord maskRecord(FailedRecord failed) {
        Failure failure = failed.failure();
        Throwable thrown = failure.exception();
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (!tokens.mask(cause.toString()).equals(cause.toString())) {
                thrown = null;
            }
        }
        return new FailedRecord(
                failed.source(),
                failed.index(),
                failed.line(),
                failed.typing(),
                failed.locale(),
                maskValue(failed.record()),
                failure.withDetails(maskItems(failure.values()), tokens.mask(failure.cause()), thrown),
                failed.count());
    }

    /** The value with stars for the tokens in its texts. */
    public @Nullable Object maskValue(@Nullable Object value) {
        if (!any) {
            return value;
        }
        if (value instanceof Map<?, ?> members) {
            Map<Object, @Nullable Object> masked = new LinkedHashMap<>();
            members.forEach((name, member) -> masked.put(tokens.mask(String.valueOf(name)), maskValue(member)));
            return masked;
        }
        return value instanceof List<?> items
                ? maskItems(items)
                : value instanceof String text ? tokens.mask(text) : value;
    }

    private List<@Nullable Object> maskItems(List<?> items) {
        List<@Nullable Object> masked = new ArrayList<>();
        items.forEach(item -> masked.add(maskValue(item)));
        return masked;
    }
}
