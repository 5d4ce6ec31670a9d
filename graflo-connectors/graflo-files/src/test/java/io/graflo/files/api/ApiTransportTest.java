package io.graflo.files.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import io.graflo.run.FastGzip;
import io.graflo.testing.MockApi;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;

class ApiTransportTest extends ApiWorkspace {
    @Test
    void everyMishapIsTriedAgainAndRepeatsNoRecord() throws IOException {
        api.answer(call -> {
            int offset = call.number("offset");
            byte[] page = items(offset, Math.min(4, offset + 2))
                    .toString()
                    .replace('\'', '"')
                    .getBytes(StandardCharsets.UTF_8);
            switch (call.index()) {
                case 0 -> call.reply(429, "");
                case 2 -> call.reply(503, "busy");
                case 3 -> throw new IOException("dropped before the headers");
                case 4 -> call.replyInPart("[{'id': 2},");
                case 5 -> call.reply(200, "[{'id': 2}, {'id'");
                case 6 -> new CountDownLatch(1).await();
                case 7 -> {
                    call.replyInPart("[{'id': 2},");
                    new CountDownLatch(1).await();
                }
                default -> call.with("Content-Encoding", "gzip").reply(200, FastGzip.member(page, 0, page.length));
            }
        });

        assertThat(read("impatient")).isEqualTo(items(0, 4));
        assertThat(api.calls()).hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void retryAfterIsObeyedUpToALimit() throws IOException {
        api.answer(call -> call.with("Retry-After", "1").reply(call.index() == 0 ? 429 : 200, "[]"));
        long start = System.nanoTime();
        read("once");
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofSeconds(1));

        api.answer(call ->
                call.with("Retry-After", "Fri, 31 Dec 2100 23:59:59 GMT").reply(503, ""));
        assertThat(failure("once")).contains("asks to wait", "a run waits at most 60");
    }

    @Test
    void retriesEndAndAPostIsRetriedOnlyOn429() {
        api.answer(call -> call.reply(503, "come back\nlater"));
        assertThat(failure("once"))
                .isEqualTo("API 'once', GET /items: the server answered 503 (tried 3 times): come back later");

        api.answer(call -> call.reply(call.index() == 0 ? 429 : 503, ""));
        assertThat(failure("search")).endsWith("the server answered 503 (tried 2 times)");
    }

    @Test
    void loginAndHeadersStayWithTheirOrigin() throws IOException {
        try (MockApi other = new MockApi()) {
            api.answer(call -> {
                switch (call.index()) {
                    case 0 -> call.with("Location", "/moved").reply(301, "");
                    case 1 -> call.with("Location", other.url() + "/away").reply(307, "");
                    default ->
                        call.with("Link", "<" + other.url() + "/last>; rel=next")
                                .reply(200, "[{'id': 1}]");
                }
            });
            other.answer(call -> call.with("Link", call.index() == 0 ? "<" + api.url() + "/back>; rel=next" : "")
                    .reply(200, "[{'id': " + 2 * call.index() + "}]"));

            assertThat(read("link")).isEqualTo(items(0, 3));
            assertThat(api.calls()).hasSize(3).allSatisfy(call -> {
                assertThat(call.header("Authorization")).isEqualTo("Bearer " + TOKEN);
                assertThat(call.header("X-Tenant")).isEqualTo("north");
            });
            assertThat(other.calls())
                    .hasSize(2)
                    .allMatch(call -> call.header("Authorization") == null && call.header("X-Tenant") == null);
        }
    }

    @Test
    void endlessRedirectsStop() {
        api.answer(call -> call.with("Location", "/again").reply(302, ""));

        assertThat(failure("once")).endsWith("redirects more than 10 times");
    }

    @Test
    void noMessageShowsASecretThatTheServerEchoes() {
        set("URL", api.url() + "?key=k3y-in-url");
        api.answer(call -> call.reply(401, "x".repeat(280) + call.header("Authorization") + " " + call.target()));
        assertThat(failure("once")).doesNotContain("s3c", "k3y").endsWith("check GRAFLO_SHOP_API_TOKEN");
        assertThat(api.targets()).containsExactly("/items?key=k3y-in-url");

        for (String body : List.of(TOKEN, "{'errors': '" + TOKEN.replace("/", "\\/") + "'}", "{'key=k3y-in-url': 1}")) {
            pages(body);
            assertThat(failure("page")).contains("***").doesNotContain("s3c", "k3y");
        }
    }

