package io.graflo.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedFilesTest extends Workspace {
    private static final String TABLE = "id,name,email\n1,Zoë,z@example.org\n2,Al,a@example.org\n";
    private static final List<String> CUSTOMERS =
            json("{'id':1,'name':'Zoë','email':'z@example.org'}", "{'id':2,'name':'Al','email':'a@example.org'}");

    record Saved(String how, String name, Supplier<byte[]> content) {
        Saved(String how, String name, String text) {
            this(how, name, () -> text.getBytes(UTF_8));
        }

        @Override
        public String toString() {
            return how;
        }
    }

    static List<Saved> savedFiles() {
        String lines = String.join("\n", CUSTOMERS);
        String array = "[\n" + String.join(",\n", CUSTOMERS) + "\n]";
        return List.of(
                new Saved("clean", "c.csv", TABLE),
                new Saved("byte-order mark", "c.csv", "\uFEFF" + TABLE),
                new Saved(
                        "UTF-16LE with a mark",
                        "c.txt",
                        () -> ("\uFEFF" + TABLE.replace(',', '\t')).getBytes(UTF_16LE)),
                new Saved("UTF-16BE with a mark", "c.csv", () -> TABLE.getBytes(UTF_16)),
                new Saved("CRLF", "c.csv", TABLE.replace("\n", "\r\n")),
                new Saved("CR", "c.csv", TABLE.replace("\n", "\r")),
                new Saved("no last line break", "c.csv", TABLE.strip()),
                new Saved("semicolons", "c.csv", TABLE.replace(',', ';')),
                new Saved("tabs", "c.tsv", TABLE.replace(',', '\t')),
                new Saved("a separator line", "c.csv", "sep=;\n" + TABLE.replace(',', ';')),
                new Saved("empty rows", "c.csv", "\n,,\n" + TABLE.replace("\n", "\n\n,,\n  \n")),
                new Saved(
                        "spaces",
                        "c.csv",
                        TABLE.replace(",", ", ").replace("\n", "  \n").replace("id,", " id\u00a0 ,")),
                new Saved("quotes after spaces", "c.csv", TABLE.replaceAll("([^,\n]+)", " \"$1\"")),
                new Saved("another case", "C.CSV", TABLE.replace("id,name,email", "ID,Name,EMAIL")),
                new Saved("a title", "c.csv", "Customers, by id\nid,all\n\n" + TABLE),
                new Saved("empty last columns", "c.csv", TABLE.replace("\n", ",,\n")),
                new Saved("unread columns of one name", "c.csv", TABLE.replace("\n", ",x,x\n")),
                new Saved("gzip", "c.csv.GZ", () -> gzip(TABLE)),
                new Saved("JSON Lines", "c.jsonl", "\uFEFF" + lines.replace("\n", " \r\n\r\n")),
                new Saved("JSON Lines named .json", "c.json", lines),
                new Saved("an array named .jsonl", "c.jsonl", array),
                new Saved("a gzipped array", "c.json.gz", () -> gzip(array)),
                new Saved("an array in UTF-16", "c.json", () -> array.getBytes(UTF_16)));
    }

    @ParameterizedTest
    @MethodSource("savedFiles")
    void givesTheCleanFilesGraph(Saved file) throws IOException {
        save(file.name(), file.content().get());

        assertThat(shop("customers=" + file.name()).is(Cli.OK).table()).contains(" customers 2\n");
        assertThat(lines("customer")).isEqualTo(CUSTOMERS);
    }

    @Test
    void cellsFollowRfc4180() throws IOException {
        save("c.csv", "id,name,email\n1,\"soft\\\",\" a \"\"b\"\"\r\nc \"\n2,Crohn's ,5\" pipe\n3\n");

        shop("customers=c.csv").is(Cli.OK);
        assertThat(lines("customer"))
                .containsExactly(
                        "{\"id\":1,\"name\":\"soft\\\\\",\"email\":\" a \\\"b\\\"\\r\\nc \"}",
                        "{\"id\":2,\"name\":\"Crohn's\",\"email\":\"5\\\" pipe\"}",
                        "{\"id\":3}");
    }

    @Test
    void headerMatchesThroughAKeyTransform() throws IOException {
        save("t.csv", "USERID;itemcode\nu;i\n");

        loose("camel=t.csv").is(Cli.OK);
        assertThat(lines("thing")).isEqualTo(json("{'a':'u','b':'i'}"));
    }

    @Test
    void absentIdentityColumnStopsAndNamesTheColumns() throws IOException {
        save("c.csv", "id,name,order\n1,Al,a\n");

        assertThat(shop("orders=c.csv").is(Cli.STOPPED).err())
                .contains("c.csv: there is no column 'number'", "order.number", "'id', 'name', 'order'");
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ID,Id,name", "id,name,name", "id,name, name "})
    void ambiguousHeaderStops(String header) throws IOException {
        save("c.csv", header + "\n1,2,3\n");

        assertThat(shop("customers=c.csv").is(Cli.STOPPED).err()).contains("more than one column", "the columns are");
    }

    @Test
    void jsonWithoutAnyIdentityStopsAndNamesTheListThatHoldsTheRecords() throws IOException {
        saveJson("c.json", "{'page':1,'customers':[{'id':1}]}");

        assertThat(shop("customers=c.json").is(Cli.STOPPED).err())
                .contains("c.json: no record has the field 'id'", "format: {records: customers}");
    }

    @Test
    void otherAbsentFieldsAreNamedInTheSummary() throws IOException {
        save("c.csv", "id,name\n1,Al\n");
        saveJson("c.jsonl", "{'id':1}", "{'email':'a','id':2}");

        assertThat(shop("customers=c.csv customers=c.jsonl").is(Cli.OK).out())
                .contains("c.csv has no column 'email'\n", "c.jsonl has no record with the field 'name'\n");
    }

    @Test
    void invalidBytesStopTheRunAtTheirLine() throws IOException {
        save("c.csv", TABLE.getBytes(ISO_8859_1));
        save("c.jsonl", "{\"id\":1}\n{\"id\":2,\"unread\":\"\u00c0\u0080\"}\n".getBytes(ISO_8859_1));
        byte[] utf16 = TABLE.getBytes(UTF_16);
        utf16[utf16.length - 6] = (byte) 0xdc;
        save("wide.csv", utf16);

        assertThat(shop("customers=c.csv").is(Cli.STOPPED).err())
                .contains("c.csv:2: byte 0xeb is not valid UTF-8", "encoding: windows-1252");
        assertThat(shop("customers=c.jsonl").is(Cli.STOPPED).err()).contains("c.jsonl:2: byte 0xc0");
        assertThat(shop("customers=wide.csv").is(Cli.STOPPED).err())
                .contains("wide.csv:3: the text is not valid UTF-16BE");
    }

    @Test
    void resourceNamesItsEncoding() throws IOException {
        save("c.csv", TABLE.getBytes(ISO_8859_1));

        shop("legacy=c.csv").is(Cli.OK);
        assertThat(lines("customer")).isEqualTo(CUSTOMERS);
    }

    @Test
    void longJsonNumberKeepsItsDigitsWhereTheTypeCan() throws IOException {
        saveJson(
                "p.jsonl",
                "{'amount':12345678901234567.89,'text':12345678901234567.88,'real':0.10000000000000001,'raw':3.14159265358979323846}",
                "{'amount':2.5,'text':1e2,'raw':123456789012345678901234567890}");

        loose("prices=p.jsonl").is(Cli.OK);
        assertThat(lines("price"))
                .isEqualTo(json(
                        "{'amount':'12345678901234567.89','text':'12345678901234567.88','real':0.1,'raw':3.141592653589793}",
                        "{'amount':'2.5','text':'100.0','raw':123456789012345678901234567890}"));
    }
}
