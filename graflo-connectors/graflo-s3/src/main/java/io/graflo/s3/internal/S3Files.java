package io.graflo.s3.internal;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import java.nio.file.Path;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;

/** Reaches S3 with the region, the credentials and the endpoint that the AWS SDK finds. */
public final class S3Files implements RemoteFiles {
    /** Called by the service loader. */
    public S3Files() {}

    @Override
    public Path locate(String bucket, String key) {
        try {
            return new BucketFileSystem(new Bucket(client(), bucket, Bucket.PART_BYTES)).ofKey(key);
        } catch (SdkException e) {
            throw new RunStoppedException(
                    "cannot reach s3://" + bucket + ": " + e.getMessage() + "; is AWS_REGION set?", e);
        }
    }

    /** The client holds no thread and no pool, so it need not be closed. */
    static S3Client client() {
        S3ClientBuilder builder = S3Client.builder()
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                // A server may refuse a write before it has the body, which the JDK hears only if it has sent that in
                // one piece.
                .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false));
        boolean isAmazon;
        try (S3Client plain = builder.build()) {
            isAmazon = plain.serviceClientConfiguration().endpointOverride().isEmpty();
        }
        // Other servers seldom have a host name for each bucket.
        return builder.forcePathStyle(!isAmazon)
                .crossRegionAccessEnabled(isAmazon)
                .build();
    }
}
