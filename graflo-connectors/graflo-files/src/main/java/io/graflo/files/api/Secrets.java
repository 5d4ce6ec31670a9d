package io.graflo.files.api;

import io.graflo.spi.SecretMask;
import java.util.function.Consumer;

/** Masks the credentials of a connection in what its server says. */
final class Secrets {
    private static final int EXCERPT_LENGTH = 300;

    private final SecretMask known = new SecretMask();

    private final Consumer<String> run;

    /** @param run hears the tokens that are in no variable */
    Secrets(Consumer<String> run) {
        this.run = run;
    }

    /** As {@link #add}, for a token that is in no variable. */
    String addToken(String token) {
        run.accept(token);
        return add(token);
    }

    /** Gives the secret back. */
    String add(String secret) {
        known.add(secret);
        return secret;
    }

    String mask(String text) {
        return known.mask(text);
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
