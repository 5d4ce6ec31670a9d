package io.graflo.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where a database is, and how to log in. {@link #toString} shows no password, not even one inside the URL. */
public record Address(
        String url, @Nullable String user, @Nullable String password) {
    private static final String MASK = "***";

    /** A password after the user's name, as Oracle writes it, or as a parameter. */
    private static final List<String> SECRETS = List.of(
            "://[^/:@?;]*:(?!\\d+[/?;])(.+)@",
            "^jdbc:oracle:\\w+:[^/@]+/(.+)@",
            "(?i)(?:password|passwd|pwd|secret|token)\\w*=(\\{[^}]*+}|[^&;]+)");

    /** A single letter before a colon is a drive. */
    private static final String URL = "(?i)[a-z][a-z0-9]+:|[a-z][a-z0-9+.-]+://";

    /** Whether the target is an address, and no directory. */
    public static boolean isUrl(String target) {
        return target.indexOf(':') >= 0 && Pattern.compile(URL).matcher(target).lookingAt();
    }

    /** A target, with the login in {@code GRAFLO_TARGET_USER} and {@code GRAFLO_TARGET_PASSWORD}. */
    public static Address ofTarget(String url, Map<String, String> environment) {
        return new Address(url, environment.get("GRAFLO_TARGET_USER"), environment.get("GRAFLO_TARGET_PASSWORD"));
    }

    /**
     * What a connection proxy stands for. That of {@code shop-db} is in {@code GRAFLO_SHOP_DB_URL}, {@code
     * GRAFLO_SHOP_DB_USER} and {@code GRAFLO_SHOP_DB_PASSWORD}. No proxy is the proxy {@code source}.
     *
     * @throws RunStoppedException if the URL is not set
     */
    public static Address ofProxy(@Nullable String proxy, Map<String, String> environment) {
        String label = proxy == null ? "source" : proxy;
        String prefix = "GRAFLO_" + label.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
        String url = environment.get(prefix + "_URL");
        if (url == null || url.isBlank()) {
            throw new RunStoppedException("connection '" + label + "' has no address; set " + prefix
                    + "_URL, and if need be " + prefix + "_USER and " + prefix + "_PASSWORD");
        }
        return new Address(url, environment.get(prefix + "_USER"), environment.get(prefix + "_PASSWORD"));
    }

    /** Makes a call to the database, and turns what it throws into {@link #stop}. */
    public <T> T guard(Supplier<T> call) {
        try {
            return call.get();
        } catch (RuntimeException e) {
            throw stop(e);
        }
    }

    /** As {@link #guard}, for a call without a result. */
    public void run(Runnable call) {
        try {
            call.run();
        } catch (RuntimeException e) {
            throw stop(e);
        }
    }

    /** The failure without passwords. It has no cause, whose message could show one. */
    public RunStoppedException stop(RuntimeException e) {
        return new RunStoppedException(redact(e instanceof RunStoppedException ? "" + e.getMessage() : url + ": " + e));
    }

    /** The text, such as a driver's message, without this address's passwords. */
    public String redact(String text) {
        List<String> secrets = new ArrayList<>();
        if (password != null && !password.isEmpty()) {
            secrets.add(password);
        }
        for (String pattern : SECRETS) {
            Pattern.compile(pattern).matcher(url).results().forEach(match -> secrets.add(match.group(1)));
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
