package io.graflo.files.api;

import io.graflo.files.api.HttpTransport.Response;
import io.graflo.runtime.binding.Api;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ConnectionVariables;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fetches the pages of one connector. The login and the manifest's headers go to the configured origin alone. */
final class ApiConnection {
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MAX_REDIRECTS = 10;

    /** What servers leave in their links, though no address may hold it. */
    private static final Pattern UNESCAPED = Pattern.compile("[^\\w.~:/?#@!$&'()*+,;=%\\[\\]-]|%(?!\\p{XDigit}{2})");

    private final Api.Request settings;
    private final Secrets secrets;
    private final URI base;
    private final HttpTransport transport;
    private final ApiLogin login;

    /** A page that the server gave as JSON, and where it was found after all redirects. */
    record Page(URI address, Response response) {}

    ApiConnection(Api api, ConnectionVariables variables, Secrets secrets, Path scratch) {
        this.settings = api.request();
        this.secrets = secrets;
        base = address(variables, "URL", "the address of the API, such as https://HOST/v1", secrets);
        transport = new HttpTransport(api.transport(), scratch);
        login = new ApiLogin(variables, secrets, transport);
    }

    /** The address in a variable. A key may stand in its query, so no message shows that. */
    static URI address(ConnectionVariables variables, String ending, String meaning, Secrets secrets) {
        URI address = parse(variables.require(ending, meaning).strip());
        if (address == null || !isHttp(address) || address.getRawUserInfo() != null) {
            throw new RunStoppedException(variables.name(ending)
                    + " must be an address such as https://HOST/PATH, with no user or password before the host");
        }
        for (String pair : Objects.toString(address.getRawQuery(), "").split("&", -1)) {
            secrets.add(URLDecoder.decode(pair.substring(pair.indexOf('=') + 1), StandardCharsets.UTF_8));
        }
        return address;
    }

    private static @Nullable URI parse(String address) {
        try {
            return new URI(escaped(address));
        } catch (URISyntaxException malformed) {
            return null;
        }
    }

    private static String escaped(String address) {
        return UNESCAPED.matcher(address).replaceAll(match -> RequestTemplate.encode(match.group()));
    }

    private static boolean isHttp(URI address) {
        return address.getHost() != null && String.valueOf(address.getScheme()).matches("(?i)https?");
    }

    /** The address of a path below the connection's. */
    URI addressOf(String path) {
        String folder = base.getRawPath().replaceFirst("/+$", "");
        String below = path.replaceFirst("^/*(?=[^?])", "/").replace("[", "%5B").replace("]", "%5D");
        URI address = URI.create(base.getScheme() + "://" + base.getRawAuthority() + folder + escaped(below));
        return RequestTemplate.withQuery(address, Objects.toString(base.getRawQuery(), ""));
    }

    /** Where a link or a redirect on that page leads. */
    static URI resolve(URI page, String link) {
        // URI.resolve drops the last segment of the path before a bare query.
        URI relative = parse(link.startsWith("?") ? page.getRawPath() + link : link.strip());
        URI target = relative == null ? null : page.resolve(relative);
        if (target == null || !isHttp(target)) {
            throw new ApiFault("the server points to something that is no HTTP address");
        } else if (isSecure(page) && !isSecure(target)) {
            throw new ApiFault("the server points from https to " + origin(target) + ", which is not encrypted");
        }
        return target;
    }

    private static boolean isSecure(URI address) {
        return address.getScheme().equalsIgnoreCase("https");
    }

    private static String origin(URI address) {
        int usual = isSecure(address) ? 443 : 80;
        return address.getScheme() + "://" + address.getHost() + ":"
                + (address.getPort() < 0 ? usual : address.getPort());
    }

    private boolean isOwn(URI address) {
        return origin(address).equalsIgnoreCase(origin(base));
    }

    /** Fetches a page, with that text as the body of a POST. */
    Page fetch(URI first, @Nullable String body) {
        URI address = first;
        boolean post = settings.method().equals("POST");
        boolean renewed = false;
        for (int redirects = 0; redirects <= MAX_REDIRECTS; ) {
            Response response = transport.send(request(address, post, body), !post);
            int status = response.status();
            if (response.succeeded() && response.fault() == null) {
                return new Page(address, response);
            }
            try (ResponseBody refused = response.body()) {
                String location = response.headers().firstValue("Location").orElse(null);
                if (REDIRECTS.contains(status) && location != null) {
                    address = resolve(address, location);
                    // After 301 or 302, a GET without the body would ask another question.
                    post &= status != 303;
                    redirects++;
                } else if (status == 401 && isOwn(address) && !renewed && login.renew()) {
                    renewed = true;
                } else {
                    throw refusal(address, response, secrets.excerpt(refused));
                }
            }
        }
        throw new ApiFault("the server redirects more than " + MAX_REDIRECTS + " times");
    }

    private ApiFault refusal(URI address, Response response, String excerpt) {
        if (response.succeeded()) {
            // The parser quotes a word that it cannot read, which may be a part of a secret.
            return new ApiFault("the body is "
                    + String.valueOf(response.fault()).replaceFirst("(?s): Unrecognized token.*", "") + excerpt);
        }
        String answer = (isOwn(address) ? "the server" : origin(address)) + " answered " + response.status()
                + HttpTransport.afterTries(response.tries()) + excerpt;
        if (response.status() != 401 && response.status() != 403) {
            return new ApiFault(answer);
        }
        return new ApiFault(
                answer + "; " + (isOwn(address) ? login.advice() : "the login goes only to " + origin(base)));
    }

    private HttpRequest request(URI address, boolean post, @Nullable String body) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .header("Accept", "application/json")
                .header("Accept-Encoding", "gzip");
        if (post) {
            request.header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString(Objects.toString(body, "")));
        }
        if (isOwn(address)) {
            settings.headers().forEach((name, value) -> {
                if (value != null) {
                    request.setHeader(name, RequestTemplate.text(value));
                }
            });
            login.addTo(request);
        }
        return request.build();
    }
}
