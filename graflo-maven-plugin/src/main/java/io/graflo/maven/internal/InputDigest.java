package io.graflo.maven.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.concurrent.TimeUnit;

/** A SHA-256 over a sequence of values. */
final class InputDigest {
    private final MessageDigest sha;

    InputDigest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    /** The digest of a file's bytes, or a text that equals no digest if there is no such file. */
    static String of(Path file) throws IOException {
        return Files.isRegularFile(file)
                ? new InputDigest().add(Files.readAllBytes(file)).hex()
                : "absent";
    }

    InputDigest add(byte[] bytes) {
        sha.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        sha.update(bytes);
        return this;
    }

    InputDigest add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Adds a jar or a directory of classes by names, sizes and times, since reading them all would be slow. */
    void addStamps(Path root) throws IOException {
        for (Path file : ProjectFiles.files(root)) {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            add(file + " " + attributes.size() + " "
                    + attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
        }
    }

    String hex() {
        return HexFormat.of().formatHex(sha.digest());
    }
}
