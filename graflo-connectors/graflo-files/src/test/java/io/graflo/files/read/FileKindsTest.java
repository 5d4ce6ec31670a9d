package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.read.SourceResolver;
import io.graflo.run.FastGzip;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SplitReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders, archives, charsets, envelopes, and damage to each. */
class FileKindsTest extends FileFixture {
    private static byte[] gzip(String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        return FastGzip.member(bytes, 0, bytes.length);
    }

    private static byte[] zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[i]));
                zip.write(namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void subfoldersAreReadOrNamed() throws IOException {
        save("a.csv", "id\n1\n");
        save("._a.csv", "\0\5");
        save("_SUCCESS", "");
        save("year=2031/to=a%2Fb+c/b.csv", "id\n2\n");
        save("year=2032/c.jsonl", "{\"id\":3}\n{\"id\":4,\"year\":1}");
        save("year=__HIVE_DEFAULT_PARTITION__/d.csv", "id\n5\n");
        save("out/.graflo/lock", "");
        save("out/t/part.csv", "id\n7\n");
        save(".git/e.csv", "id\n6\n");

        assertThat(read(Format.DEFAULT)).isEqualTo("id=1");
        assertThat(notes).singleElement().asString().contains("year=2031", "recursive: true");
        notes.clear();
        assertThat(read(new Origin.Directory(".", null, false, Format.DEFAULT))).isEqualTo("id=1");
        assertThat(read(new Origin.Directory(".", null, true, Format.DEFAULT)))
                .isEqualTo("id=1 / id=2 year=2031 to=a/b+c / id=3 year=2032 / id=4 year=1 / id=5 year=null");
        assertThat(notes).isEmpty();
    }

    @Test
    void folderFillsAnIdentity() throws IOException {
        save("year=2031/a.csv", "id\n1\n");
        save("year=2032/a.jsonl", "{\"id\":2}");
        input = new Input(
                Slots.of(List.of("year")), Projection.WHOLE, List.of(new NeededField(List.of("year"), "v.year")));

        assertThat(read(new Origin.Directory(".", null, true, Format.DEFAULT)))
                .isEqualTo("id=1 year=2031 / id=2 year=2032");
    }

    @Test
    void typeWinsOverTheExtensionAndIdleKeysAreNamed() throws IOException {
        save("a.csv", "{\"id\":1}\n");

        assertThat(read(format("type=jsonl nulls=x"))).isEqualTo("id=1");
        assertThat(notes).singleElement().asString().contains("'nulls'", "a.csv");
    }

    @Test
    void zipGivesEachOfItsFiles() throws IOException {
        save("a.zip", zip("x/b.jsonl", "{\"id\":2}", "a.csv", "id\n1\n", "__MACOSX/._a.csv", "\0", "read.me", "hello"));
        save("b.csv.zip", zip("-", "id\n3\n"));

        assertThat(read(Format.DEFAULT)).isEqualTo("id=1 / id=2 / id=3");
        assertThat(notes).containsExactly("a.zip/read.me was not read: its extension names no format");
    }

    @Test
    void regexChoosesAmongTheFilesOfAZip() throws IOException {
        save("a.zip", zip("notes.txt", "1,2\n3,4\n", "x/a.csv", "id\n1\n"));

        assertThat(read(Format.DEFAULT)).startsWith("stop").contains("'\\.zip/.*\\.csv$'");
        assertThat(read(new Origin.Directory(".", "\\.zip/.*\\.csv$"))).isEqualTo("id=1");
        assertThat(read(new Origin.Directory(".", "[^/]*\\.csv$"))).isEmpty();
    }

    @Test
    void folderWithoutAKnownExtensionNamesTheKey() throws IOException {
        save("a.dat", "id\n1\n");

        assertThat(read(Format.DEFAULT)).isEmpty();
        assertThat(notes).last().asString().contains("a.dat", "format: {type: csv}");
    }

    @Test
    void byteThatTheCharsetLacksIsShown() throws IOException {
        save("a.csv", new byte[] {'n', '\n', 'a', (byte) 0x8d, '\n'});

        assertThat(read(format("encoding=windows-1252"))).startsWith("stop:2").contains("0x8d", "x-MacRoman");
    }

    @Test
    void zipThatIsCutOrChangedStops() throws IOException {
        byte[] whole = zip("a.csv", "id\n1\n");
        save("a.zip", Arrays.copyOf(whole, whole.length - 9));
        assertThatThrownBy(() -> read(Format.DEFAULT)).hasMessageContaining("a.zip: not valid zip");

        whole[new String(whole, StandardCharsets.ISO_8859_1).indexOf("PK\1\2") + 16] ^= 1;
        save("a.zip", whole);
        assertThat(read(Format.DEFAULT)).startsWith("stop").contains("checksum");
    }

    @Test
    void gzipStopsWhereverALaterMemberIsCutOrItsStartBroken() throws IOException {
        byte[] first = gzip("id\n1\n");
        byte[] second = gzip("2\n");
        byte[] both = ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
        save("a.csv.gz", both);
        assertThat(read(Format.DEFAULT)).isEqualTo("id=1 / id=2");

        for (int length = first.length + 1; length < both.length; length++) {
            save("a.csv.gz", Arrays.copyOf(both, length));
            assertThat(read(Format.DEFAULT))
                    .as("%d bytes", length)
                    .startsWith("stop")
                    .contains("truncated");
        }
        both[first.length] = 0;
        save("a.csv.gz", both);
        assertThat(read(Format.DEFAULT)).contains("a later member");
    }

    @Test
    void archiveMayExpandToItsLimitAndNoFurther() throws IOException {
        UnpackedBytes.checkExpansion(1, 64 << 20);
        UnpackedBytes.checkExpansion(1 << 20, 200 << 20);
        assertThatThrownBy(() -> UnpackedBytes.checkExpansion(1, (64 << 20) + 1))
                .hasMessageContaining("64 MiB and 200 times");

        String rows = "id\n" + "1\n".repeat(33 << 20);
        Path archive = save("a.zip", zip("a.csv", rows));
        assertThatThrownBy(() -> read(Format.DEFAULT)).hasMessageContaining("a.zip: the archive expands");

        Files.delete(archive);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.csv.gz")))) {
            out.write(rows.getBytes(StandardCharsets.UTF_8));
        }
        assertThat(read(Format.DEFAULT)).startsWith("stop: the archive expands");
    }

    @Test
    void fileThatShrinksWhileItIsReadStops() throws IOException {
        Path file = save("a.csv", "id\n" + "1\n".repeat(100_000));
        try (SplitReader source = list(new Origin.Directory(".", null)).get(0).open(input, Format.DEFAULT);
                RandomAccessFile writer = new RandomAccessFile(file.toFile(), "rw")) {
            writer.setLength(100_001);

            assertThatThrownBy(() -> Stream.generate(source::next)
                            .takeWhile(Objects::nonNull)
                            .toList())
                    .hasMessageContaining("shrank");
        }
    }

    @Test
    void charsetIsDeclaredOrMarked() throws IOException {
        save("a.csv", "name\nBo’s 5 €\n".getBytes(Charset.forName("windows-1252")));
        assertThat(read(format("encoding=windows-1252"))).isEqualTo("name=Bo’s 5 €");
        assertThat(read(Format.DEFAULT)).startsWith("stop:2").contains("encoding: windows-1252");

        save("a.csv", "name\né\n".getBytes(StandardCharsets.UTF_16LE));
        assertThat(read(format("encoding=UTF-16LE"))).isEqualTo("name=é");
        assertThat(read(Format.DEFAULT)).startsWith("stop").contains("encoding: UTF-16LE");

        save("a.csv", ("name\n" + "abc\n".repeat(50_000) + "\u0081\nx\n").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(read(format("encoding=windows-1252 skip_footer=3"))).startsWith("stop:50002: the text is not valid");
    }

    @Test
    void envelopeFailsRecordByRecordAndStopsWhenItIsDamaged() throws IOException {
        save("a.json", "[{\"data\":[{\"id\":1},\n7]},{\"data\":[{\"id\":2}]}]");
        assertThat(read(format("records=data"))).isEqualTo("id=1 / !2 / id=2");
        assertThat(read(format("records=items"))).contains("no list at 'items'", "it has lists at \"data\"");

        save("a.json", "{\"data\":[{\"id\":1}]}\n{\"error\":429}");
        assertThat(read(format("records=data"))).contains("line 2 has no list at 'data'");

        save("a.json", "{\"data\":[\n{\"id\":1}],\n\"next\":");
        assertThat(read(format("records=data"))).startsWith("stop:3: the file is truncated");

        save("a.json", "{\"data\":[\n{\"id\":1},\n{\"id\":}]}");
        assertThat(read(format("records=data"))).startsWith("stop:3: not valid JSON");
    }

    @ParameterizedTest
    @CsvSource({"a.xlsx,graflo-excel", "a.csv.bz2,graflo-archives", "a.jsonl.zst,graflo-archives"})
    void missingModuleIsNamed(String file, String module) throws IOException {
        save(file, "");

        assertThatThrownBy(() -> read(Format.DEFAULT)).hasMessageContaining("io.graflo:" + module);
    }

    @Test
    void readmeIsPassedOverWithANoteUnlessARegexNamesIt() throws IOException {
        save("a.zip", zip("docs/README.txt", "About\nthe shop\n", "a.csv", "id\n1\n"));
        assertThat(read(Format.DEFAULT)).isEqualTo("id=1");
        assertThat(notes).anyMatch(note -> note.startsWith("a.zip/docs/README.txt was not read"));
        assertThat(read(new Origin.Directory(".", "\\.zip/docs/"))).isEqualTo("About=the shop");
    }

    @Test
    void namedFileHasTheFormatOfTheConnectorThatWouldReadIt() throws IOException {
        Path file = save("old.csv", "1,a\n");
        Connector old = new Connector(
                null,
                List.of(),
                new Origin.Directory("in", "^old", null, format("header=false columns=id+name")),
                null);
        Connector other = new Connector(null, List.of(), new Origin.Directory("in", "^new"), null);
        try (SourceResolver sources = new SourceResolver(new SourceContext(
                        folder, Map.of(), folder, Path.of("errors"), ReadLimits.DEFAULT, notes::add));
                SplitReader reader = sources.of(file, Format.DEFAULT, List.of(other, old))
                        .get(0)
                        .open(input, Format.DEFAULT)) {
            RecordCursor records = reader.next().open();
            assertThat(records.next()).isTrue();
            assertThat(records.record()).isEqualTo(Map.of("id", "1", "name", "a"));
            assertThatThrownBy(() -> sources.of(Path.of("x.csv"), Format.DEFAULT, List.of(other, old)))
                    .hasMessageContaining("different formats");
        }
    }
}
