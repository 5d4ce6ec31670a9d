package io.graflo.s3.internal;

import io.graflo.spi.RunStoppedException;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.ContentStreamProvider;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;
import software.amazon.awssdk.services.s3.model.ListObjectsV2Response;
import software.amazon.awssdk.services.s3.model.S3Exception;
import software.amazon.awssdk.utils.io.LengthAwareInputStream;

/**
 * The requests to one bucket. Each failure is a {@link RunStoppedException}: {@link Files#exists} would take an {@link
 * IOException} to mean that there is no such file.
 */
final class Bucket {
    /** A larger object is written in parts. */
    static final long PART_BYTES = 64 << 20;

    private static final int MAX_PARTS = 10_000;
    private static final String BINARY = "application/octet-stream";

    /** What servers answer if a condition does not hold, if two writes race, or if they do not know the condition. */
    private static final Set<Integer> REFUSALS = Set.of(404, 409, 412, 501);

    private final S3Client client;
    private final String name;
    private final long partBytes;

    /** One version of an object. */
    record Version(String key, long size, String etag, Instant modified) {}

    /** A small object. */
    record Text(String text, String etag) {}

    /** What must be under a key for a write to be made. */
    record Condition(@Nullable String ifMatch, @Nullable String ifNoneMatch) {
        static final Condition NONE = new Condition(null, null);

        /** That the object has that tag, or with null that there is none. */
        static Condition still(@Nullable String etag) {
            return new Condition(etag, etag == null ? "*" : null);
        }
    }

    Bucket(S3Client client, String name, long partBytes) {
        this.client = client;
        this.name = name;
        this.partBytes = partBytes;
    }

    String url(String key) {
        return "s3://" + name + (key.isEmpty() ? "" : "/" + key);
    }

    @Nullable
    Version head(String key) {
        return unlessRefused("read", key, Set.of(404), () -> {
            HeadObjectResponse head = client.headObject(get -> get.bucket(name).key(key));
            return new Version(key, head.contentLength(), head.eTag(), head.lastModified());
        });
    }

    /** Gives the objects whose keys start so, up to the next slash, and the prefixes of those that go on. */
    void list(String prefix, Consumer<Version> objects, Consumer<String> folders) {
        call("list", prefix, () -> {
            for (ListObjectsV2Response page : client.listObjectsV2Paginator(
                    list -> list.bucket(name).prefix(prefix).delimiter("/"))) {
                page.contents()
                        .forEach(one ->
                                objects.accept(new Version(one.key(), one.size(), one.eTag(), one.lastModified())));
                page.commonPrefixes().forEach(folder -> folders.accept(folder.prefix()));
            }
            return true;
        });
    }

    /** Some bytes of just that version. The client asks again if the connection breaks. */
    byte[] read(Version object, long start, int length) {
        byte[] bytes = unlessRefused(
                "read",
                object.key(),
                Set.of(404, 412, 416),
                () -> client.getObject(
                        get -> get.bucket(name)
                                .key(object.key())
                                .ifMatch(object.etag())
                                .range("bytes=" + start + "-" + (start + length - 1)),
                        Bucket::whole));
        if (bytes == null || bytes.length != length) {
            throw new RunStoppedException(url(object.key()) + " was changed or removed while it was read; run again");
        }
        return bytes;
    }

    /** The client's own transformers take a body that ends early for a short object. */
    private static byte[] whole(GetObjectResponse response, InputStream body) {
        byte[] bytes = new byte[Math.toIntExact(response.contentLength())];
        try {
            new DataInputStream(body).readFully(bytes);
        } catch (IOException e) {
            throw RetryableException.create("the answer broke off", e);
        }
        return bytes;
    }

    @Nullable
    Text readText(String key) {
        return unlessRefused(
                "read",
                key,
                Set.of(404),
                () -> client.getObject(
                        get -> get.bucket(name).key(key),
                        (response, body) ->
                                new Text(new String(whole(response, body), StandardCharsets.UTF_8), response.eTag())));
    }

    /** Gives the new tag, or null if the condition was refused. */
    @Nullable
    String writeText(String key, String text, Condition when) {
        return write(
                key,
                when,
                () -> client.putObject(
                                put -> put.bucket(name)
                                        .key(key)
                                        .ifMatch(when.ifMatch())
                                        .ifNoneMatch(when.ifNoneMatch()),
                                RequestBody.fromString(text))
                        .eTag());
    }

