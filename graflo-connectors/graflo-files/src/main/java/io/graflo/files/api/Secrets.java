package io.graflo.files.api;

import io.graflo.spi.Json;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Masks the credentials of a connection in what its server says. */
final class Secrets {
    private static final int SHORTEST = 4;
    private static final int EXCERPT_LENGTH = 300;

    private final Set<String> spellings =
            new TreeSet<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Gives the secret back. A server shows it as it is, as JSON, or in an address. */
    String add(String secret) {
        if (secret.length() >= SHORTEST) {
            String json = Json.text(secret).replaceAll("^\"|\"$", "");
            String form = URLEncoder.encode(secret, StandardCharsets.UTF_8);
            spellings.addAll(List.of(secret, json, json.replace("/", "\\/"), form, form.replace("+", "%20")));
        }
        return secret;
    }

    String mask(String text) {
        String masked = text;
        for (String secret : spellings) {
            masked = masked.replace(secret, "***");
        }
        return masked;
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
