package io.graflo.s3.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.graflo.cli.Cli;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.s3.fixtures.depot.DepotManifest;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.testing.SourceContract;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.services.s3.S3Client;

class BucketSourceTest {
    private final String bucket = TestServer.emptyBucket();

    @TempDir
    Path work;

    private String command(int status, String... arguments) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        int actual = Cli.run(DepotManifest.INSTANCE, Map.of(), work, out, out, arguments);
        assertThat(actual).as(bytes.toString(StandardCharsets.UTF_8)).isEqualTo(status);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    @Nested
    class Contract extends SourceContract {
        @Override
        protected Connector connector() {
            return new Connector("items", List.of(), new Origin.Directory("s3://" + bucket + "/in/", null), null);
        }

        @Override
        protected void publish(List<Item> items) {
            TestServer.put(
                    bucket,
                    "in/a.csv",
                    items.stream()
                            .map(item -> item.id() + "," + item.name() + "\n")
                            .collect(Collectors.joining("", "id,name\n", "")));
        }
    }

    @Test
    void everyFormatIsReadFromFoldersThatNameFields() throws IOException {
        Files.writeString(Files.createDirectory(work.resolve("in")).resolve("a.csv"), "plate,seats\nparquet,1\n");
        command(0, "build", "--to", "made", "trips");
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzip)) {
            out.write("{\"plate\": \"gzip\"}".getBytes(StandardCharsets.UTF_8));
        }
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            for (String name : List.of("zip1", "zip2")) {
                out.putNextEntry(new ZipEntry(name + ".csv"));
                out.write(("plate,seats\n" + name + ",1").getBytes(StandardCharsets.UTF_8));
            }
        }
        ByteArrayOutputStream book = new ByteArrayOutputStream();
        try (Workbook out = new Workbook(book, "test", null)) {
            Worksheet sheet = out.newWorksheet("vans");
            sheet.value(0, 0, "plate");
            sheet.value(1, 0, "xlsx");
        }
        TestServer.create("depot");
        TestServer.put("depot", "in/year=2031/é a+b%20.csv", "plate,seats\ncsv,2\n");
        TestServer.put("depot", "in/year=2031/_SUCCESS", "");
        TestServer.put("depot", "in/year=2032/a.jsonl.gz", gzip.toByteArray());
        TestServer.put("depot", "in/a.zip", zip.toByteArray());
        TestServer.put("depot", "in/b.xlsx", book.toByteArray());
        TestServer.put(
                "depot",
                "in/c.parquet",
                Files.readAllBytes(Folders.list(work.resolve("made/trips")).get(0)));
        TestServer.put("depot", "inside.csv", "plate\nother\n");

        command(0, "ingest", "--to", "graph", "--no-gzip");
        List<String> vans = new ArrayList<>();
        for (Path chunk : Folders.list(work.resolve("graph/vertices"))) {
            vans.addAll(Files.readAllLines(chunk));
        }
        assertThat(vans)
                .map(line -> line.replaceAll("[\"{} ]|plate|seats|year|:", ""))
                .containsExactlyInAnyOrder("zip1,1", "zip2,1", "xlsx", "parquet,1", "csv,2,2031", "gzip,2032");
        assertThat(command(0, "build", "--to", "lake", "fleet")).containsPattern("fleet.* 6");
    }

    @Test
    void aNamedObjectHasItsAddressInMessages() {
        String url = "s3://" + bucket + "/in/a.csv";
        TestServer.put(bucket, "in/a.csv", "plate,seats\nA,1\nB,many\n");

        assertThat(command(3, "ingest", "--to", "graph", "vans=" + url)).contains(url + ":3");
        assertThat(command(1, "ingest", "--to", "graph", "vans=" + url + "x")).contains(url + "x: no such file");
        assertThat(command(1, "ingest", "--to", "graph", "vans=s3://absent/in"))
                .contains("cannot list s3://absent/in/", "404");
    }

    @Test
    void aRefusedLoginIsNoEmptyFolder() {
        try (S3Client stranger = TestServer.client(TestServer.ENDPOINT, "wrong-" + TestServer.SECRET)
                .build()) {
            Path folder = new BucketFileSystem(new Bucket(stranger, bucket, Bucket.PART_BYTES)).ofKey("in");

            assertThatThrownBy(() -> Files.exists(folder))
                    .isInstanceOf(RunStoppedException.class)
                    .hasMessageContaining("403")
                    .hasMessageNotContaining(TestServer.SECRET);
        }
    }

    @Test
    void anObjectIsReadAsItWasFoundOrNotAtAll() throws IOException {
        byte[] bytes = new byte[(4 << 20) + 5];
        new Random(1).nextBytes(bytes);
        TestServer.put(bucket, "a", bytes);
        Path object = RemoteFiles.path("s3://" + bucket + "/a");
        assertThat(Files.readAllBytes(object)).isEqualTo(bytes);
        try (InputStream in = Files.newInputStream(object)) {
            in.skipNBytes((2 << 20) - 1);
            assertThat(Arrays.equals(in.readAllBytes(), Arrays.copyOfRange(bytes, (2 << 20) - 1, bytes.length)))
                    .isTrue();
        }

        bytes[0]++;
        TestServer.put(bucket, "a", bytes);
        assertThatThrownBy(() -> Files.readAllBytes(object))
                .hasMessage(object + " was changed or removed while it was read; run again");
    }

    @Test
    void aConnectionThatBreaksCostsOnlyItsBlock() throws IOException {
        AtomicInteger requests = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(206, 4);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(new byte[] {1, 2, 3, 4}, 0, requests.incrementAndGet() == 1 ? 2 : 4);
                body.flush();
            }
        });
        server.start();
        try (S3Client client = TestServer.client(
                        "http://127.0.0.1:" + server.getAddress().getPort(), TestServer.SECRET)
                .build()) {
            Bucket.Version object = new Bucket.Version("a", 4, "1", Instant.EPOCH);

            assertThat(new Bucket(client, bucket, Bucket.PART_BYTES).read(object, 0, 4))
                    .containsExactly(1, 2, 3, 4);
        } finally {
            server.stop(0);
        }
    }
}