    void upload(Path file, long size, String key) {
        call(
                "write",
                key,
                () -> size <= partBytes
                        ? client.putObject(put -> put.bucket(name).key(key), body(file, 0, size))
                                .eTag()
                        : inParts(
                                key,
                                size,
                                Condition.NONE,
                                (upload, part) -> client.uploadPart(
                                                put -> put.bucket(name)
                                                        .key(key)
                                                        .uploadId(upload)
                                                        .partNumber(part.number()),
                                                body(file, part.start(), part.length()))
                                        .eTag()));
    }

    /** Each attempt opens the file again. */
    private static RequestBody body(Path file, long start, long length) {
        return RequestBody.fromContentProvider(
                ContentStreamProvider.fromInputStreamSupplier(() -> {
                    try {
                        InputStream in = Files.newInputStream(file);
                        in.skipNBytes(start);
                        return new LengthAwareInputStream(in, length);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }),
                length,
                BINARY);
    }

    /** Whether the copy was made, and the condition not refused. */
    boolean copy(String from, long size, String key, Condition when) {
        return null
                != write(
                        key,
                        when,
                        () -> size <= partBytes
                                ? client.copyObject(copy -> copy.sourceBucket(name)
                                        .sourceKey(from)
                                        .destinationBucket(name)
                                        .destinationKey(key)
                                        .ifMatch(when.ifMatch())
                                        .ifNoneMatch(when.ifNoneMatch()))
                                : inParts(
                                        key,
                                        size,
                                        when,
                                        (upload, part) -> client.uploadPartCopy(copy -> copy.sourceBucket(name)
                                                        .sourceKey(from)
                                                        .copySourceRange("bytes=" + part.start() + "-"
                                                                + (part.start() + part.length() - 1))
                                                        .destinationBucket(name)
                                                        .destinationKey(key)
                                                        .uploadId(upload)
                                                        .partNumber(part.number()))
                                                .copyPartResult()
                                                .eTag()));
    }

    /** Whether the object is gone, and the condition was not refused. */
    boolean delete(String key, Condition when) {
        return null
                != write(
                        key,
                        when,
                        () -> client.deleteObject(
                                delete -> delete.bucket(name).key(key).ifMatch(when.ifMatch())));
    }

    private record Part(int number, long start, long length) {}

    /** Writes an object from parts, for each of which a function is given the upload's id and answers with a tag. */
    private String inParts(String key, long size, Condition when, BiFunction<String, Part, String> send) {
        String upload = client.createMultipartUpload(
                        create -> create.bucket(name).key(key))
                .uploadId();
        try {
            long step = Math.max(partBytes, size / MAX_PARTS + 1);
            List<CompletedPart> parts = new ArrayList<>();
            for (long start = 0; start < size; start += step) {
                Part part = new Part(parts.size() + 1, start, Math.min(step, size - start));
                parts.add(CompletedPart.builder()
                        .partNumber(part.number())
                        .eTag(send.apply(upload, part))
                        .build());
            }
            return client.completeMultipartUpload(complete -> complete.bucket(name)
                            .key(key)
                            .uploadId(upload)
                            .multipartUpload(all -> all.parts(parts))
                            .ifMatch(when.ifMatch())
                            .ifNoneMatch(when.ifNoneMatch()))
                    .eTag();
        } catch (SdkException e) {
            try {
                client.abortMultipartUpload(abort -> abort.bucket(name).key(key).uploadId(upload));
            } catch (SdkException also) {
                e.addSuppressed(also);
            }
            throw e;
        }
    }

    private <T> @Nullable T write(String key, Condition when, Supplier<T> request) {
        return unlessRefused("write", key, when.equals(Condition.NONE) ? Set.of() : REFUSALS, request);
    }

    private <T> void call(String verb, String key, Supplier<T> request) {
        unlessRefused(verb, key, Set.of(), request);
    }

    private <T> @Nullable T unlessRefused(String verb, String key, Set<Integer> refusals, Supplier<T> request) {
        String reason;
        try {
            return request.get();
        } catch (S3Exception e) {
            if (refusals.contains(e.statusCode())) {
                return null;
            }
            String said =
                    e.awsErrorDetails() == null ? null : e.awsErrorDetails().errorMessage();
            reason = "the server answered " + e.statusCode() + (said == null ? "" : ", " + said)
                    + (e.statusCode() == 403 ? "; check the credentials and what they allow" : "");
        } catch (SdkException | UncheckedIOException e) {
            reason = e.getMessage();
        }
        throw new RunStoppedException("cannot " + verb + " " + url(key) + ": " + reason);
    }
}
