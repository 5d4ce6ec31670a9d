package io.graflo.files.api;

import io.graflo.files.api.HttpTransport.Response;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ConnectionVariables;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** The header that logs in, as the connection's variables describe it. */
final class ApiLogin {
    private final ConnectionVariables variables;
    private final Secrets secrets;
    private final HttpTransport transport;
    private final String type;
    private String header = "Authorization";
    private @Nullable String value;
    private @Nullable OAuthClient client;

    private record OAuthClient(URI tokenUrl, String id, String secret) {}

    /** Checks the variables, and sends nothing yet. */
    ApiLogin(ConnectionVariables variables, Secrets secrets, HttpTransport transport) {
        this.variables = variables;
        this.secrets = secrets;
        this.transport = transport;
        type = variables.choice("AUTH_TYPE", "bearer", "api_key", "basic", "oauth2", "none");
        switch (type) {
            case "bearer" ->
                value = "Bearer "
                        + token("the API's token; for an API without a login, set " + variables.name("AUTH_TYPE")
                                + " to none");
            case "api_key" -> {
                header = variables
                        .require("HEADER_NAME", "the header that carries the key, such as X-API-Key")
                        .strip();
                if (!header.matches("[\\w.-]+")) {
                    throw new RunStoppedException(variables.name("HEADER_NAME") + " is not the name of a header");
                }
                value = token("the API's key");
            }
            case "basic" -> {
                String user = variables.require("USER", "the user's name");
                // Some APIs take their key as the user, and an empty password.
                String password =
                        variables.isEmpty("PASSWORD") ? "" : variables.require("PASSWORD", "the user's password");
                if (password.isEmpty()) {
                    secrets.addToken(user);
                } else {
                    secrets.add(password);
                }
                value = basic(user, password);
            }
            case "oauth2" ->
                client = new OAuthClient(
                        ApiConnection.address(variables, "TOKEN_URL", "the address that gives tokens", secrets),
                        variables.require("CLIENT_ID", "the client's id"),
                        secrets.addToken(variables.require("CLIENT_SECRET", "the client's secret")));
            default -> {}
        }
    }

    private String token(String meaning) {
        String token = secrets.addToken(variables.require("TOKEN", meaning).strip());
        if (!fitsHeader(token)) {
            throw new RunStoppedException(variables.name("TOKEN") + " must be one line of ASCII text");
        }
        return token;
    }

    private static boolean fitsHeader(String text) {
        return text.matches("[\\x20-\\x7e]+");
    }

    private String basic(String user, String password) {
        byte[] login = (user + ":" + password).getBytes(StandardCharsets.UTF_8);
        return "Basic " + secrets.addToken(Base64.getEncoder().encodeToString(login));
    }

    void addTo(HttpRequest.Builder request) {
        if (value == null && client != null) {
            value = "Bearer " + fetchToken(client);
        }
        if (value != null) {
            request.setHeader(header, value);
        }
    }

    /** Hears that the login was refused, and says whether a new token may help. */
    boolean renew() {
        value = client == null ? value : null;
        return client != null;
    }

    /** What to look at when the login is refused. */
    String advice() {
        return "check "
                + variables.name(
                        switch (type) {
                            case "basic" -> "PASSWORD";
                            case "oauth2" -> "SCOPE";
                            case "none" -> "AUTH_TYPE";
                            default -> "TOKEN";
                        });
    }

    /** OAuth has servers take the client's login in a header, but some take it only in the form. */
    private String fetchToken(OAuthClient oauth) {
        String id = RequestTemplate.encode(oauth.id());
        String secret = RequestTemplate.encode(oauth.secret());
        String scope = variables.get("SCOPE");
        String form =
                "grant_type=client_credentials" + (scope == null ? "" : "&scope=" + RequestTemplate.encode(scope));
        Response response = transport.send(
                post(oauth, form).header("Authorization", basic(id, secret)).build(), true);
        if (response.status() == 400 || response.status() == 401) {
            response.body().close();
            response = transport.send(
                    post(oauth, form + "&client_id=" + id + "&client_secret=" + secret)
                            .build(),
                    true);
        }
        try (ResponseBody body = response.body()) {
            if (!response.succeeded()) {
                throw new ApiFault(variables.name("TOKEN_URL") + " answered " + response.status()
                        + HttpTransport.afterTries(response.tries()) + secrets.excerpt(body) + "; check "
                        + variables.name("CLIENT_ID") + " and " + variables.name("CLIENT_SECRET"));
            }
            Object token = response.fault() == null ? new JsonPaths(body::parser).value("access_token") : null;
            if (!(token instanceof String text && fitsHeader(text))) {
                throw new ApiFault("the answer of " + variables.name("TOKEN_URL") + " has no access_token");
            }
            return secrets.addToken(text);
        }
    }

    private static HttpRequest.Builder post(OAuthClient oauth, String form) {
        return HttpRequest.newBuilder(oauth.tokenUrl())
                .header("Accept", "application/json")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form));
    }
}
