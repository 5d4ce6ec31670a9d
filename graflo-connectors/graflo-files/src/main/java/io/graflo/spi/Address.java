package io.graflo.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a database is, and how to log in. {@link #toString} shows no password, not even one inside the URL. */
public record Address(String url, @Nullable String user, @Nullable String password) {
    private static final String MASK = "***";

    /** A password after the user's name, as Oracle writes it, or as a parameter. */
    private static final List<Pattern> SECRETS = List.of(
            Pattern.compile("://[^/:@?;]*:(.+)@"),
            Pattern.compile("^jdbc:oracle:\\w+:[^/@]+/(.+)@"),
            Pattern.compile("(?i)(?:password|passwd|pwd|secret|token)\\w*=(\\{[^}]*+}|[^&;]+)"));

    /** The text, such as a driver's message, without this address's passwords. */
    public String redact(String text) {
        List<String> secrets = new ArrayList<>();
        if (password != null && !password.isEmpty()) {
            secrets.add(password);
        }
        for (Pattern pattern : SECRETS) {
            pattern.matcher(url).results().forEach(match -> secrets.add(match.group(1)));
        }
        // The longest first, or one secret inside another would leave the rest of that one showing.
        secrets.sort(Comparator.comparingInt(String::length).reversed());
        String clean = text;
        for (String secret : secrets) {
            clean = clean.replace(secret, MASK);
        }
        return clean;
    }

    @Override
    public String toString() {
        return redact(url);
    }
}