    @Test
    void eachLoginNamesItsMissingVariablesBeforeAnyRequest() throws IOException {
        api.answer(call -> call.reply(200, "[]"));
        environment.clear();
        List<String> missing = new ArrayList<>();
        for (String[] step :
                new String[][] {{"URL", api.url()}, {"AUTH_TYPE", "api_key"}, {"HEADER_NAME", "X-Key"}, {"TOKEN", "k"}
                }) {
            missing.add(failure("once").replaceFirst(".* needs GRAFLO_SHOP_API_(\\w+);.*", "$1"));
            set(step[0], step[1]);
        }
        assertThat(missing).containsExactly("URL", "TOKEN", "HEADER_NAME", "TOKEN");
        read("once");
        set("AUTH_TYPE", "BASIC");
        set("USER", "ann");
        assertThat(failure("once")).contains("GRAFLO_SHOP_API_PASSWORD");
        set("PASSWORD", "");
        read("once");
        set("AUTH_TYPE", "none");
        read("once");

        assertThat(api.calls())
                .extracting(call -> call.header("X-Key") + " " + call.header("Authorization"))
                .containsExactly("k null", "null Basic YW5uOg==", "null null");
    }

    @Test
    void oauthTokenIsFetchedAndRenewedWhenItExpires() throws IOException {
        try (MockApi issuer = new MockApi()) {
            AtomicInteger issued = new AtomicInteger();
            issuer.answer(call -> {
                boolean known =
                        call.body().equals("grant_type=client_credentials&client_id=me&client_secret=a%26b%20c");
                call.reply(known ? 200 : 401, known ? "{'access_token': 'token" + issued.incrementAndGet() + "'}" : "");
            });
            api.answer(call -> {
                boolean valid = ("Bearer token" + (call.number("offset") + 1)).equals(call.header("Authorization"));
                call.reply(valid ? 200 : 401, call.number("offset") == 0 ? "[{'id': 0}]" : "[]");
            });
            set("AUTH_TYPE", "oauth2");
            set("TOKEN_URL", issuer.url());
            set("CLIENT_ID", "me");
            set("CLIENT_SECRET", "a&b c");
            assertThat(read("offset")).isEqualTo(items(0, 1));

            api.answer(call -> call.reply(401, "" + call.header("Authorization")));
            assertThat(failure("offset")).contains("answered 401: Bearer ***");
            set("CLIENT_SECRET", "wrong");
            assertThat(failure("offset")).contains("GRAFLO_SHOP_API_TOKEN_URL answered 401");
        }
    }

    @Test
    void certificateIsCheckedUnlessTheManifestSaysNot() throws Exception {
        Path keys = folder.resolve("keys.p12");
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = new ArrayList<>(List.of(keytool, "-keystore", keys.toString()));
        command.addAll(List.of("-genkeypair -keyalg EC -dname CN=other -storepass secret".split(" ")));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        KeyManagerFactory managers = KeyManagerFactory.getInstance("PKIX");
        managers.init(KeyStore.getInstance(keys.toFile(), "secret".toCharArray()), "secret".toCharArray());
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(managers.getKeyManagers(), null, null);
        HttpsServer server = HttpsServer.create();
        server.setHttpsConfigurator(new HttpsConfigurator(tls));
        try (MockApi secure = new MockApi(server)) {
            set("URL", secure.url().replace("http", "https"));
            secure.answer(call -> call.reply(200, "[{'id': 0}]"));
            assertThat(failure("once")).contains("cannot trust 127.0.0.1", "verify: false");
            assertThat(read("unverified")).isEqualTo(items(0, 1));

            secure.answer(call -> call.with("Location", api.url()).reply(302, ""));
            assertThat(failure("unverified")).contains("which is not encrypted");
            assertThat(api.calls()).isEmpty();
        }
    }
}
