package io.graflo.rdf.internal;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Rdf;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ConnectionVariables;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A SPARQL endpoint, and how it is asked. Of the JDK's two HTTP clients, only this one notices a body that stalls.
 *
 * @param login the proxy's, if that has the endpoint's origin
 */
record SparqlEndpoint(
        URI url, @Nullable Address login, ConnectionVariables variables, PagedQuery query, ReadLimits limits)
        implements SourceSplit {
    private static final int CONNECT_MILLIS = 30_000;

    /** A server sorts all statements before it sends the first. */
    private static final int SILENCE_MILLIS = 600_000;

    private static final Set<Integer> PASSING_FAULTS = Set.of(429, 500, 502, 503, 504);
    private static final int SHOWN_BYTES = 300;

    /** An answer after which it is worth asking again. */
    static final class BusyException extends IOException {
        private static final long serialVersionUID = 1L;

        /** How long the server wants to be left alone, or 0. */
        final long seconds;

        BusyException(String message, long seconds) {
            super(message);
            this.seconds = seconds;
        }
    }

    static SparqlEndpoint of(Rdf rdf, @Nullable String proxy, SourceContext context) {
        ConnectionVariables variables = new ConnectionVariables(proxy, context.environment());
        boolean hasProxy = rdf.endpoint() == null || variables.get("URL") != null;
        Address address = hasProxy ? Address.ofProxy(proxy, context.environment()) : null;
        URI own = address == null ? null : parse(address.url());
        URI url = rdf.endpoint() == null ? own : parse(rdf.endpoint());
        if (url == null) {
            throw new RunStoppedException((rdf.endpoint() == null ? variables.name("URL") : "endpoint_url")
                    + " must be an http or https address, with no login in it");
        }
        // A manifest's one proxy may be a database's, whose password an endpoint must not see.
        boolean isOwn = own != null && origin(own).equalsIgnoreCase(origin(url));
        return new SparqlEndpoint(url, isOwn ? address : null, variables, PagedQuery.of(rdf), context.limits());
    }

    private static @Nullable URI parse(String text) {
        try {
            URI url = new URI(text);
            return text.matches("(?is)https?://.*") && url.getHost() != null && url.getUserInfo() == null ? url : null;
        } catch (URISyntaxException e) {
            return null;
        }
    }

    private static String origin(URI url) {
        return url.getScheme() + "://" + url.getRawAuthority();
    }

    /** Leaves out the parameters, which may hold a token. */
    @Override
    public String name() {
        return origin(url) + url.getRawPath();
    }

    @Override
    public String toString() {
        return name();
    }

    @Override
    public SplitReader open(Input input, Format format) {
        return new SubjectReader(new SparqlPages(this), new PredicateFields(input), limits);
    }

    /**
     * The answer with the statements after that key, as JSON.
     *
     * @throws IOException if another attempt may do better
     */
    InputStream page(String after) throws IOException {
        HttpURLConnection http = (HttpURLConnection) url.toURL().openConnection();
        http.setConnectTimeout(CONNECT_MILLIS);
        http.setReadTimeout(SILENCE_MILLIS);
        http.setInstanceFollowRedirects(false);
        http.setDoOutput(true);
        http.setRequestProperty("Content-Type", "application/x-www-form-urlencoded");
        http.setRequestProperty("Accept", "application/sparql-results+json");
        http.setRequestProperty("User-Agent", "GraFlo");
        String secret = secret();
        if (secret != null) {
            http.setRequestProperty("Authorization", "Basic " + secret);
        }
        try (OutputStream body = http.getOutputStream()) {
            body.write(("query=" + URLEncoder.encode(query.after(after), StandardCharsets.UTF_8))
                    .getBytes(StandardCharsets.UTF_8));
        }
        int status = http.getResponseCode();
        // Virtuoso says with this header that it ran out of time, and sends what it had found.
        boolean isPartial = http.getHeaderField("X-SQL-State") != null;
        if (status == HttpURLConnection.HTTP_OK
                && !isPartial
                && String.valueOf(http.getContentType()).contains("json")) {
            return http.getInputStream();
        }
        String fault =
                "the endpoint answered " + status + (isPartial ? " with a part of the result" : explain(status, http));
        String wait = String.valueOf(http.getHeaderField("Retry-After"));
        http.disconnect();
        if (PASSING_FAULTS.contains(status)) {
            throw new BusyException(fault, wait.matches("\\d{1,9}") ? Long.parseLong(wait) : 0);
        }
        throw new BadInputException(0, redact(fault));
    }

    private @Nullable String secret() {
        return login == null || login.user() == null
                ? null
                : Base64.getEncoder()
                        .encodeToString((login.user() + ":" + Objects.requireNonNullElse(login.password(), ""))
                                .getBytes(StandardCharsets.UTF_8));
    }

    private String explain(int status, HttpURLConnection http) throws IOException {
        if (status == HttpURLConnection.HTTP_UNAUTHORIZED || status == HttpURLConnection.HTTP_FORBIDDEN) {
            return "; " + variables.name("USER") + " and " + variables.name("PASSWORD")
                    + " are the login, which is sent only to the host in " + variables.name("URL");
        } else if (status / 100 == 3) {
            return ", and no redirect is followed; name the address that it leads to, "
                    + String.valueOf(http.getHeaderField("Location")).replaceFirst("[?#].*", "");
        }
        try (InputStream text = http.getErrorStream()) {
            return text == null
                    ? " with " + http.getContentType() + ", not with results in JSON"
                    : ": "
                            + new String(text.readNBytes(SHOWN_BYTES), StandardCharsets.UTF_8)
                                    .replaceAll("\\s+", " ")
                                    .strip();
        }
    }

    /** The text, which may repeat the request, without the login and the address's parameters. */
    String redact(String text) {
        String shown = login == null ? text : login.redact(text);
        for (String secret : Arrays.asList(secret(), url.getRawQuery())) {
            shown = secret == null || secret.isEmpty() ? shown : shown.replace(secret, "***");
        }
        return shown;
    }
}
