package io.graflo.files.singer;

import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.SecretMask;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Masks the secrets of a tap's configuration and environment in what the tap says. */
final class TapSecrets {
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)pass|pwd|secret|token|key|credential|auth(?!or(?!iz))|cookie|url|(?<![a-z])uri|dsn|connection");

    /** Singer's own keys name columns, and the shell's PWD a folder. An error must be able to show those. */
    private static final Pattern PLAIN_NAME =
            Pattern.compile("(?i)(replication|primary)[-_]?key|key[-_]?properties|^(?-i:(OLD)?PWD)$");

    /** What can be shown without the rest of its value: an address's password, or a header's token. */
    private static final Pattern PART =
            Pattern.compile("(?im)://[^/:@\\s]*+:([^/\\s]+)@|^(?:bearer|basic|token) (\\S++)");

    private static final Pattern ANY_VALUE = Pattern.compile("[:=]\\s*+[\"']?([^\"'\\r\\n]++)");

    private final @Nullable Path config;
    private final SecretMask secrets = new SecretMask();

    TapSecrets(@Nullable Path config, Map<String, String> environment) {
        this.config = config;
        collect(environment, false);
        readConfig();
    }

    /** The text with stars for each secret. The configuration is read again, since a tap may store a new token there. */
    String mask(String text) {
        readConfig();
        return secrets.mask(text);
    }

    private void readConfig() {
        // A pipe can be read only once, and that is for the tap.
        if (config == null || !Files.isRegularFile(config)) {
            return;
        }
        byte[] text;
        try {
            text = Files.readAllBytes(config);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + config, e);
        }
        try {
            collect(JsonValues.parse(text, 0, text.length, WideFloats.VERBATIM), false);
        } catch (JacksonException anyValueMayBeSecret) {
            ANY_VALUE
                    .matcher(new String(text, StandardCharsets.UTF_8))
                    .results()
                    .forEach(value -> secrets.add(value.group(1)));
        }
    }

    private void collect(@Nullable Object value, boolean secret) {
        if (value instanceof Map<?, ?> members) {
            members.forEach((name, member) -> collect(
                    member,
                    (secret || SECRET_NAME.matcher(String.valueOf(name)).find())
                            && !PLAIN_NAME.matcher(String.valueOf(name)).find()));
        } else if (value instanceof List<?> items) {
            items.forEach(item -> collect(item, secret));
        } else if (secret && (value instanceof String || value instanceof Number)) {
            String text = value.toString();
            secrets.add(text);
            PART.matcher(text).results().forEach(part -> secrets.add(part.group(part.group(1) != null ? 1 : 2)));
            text.lines().forEach(secrets::add);
        }
    }
}
