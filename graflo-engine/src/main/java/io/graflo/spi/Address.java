package io.graflo.spi;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Where a database is, and how to log in. {@link #toString} shows no password, not even one inside the URL.
 *
 * @param client the program's own {@code DataSource} or driver, which a connector uses and never closes; the URL then
 *     only names the kind of database
 */
public record Address(
        String url,
        @Nullable String user,
        @Nullable String password,
        @Nullable Object client) {
    /** A key or prefix in a bucket. A local path that was made of such a name has lost one of the slashes. */
    public static final Pattern IN_BUCKET = Pattern.compile("(?is)s3a?://?(?<bucket>[\\w.-]+)(?:/(?<key>.*))?");

    /** A single letter before a colon is a drive. */
    private static final String SCHEME = "[a-z][a-z0-9]+:|[a-z][a-z0-9+.-]+:/|.*?(?:://|\\bjdbc:)";

    /** A name that ends in a time of day, such as {@code run-2031-05-01T08:30}, has no port. */
    private static final String HOST =
            "(?://)?(?:[^/\\\\]*@)?(?:(?:[\\w.-]*|\\[[\\w:.%]+])(?!(?<=\\d\\d):[0-5]\\d(?!\\d)):\\d+"
                    + "|localhost|\\d{1,3}(?:\\.\\d{1,3}){3})(?:$|[/?;,:])";

    /** A login before a host, a scheme that lost its colon, or a connection string of {@code psql} or ODBC. */
    private static final String OTHER = "[^/\\\\:]{2,}:[^\\\\]*@|(?:neo4j|bolt|postgres(?:ql)?)(?:\\+\\w+)?//"
            + "|(?:host|dbname|server|driver|data source)\\s*=|.*?\\b(?:password|pwd)\\s*=";

    /** What starts with {@code ./} or one {@code /} is a directory, whatever follows. */
    private static final Pattern LIKE_AN_ADDRESS =
            Pattern.compile("(?is)(?!\\.{1,2}[/\\\\]|/(?!/))(?:-$|" + SCHEME + "|" + HOST + "|" + OTHER + ")");

    private static final Pattern WELL_FORMED = Pattern.compile("(?i)jdbc:|[a-z][a-z0-9+.-]+://");

    /** What a shell or a file of variables leaves around a value: white space of any kind, and quotes. */
    private static final Pattern PADDED = Pattern.compile(
            "(?s)[\\s\\p{Z}\\p{Cf}]*+(?<quote>[\"'`<\\p{Pi}][\\s\\p{Z}]*+)?(?<text>.*?)[\\s\\p{Z}\\p{Cf}]*");

    /** An address that a connector connects to by itself. */
    public Address(String url, @Nullable String user, @Nullable String password) {
        this(url, user, password, null);
    }

    /** The database of a {@code DataSource}. Connections are given back as they came, and it is never closed. */
    public static Address of(DataSource source) {
        return new Address("jdbc:(DataSource)", null, null, Objects.requireNonNull(source));
    }

    /** Whether the target is meant as an address, however badly written, and so must not become a directory. */
    public static boolean isUrl(String target) {
        return LIKE_AN_ADDRESS.matcher(unwrap(target)).lookingAt();
    }

    /** Whether the target is a directory, on this machine or in a bucket. */
    public static boolean isDirectory(String target) {
        return !isUrl(target) || IN_BUCKET.matcher(target).matches();
    }

    /**
     * The target that a user means: a directory as it is written, or an address without spaces or quotes around it.
     *
     * @throws RunStoppedException if it is neither, as {@code -} and {@code host:port} are
     */
    public static String checkTarget(String target) {
        String bare = unwrap(target);
        if (!bare.isEmpty() && !isUrl(target)) {
            return target;
        }
        if (WELL_FORMED.matcher(bare).lookingAt()) {
            return bare;
        }
        String shown = Passwords.mask(bare, bare, null);
        throw new RunStoppedException("cannot write to '" + shown + "': a target is a directory,"
                + " neo4j://HOST:PORT, jdbc:postgresql://HOST:PORT/DATABASE or jdbc:h2:./FILE"
                + (bare.equals("-") ? ", and never standard output" : "")
                + (bare.isEmpty() || !shown.equals(bare) ? "" : "; for a directory of that name, write ./" + bare));
    }

    private static String unwrap(String text) {
        Matcher parts = PADDED.matcher(text);
        if (!parts.matches()) {
            return text;
        }
        // A last quote that nothing opened can be part of a password.
        return parts.group("quote") == null
                ? parts.group("text")
                : parts.group("text").replaceFirst("[\\s\\p{Z}]*[\"'`>\\p{Pf}]$", "");
    }

    /** A target, with the login in {@code GRAFLO_TARGET_USER} and {@code GRAFLO_TARGET_PASSWORD}. */
    public static Address ofTarget(String url, Map<String, String> environment) {
        Address supplied = SuppliedAddresses.find(environment, url);
        return supplied != null
                ? supplied
                : new Address(url, environment.get("GRAFLO_TARGET_USER"), environment.get("GRAFLO_TARGET_PASSWORD"));
    }

    /**
     * What a connection proxy stands for. That of {@code shop-db} is in {@code GRAFLO_SHOP_DB_URL}, {@code
     * GRAFLO_SHOP_DB_USER} and {@code GRAFLO_SHOP_DB_PASSWORD}. No proxy is the proxy {@code source}.
     *
     * @throws RunStoppedException if the URL is not set
     */
    public static Address ofProxy(@Nullable String proxy, Map<String, String> environment) {
        String label = proxy == null ? "source" : proxy;
        String prefix = variablesOf(label);
        Address supplied = SuppliedAddresses.find(environment, prefix);
        if (supplied != null) {
            return supplied;
        }
        String url = environment.get(prefix + "_URL");
        if (url == null || url.isBlank()) {
            throw new RunStoppedException("connection '" + label + "' has no address; set " + prefix
                    + "_URL, and if need be " + prefix + "_USER and " + prefix + "_PASSWORD");
        }
        return new Address(unwrap(url), environment.get(prefix + "_USER"), environment.get(prefix + "_PASSWORD"));
    }

    /** What the variables of a proxy start with, such as {@code GRAFLO_SHOP_DB}. */
    public static String variablesOf(String proxy) {
        return "GRAFLO_" + proxy.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]", "_");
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
        return Passwords.mask(text, url, password);
    }

    @Override
    public String toString() {
        return redact(url);
    }
}
