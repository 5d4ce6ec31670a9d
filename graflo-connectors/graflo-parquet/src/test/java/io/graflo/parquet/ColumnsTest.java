package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** DuckDB reads what is written, with the types that were learned. */
class ColumnsTest extends Workspace {
    @Test
    void learnsTheTypesOfJson() throws IOException {
        write(
                "in/a.jsonl",
                "{'id':1,'zip':'007','n':'12','price':19.99,'rate':0.25,'exact':12345678901234567.89,'ratio':0.30000000000000004,"
                        + "'ok':true,'day':'2024-02-29','at':'2024-01-02T03:04:05.5Z','zoned':'2024-01-02T03:04:05+02:00',"
                        + "'user':{'name':'Zoë','tags':['a',1.5]},'none':null,'huge':123456789012345678901234567890}",
                "{'id':2,'price':5,'ratio':1e300}");

        run(0, "build flat");

        assertThat(Duck.columns(table("flat")))
                .containsExactly(
                        "id BIGINT",
                        "zip VARCHAR",
                        "n VARCHAR",
                        "price DECIMAL(18,2)",
                        "rate DOUBLE",
                        "exact DECIMAL(38,2)",
                        "ratio DOUBLE",
                        "ok BOOLEAN",
                        "day DATE",
                        "at TIMESTAMP WITH TIME ZONE",
                        "zoned VARCHAR",
                        "user__name VARCHAR",
                        "user__tags JSON",
                        "none VARCHAR",
                        "huge DECIMAL(38,0)");
        assertThat(rows("flat"))
                .containsExactly(
                        "1|007|12|19.99|0.25|12345678901234567.89|0.30000000000000004|true|2024-02-29|2024-01-02 03:04:05.5+00"
                                + "|2024-01-02T03:04:05+02:00|Zoë|[\"a\",1.5]|null|123456789012345678901234567890",
                        "2|null|null|5.00|null|null|1e+300|null|null|null|null|null|null|null|null");
    }

    @Test
    void learnsTheTypesOfCsvAndKeepsTextAsItWasSpelled() throws IOException {
        write(
                "in/a.csv",
                "id,zip,price,ok,seen,mixed,code",
                "1,12345,1.50,TRUE,2024-01-02 03:04:05,1.50,65e1337962",
                "-2,007,,false,,n/a,1");

        run(0, "build plain");

        assertThat(Duck.columns(table("plain")))
                .containsExactly(
                        "id BIGINT",
                        "zip VARCHAR",
                        "price DECIMAL(18,2)",
                        "ok BOOLEAN",
                        "seen TIMESTAMP",
                        "mixed VARCHAR",
                        "code VARCHAR");
        assertThat(rows("plain"))
                .containsExactly(
                        "1|12345|1.50|true|2024-01-02 03:04:05|1.50|65e1337962", "-2|007|null|false|null|n/a|1");
    }

    @Test
    void theLastRowOfManyCanAddAndWidenColumnsAndThreadsChangeNoByte() throws IOException {
        int count = 250_000;
        Stream<String> lines = IntStream.range(0, count)
                .mapToObj(i -> "{'id':" + i % 240_000 + ",'n':" + i + ",'kind':'k" + i % 300 + "'"
                        + (i % 3 == 0 ? ",'odd':" + (i % 2 == 1) : "") + "}");
        write(
                "in/a.jsonl",
                Stream.concat(lines, Stream.of("{'id':-1,'n':0.5,'late':'x'}")).toArray(String[]::new));

        run(0, "build merged --threads 1 --to one");
        run(0, "build merged --threads 3");

        long[] kept = LongStream.range(10_000, count).toArray();
        assertThat(Duck.run(
                        "SELECT count(*), sum(n), count(late), count(*) FILTER (odd = (n % 2 = 1)), count(*) FILTER (kind = 'k' || n::INT % 300)"
                                + " FROM '" + table("merged") + "/**/*.parquet'"))
                .containsExactly("240001|" + LongStream.of(kept).sum() + ".5|1|80000|240000");
        assertThat(table("merged").resolve("part-00000001.parquet"))
                .hasSameBinaryContentAs(folder.resolve("one/merged/part-00000001.parquet"));
    }

