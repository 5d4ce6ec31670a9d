package io.graflo.files.api;

import io.graflo.json.JsonValues;
import io.graflo.runtime.binding.Api;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Sends a request until a whole answer has come, or the retries are used up. It follows no redirect. */
final class HttpTransport {
    private static final int TOO_MANY_REQUESTS = 429;
    private static final double MAX_BACKOFF_SECONDS = 120;
    private static final Duration MAX_RETRY_AFTER = Duration.ofHours(1);

    private final Api.Transport settings;
    private final Path scratch;
    private final HttpClient client;

    /**
     * An answer, whose body the receiver closes.
     *
     * @param fault why the body is no JSON, if it is none
     * @param tries how often the request was sent
     */
    record Response(
            int status,
            HttpHeaders headers,
            ResponseBody body,
            @Nullable String fault,
            long tries) {
        boolean succeeded() {
            return status / 100 == 2;
        }
    }

    HttpTransport(Api.Transport settings, Path scratch) {
        this.settings = settings;
        this.scratch = scratch;
        HttpClient.Builder builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
        client = (settings.verify() ? builder : builder.sslContext(TrustAnyServer.context())).build();
    }

    /**
     * The last answer.
     *
     * @param repeatable whether it is safe to send the request again when the server may have acted on it
     * @throws ApiFault if none came
     */
    Response send(HttpRequest request, boolean repeatable) {
        try {
            for (long tries = 1; ; tries++) {
                boolean last = tries > settings.retries();
                double backoff = Math.min(MAX_BACKOFF_SECONDS, settings.backoff() * Math.pow(2, tries - 1.0));
                Duration pause = Duration.ofMillis((long) (1000 * backoff));
                try {
                    Response response = exchange(request, tries);
                    int status = response.status();
                    if (last
                            || !settings.retriedStatuses().contains((long) status)
                            || !(repeatable || status == TOO_MANY_REQUESTS)) {
                        return response;
                    }
                    response.body().close();
                    pause = retryAfter(response, pause);
                } catch (IOException e) {
                    if (last || !repeatable || e.getCause() instanceof GeneralSecurityException) {
                        throw new ApiFault(describe(e, request) + afterTries(tries));
                    }
                }
                Thread.sleep(pause.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunStoppedException("the run was interrupted", e);
        }
    }

    static String afterTries(long tries) {
        return tries > 1 ? " (tried " + tries + " times)" : "";
    }

    private Response exchange(HttpRequest request, long tries) throws IOException, InterruptedException {
        ResponseBody body = new ResponseBody(scratch);
        try {
            HttpResponse<Void> response = download(request, body);
            String encoding = response.headers().firstValue("Content-Encoding").orElse("");
            body = encoding.equalsIgnoreCase("gzip") && body.size() > 0 ? body.unzipped() : body;
            String fault = response.statusCode() / 100 == 2 ? jsonFault(body, response.statusCode()) : null;
            return new Response(response.statusCode(), response.headers(), body, fault, tries);
        } catch (IOException | InterruptedException | RuntimeException e) {
            body.close();
            throw e;
        }
    }

    /** The client's own timeout ends with the headers, so a body that stalls would be awaited for ever. */
    private HttpResponse<Void> download(HttpRequest request, ResponseBody body)
            throws IOException, InterruptedException {
        AtomicLong lastHeard = new AtomicLong(System.nanoTime());
        Future<HttpResponse<Void>> answer = client.sendAsync(request, head -> {
            lastHeard.set(System.nanoTime());
            return HttpResponse.BodySubscribers.ofByteArrayConsumer(part -> {
                lastHeard.set(System.nanoTime());
                part.ifPresent(bytes -> body.append(bytes, bytes.length));
            });
        });
        long patience = (long) (settings.timeout() * 1e9);
        try {
            for (long left = patience; left > 0; left = lastHeard.get() + patience - System.nanoTime()) {
                try {
                    return answer.get(left, TimeUnit.NANOSECONDS);
                } catch (TimeoutException perhapsStillSending) {
                    // The loop looks at when the last bytes came.
                }
            }
            throw new HttpTimeoutException("the server was silent for " + settings.timeout() + " s");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RunStoppedException noRoom) {
                throw noRoom;
            }
            throw e.getCause() instanceof IOException broken ? broken : new IOException(e.getCause());
        } finally {
            answer.cancel(true);
        }
    }

    /** A body whose length was not announced can break off unnoticed, but for its JSON. */
    private static @Nullable String jsonFault(ResponseBody body, int status) throws IOException {
        try (JsonParser parser = body.parser()) {
            if (parser.nextToken() == null && status != 204) {
                throw new IOException("the body is empty");
            }
            parser.skipChildren();
            return parser.nextToken() == null ? null : "not valid JSON: more text follows its first value";
        } catch (UnexpectedEndOfInputException e) {
            throw new IOException("the body ends in the middle of its JSON", e);
        } catch (JacksonException e) {
            return JsonValues.describe(e);
        }
    }

    private static Duration retryAfter(Response response, Duration otherwise) {
        String header = response.headers().firstValue("Retry-After").orElse("").strip();
        Duration asked;
        try {
            asked = header.matches("\\d{1,12}(\\.\\d+)?")
                    ? Duration.ofMillis((long) (1000 * Double.parseDouble(header)))
                    : Duration.between(
                            Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(header, Instant::from));
        } catch (DateTimeParseException absentOrUnreadable) {
            return otherwise;
        }
        if (asked.compareTo(MAX_RETRY_AFTER) > 0) {
            throw new ApiFault("the server answered " + response.status() + " and asks to wait " + asked.toMinutes()
                    + " minutes; a run waits at most " + MAX_RETRY_AFTER.toMinutes());
        }
        return asked.compareTo(otherwise) > 0 ? asked : otherwise;
    }

    private static String describe(IOException e, HttpRequest request) {
        String server = request.uri().getHost()
                + (request.uri().getPort() < 0 ? "" : ":" + request.uri().getPort());
        if (e instanceof ConnectException) {
            return "cannot connect to " + server;
        } else if (e instanceof SSLHandshakeException) {
            return "cannot trust " + server + ": " + e.getMessage()
                    + "; give Java its certificate with -Djavax.net.ssl.trustStore, or set 'verify: false'";
        }
        return e instanceof HttpTimeoutException
                ? e.getMessage() + ", which is its 'timeout'"
                : "the answer of " + server + " broke off: " + e.getMessage();
    }
}
