package io.graflo.files.api;

import io.graflo.runtime.input.Views;
import io.graflo.spi.SecretMask;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Masks the credentials of a connection in what its server says, and its tokens in the records too. */
final class Secrets {
    private static final int EXCERPT_LENGTH = 300;

    /** A shorter one could be in a record by chance, so there it is masked only as the value of a parameter or a header. */
    private static final int SHORTEST_TOKEN = 12;

    private final SecretMask known = new SecretMask();
    private final SecretMask tokens = new SecretMask();

    /** As {@link #add}, for a secret that no record has a reason to hold. A password may well be a word. */
    String addToken(String token) {
        if (token.length() >= SHORTEST_TOKEN) {
            tokens.add(token);
        } else {
            tokens.addAsValue(token);
        }
        return add(token);
    }

    /** The record with stars for the tokens that the server copied into it, as into a link; itself if it has none. */
    ApiRecord withoutTokens(ApiRecord record) {
        // One character for each byte leaves all other text as it is, valid or not.
        String text = new String(record.text(), StandardCharsets.ISO_8859_1);
        String masked = tokens.mask(text);
        Map<String, ?> beneath = withoutTokens(record.beneath());
        return masked.equals(text) && record.beneath().equals(beneath)
                ? record
                : new ApiRecord(masked.getBytes(StandardCharsets.ISO_8859_1), beneath);
    }

    private Map<String, ?> withoutTokens(Map<String, ?> members) {
        Map<String, @Nullable Object> masked = new LinkedHashMap<>();
        members.forEach((name, member) -> masked.put(name, withoutTokens(member)));
        return masked;
    }

    private @Nullable Object withoutTokens(@Nullable Object value) {
        if (value instanceof Map<?, ?>) {
            return withoutTokens(Views.of(value));
        }
        return value instanceof List<?> items
                ? items.stream().<@Nullable Object>map(this::withoutTokens).toList()
                : value instanceof String text ? tokens.mask(text) : value;
    }

    /** Gives the secret back. */
    String add(String secret) {
        known.add(secret);
        return secret;
    }

    String mask(String text) {
        return known.mask(text);
    }

    /** The start of a body, to follow a message. */
    String excerpt(ResponseBody body) {
        return excerpt(body.start(1 << 16));
    }

    /** It is masked before it is cut, so that no half of a secret shows. */
    String excerpt(String text) {
        String line = mask(text).strip().replaceAll("\\s+", " ");
        return line.isEmpty()
                ? ""
                : ": " + (line.length() > EXCERPT_LENGTH ? line.substring(0, EXCERPT_LENGTH) + "..." : line);
    }
}
