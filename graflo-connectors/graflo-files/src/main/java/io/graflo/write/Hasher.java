package io.graflo.write;

import io.graflo.table.Bytes;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Digests the parts of a key, so that any key takes the same little room. */
final class Hasher {
    private final Bytes parts = new Bytes(64);
    private final MessageDigest digest;

    Hasher() {
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    void add(String part) {
        byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
        parts.putSized(bytes, 0, bytes.length);
    }

    /** The digest of the parts since the last one. */
    byte[] finish() {
        digest.update(parts.array(), 0, parts.length());
        parts.truncate(0);
        return digest.digest();
    }
}
