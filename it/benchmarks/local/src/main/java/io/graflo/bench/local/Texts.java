package io.graflo.bench.local;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The peers' scripts, which are resources of this module. */
final class Texts {
    private Texts() {}

    static String of(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Texts.class.getResourceAsStream("/".concat(name)), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
