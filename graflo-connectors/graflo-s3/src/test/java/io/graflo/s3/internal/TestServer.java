package io.graflo.s3.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicInteger;
import org.gaul.s3proxy.BlobStores;
import org.gaul.s3proxy.S3Proxy;
import org.gaul.s3proxy.auth.AuthenticationType;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3ClientBuilder;
import software.amazon.awssdk.services.s3.model.S3Object;

/** S3Proxy on loopback, and the settings that keep every client of this JVM to it. */
final class TestServer {
    static final String SECRET = "hush-hush";
    static final String ENDPOINT = start();
    static final S3Client CLIENT = client();

    private static final AtomicInteger BUCKETS = new AtomicInteger();

    private TestServer() {}

    private static String start() {
        System.setProperty("aws.disableEc2Metadata", "true");
        System.setProperty("aws.region", "us-east-1");
        System.setProperty("aws.accessKeyId", "ann");
        System.setProperty("aws.secretAccessKey", SECRET);
        S3Proxy server = S3Proxy.builder()
                .blobStore(BlobStores.create("transient", new Properties()))
                .endpoint(URI.create("http://127.0.0.1:0"))
                .awsAuthentication(AuthenticationType.AWS_V4, "ann", SECRET)
                .build();
        try {
            server.start();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
        String endpoint = "http://127.0.0.1:" + server.getPort();
        System.setProperty("aws.endpointUrlS3", endpoint);
        return endpoint;
    }

    /** No test gets to send a request unless the product's client has taken this server's address. */
    private static S3Client client() {
        S3Client client = S3Files.client();
        assertThat(client.serviceClientConfiguration().endpointOverride()).contains(URI.create(ENDPOINT));
        return client;
    }

    /** A client of its own, for that server on loopback. */
    static S3ClientBuilder client(String endpoint, String secret) {
        return S3Client.builder()
                .httpClientBuilder(UrlConnectionHttpClient.builder())
                .serviceConfiguration(s3 -> s3.chunkedEncodingEnabled(false))
                .endpointOverride(URI.create(endpoint))
                .region(Region.US_EAST_1)
                .credentialsProvider(() -> AwsBasicCredentials.create("ann", secret));
    }

    /** The name of a bucket that holds nothing. */
    static String emptyBucket() {
        return create("bucket-" + BUCKETS.incrementAndGet());
    }

    static String create(String bucket) {
        CLIENT.createBucket(create -> create.bucket(bucket));
        return bucket;
    }

    static void put(String bucket, String key, byte[] bytes) {
        CLIENT.putObject(put -> put.bucket(bucket).key(key), RequestBody.fromBytes(bytes));
    }

    static void put(String bucket, String key, String text) {
        put(bucket, key, text.getBytes(StandardCharsets.UTF_8));
    }

    static byte[] get(String bucket, String key) {
        return CLIENT.getObjectAsBytes(get -> get.bucket(bucket).key(key)).asByteArray();
    }

    /** All keys, less the markers of folders, which this server lists although nobody wrote them. */
    static List<String> keys(String bucket) {
        return CLIENT.listObjectsV2Paginator(list -> list.bucket(bucket)).contents().stream()
                .map(S3Object::key)
                .filter(key -> !key.endsWith("/"))
                .toList();
    }
}