    @Test
    void appendAddsAFileAndALaterColumnReachesEveryFile() throws IOException {
        write("in/a.jsonl", "{'id':1,'n':1}");
        run(0, "build appended");
        byte[] first = Files.readAllBytes(table("appended").resolve("part-00000001.parquet"));
        write("in/b.jsonl", "{'id':2,'n':2}");
        run(0, "build appended");
        run(0, "build appended");
        assertThat(Folders.list(table("appended")))
                .hasSize(2)
                .first()
                .satisfies(file -> assertThat(file).hasBinaryContent(first));

        write("in/c.jsonl", "{'id':3,'n':2.5,'late':'x'}");

        assertThat(run(0, "build appended")).contains("column 'n' was BIGINT and is now DECIMAL(38,1)");
        assertThat(Duck.columns(table("appended"))).containsExactly("id BIGINT", "n DECIMAL(38,1)", "late VARCHAR");
        assertThat(rows("appended")).containsExactly("1|1.0|null", "2|2.0|null", "3|2.5|x");
    }

    @Test
    void storesDeclaredListsAndAnEmptyTableKeepsItsColumns() throws IOException {
        String ref = "f47ac10b-58cc-4372-a567-0e02b2c3d479";
        write(
                "in/a.jsonl",
                "{'ref':'" + ref + "','prices':[1.5,null,-2],'words':['a','a'],'flags':[true,false]}",
                "{'prices':[],'words':[null]}");
        run(0, "build typed");
        assertThat(rows("typed"))
                .containsExactly(ref + "|[1.5, NULL, -2.0]|[a, a]|[true, false]", "null|[]|[NULL]|null");

        write("in/a.jsonl");
        run(0, "build typed");

        assertThat(rows("typed")).isEmpty();
        assertThat(Duck.columns(table("typed")))
                .containsExactly("ref VARCHAR", "prices DECIMAL(18,1)[]", "words VARCHAR[]", "flags BOOLEAN[]");
    }

    @Test
    void namesBothFieldsThatLowerCaseMakesOne() throws IOException {
        write("in/a.jsonl", "{'Name':'a'}");
        write("in/b.jsonl", "{'NAME':'b'}");

        assertThat(run(1, "build lowered")).contains("'NAME' and 'Name' both become the column 'name'");
        assertThat(table("lowered")).doesNotExist();
    }

    @Test
    void setsAsideTextThatIsNotUnicode() throws IOException {
        write("in/a.jsonl", "{'id':1,'a':'\\ud800'}", "{'id':2,'a':'\\ud83d\\ude00'}");

        assertThat(run(3, "build plain")).contains("half of a surrogate pair");
        assertThat(rows("plain")).containsExactly("2|😀");
    }

    @Test
    void printsTheLearnedColumnsAsABlock() throws IOException {
        write("in/a.jsonl", "{'id':1,'on':true,'unit price':1.5,'tags':[]}");
        run(0, "build plain");

        assertThat(run(0, "columns plain")).isEqualTo("""
                    # plain
                    columns:
                      - {name: id, type: INT}
                      - {name: "on", type: BOOL}
                      - {name: "unit price", type: DECIMAL}
                      - {name: tags}
                """);
    }

    @Test
    void readsParquetAsASourceAndKeepsItsTypes() throws IOException {
        Files.createDirectory(folder.resolve("in"));
        Duck.run("COPY (SELECT 0.5::DOUBLE AS a, '2024-01-01' AS b, {c: 1.50} AS s) TO '"
                + folder.resolve("in/a.parquet") + "'");

        run(0, "build flat");

        assertThat(Duck.columns(table("flat"))).containsExactly("a DOUBLE", "b VARCHAR", "s__c DECIMAL(18,2)");
    }

    @Test
    void leavesAFolderOfOtherFilesAloneAndStartsAgainIfItsOwnAreGone() throws IOException {
        write("in/a.jsonl", "{'id':1}", "{'id':2}");
        write("lake/plain/mine.txt", "mine");
        assertThat(run(1, "build plain")).contains("is there already");

        run(0, "build appended");
        Folders.remove(table("appended"));
        run(0, "build appended");

        assertThat(rows("appended")).containsExactly("1", "2");
    }
}
