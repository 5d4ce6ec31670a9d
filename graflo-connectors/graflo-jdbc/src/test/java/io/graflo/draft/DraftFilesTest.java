package io.graflo.draft;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.cli.Cli;
import io.graflo.testing.Sql;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drafts from nested and from messy files. */
class DraftFilesTest {
    private static final String ORDERS = """
            {"next": null, "result": {"orders": [
              {"id": 1, "at": "2031-05-01T08:30:00Z", "buyer": {"id": 7, "name": "Ada"}, "ship": {"town": "Oslo"},
               "tags": ["gift", "rush"], "scores": [1, 2], "by_day": {"2031": 1},
               "lines": [{"sku": "a", "count": 2, "taxes": [{"kind": "vat", "rate": 0.25}]}, {"sku": "b", "count": 1, "taxes": []}],
               "scans": [{"grams": 5}, {"grams": 5}], "sizes": [{"cm": 1, "raw": [[1]]}, {"cm": 2}], "extra_product_ids": ["b"]},
              {"id": 2, "buyer": {"id": 7, "name": "Ada"}, "ship": null, "tags": ["gift"],
               "lines": [{"sku": "a", "count": 9, "taxes": [{"kind": "vat", "rate": 0.12}]}]}]}}
            """;

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        write(name, text, StandardCharsets.UTF_8);
    }

    private void write(String name, String text, Charset charset) throws IOException {
        Path file = folder.resolve("data").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, charset);
    }

    private Drafter.Draft draft() {
        return new Drafter("data", "shop", null, false).draft(folder, Map.of());
    }

    private static List<String> lines(Map<String, List<String>> graph) {
        return graph.entrySet().stream()
                .map(type -> type.getKey() + ": " + String.join(", ", type.getValue()))
                .toList();
    }

    @Test
    void nestedJsonBecomesDescends() throws Exception {
        write("orders.json", ORDERS);
        write("products.jsonl", "{\"sku\": \"a\", \"name\": \"Tea\"}\n{\"sku\": \"b\", \"name\": \"Pot\"}\n");
        assertThat(lines(new DraftedProject(folder, "data", false).ingest(Cli.OK)))
                .containsExactlyInAnyOrder(
                        "orders: 1|2031-05-01T08:30:00Z|gift|rush|1|2|1|b, 2|gift",
                        "products: a|Tea, b|Pot",
                        "buyer: 7|Ada",
                        "ship: 1|Oslo",
                        "tags: gift, rush",
                        "lines: 1|a|2, 1|b|1, 2|a|9",
                        "taxes: 1|a|vat|0.25, 2|a|vat|0.12",
                        "scans: 5, 5",
                        "sizes: 1|1|1, 1|2",
                        "orders buyer buyer: 1|7, 2|7",
                        "orders ship ship: 1|1",
                        "orders tags tags: 1|gift, 1|rush, 2|gift",
                        "orders lines lines: 1|1|a, 1|1|b, 2|2|a",
                        "orders scans scans: 1|, 1|",
                        "orders sizes sizes: 1|, 1|",
                        "orders extra_product products: 1|b",
                        "lines sku products: 1|a|a, 1|b|b, 2|a|a",
                        "lines taxes taxes: 1|a|1|a|vat, 2|a|2|a|vat");
    }

    @Test
    void nestedJsonBecomesDatasets() throws Exception {
        write("orders.json", ORDERS);
        String lake = "jdbc:h2:" + folder.resolve("lake");
        new DraftedProject(folder, "data", true).run(Cli.OK, "build", "--to", lake);
        assertThat(Sql.rows(lake, "SELECT id, buyer__name, ship__town FROM orders ORDER BY id"))
                .hasToString("[[1, Ada, Oslo], [2, Ada, null]]");
        assertThat(Sql.rows(lake, "SELECT orders_id, sku, count FROM orders_lines ORDER BY 1, 2"))
                .hasToString("[[1, a, 2], [1, b, 1], [2, a, 9]]");
        assertThat(Sql.rows(lake, "SELECT * FROM orders_scans")).hasToString("[[1, 5], [1, 5]]");
    }

    @Test
    void messyFilesGetTheFormatThatTheyNeed() throws Exception {
        write("excel.csv", "id;café;price\n1;Bo’s;12,50\n2;Cy;1.200,00\n", Charset.forName("windows-1252"));
        write("dump.csv", "10,Ann,\\N\n20,Bo,7\n30,Cy,8\n");
        write("birds.csv", "ring,grams,land\nx1,NA,NA\nx2,30,NO\n");
        write("shops.csv", "shop_no,market\n1,NA\n2,NA\n");
        write("wrapped.json", "{\"a.b\": {\"x\": 1}}");
        write(
                "odd.jsonl",
                "{\"id\": 1, \"part\": {\"w\": \"a\"}}\n{\"id\": 2, \"part\": [{\"w\": \"a\"}, {\"w\": \"b\"}]}\n");
        write("report.csv", "report_no,sum\n1,5\n2,6\n3,7\nTotal,18\n");
        write("day-1.csv", "id,on,\"a.b: #'\n\"\n1,x,y\n");
        write("day-2.csv", "id,on,\"a.b: #'\n\"\n2,x,z\n");
        write("lake/year=2031/part-0.csv", "id,v\n1,a\n");
        write("lake/year=2032/part-0.csv", "id,v\n1,b\n");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("data/a.zip")))) {
            for (String name : List.of("in/packed.csv", "README.txt")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("id,word\n5,hi\n".getBytes(StandardCharsets.UTF_8));
            }
        }
        DraftedProject project = new DraftedProject(folder, "data", false);
        assertThat(lines(project.ingest(Cli.OK)))
                .containsExactlyInAnyOrder(
                        "excel: 1|Bo’s|12.50, 2|Cy|1200.00",
                        "dump: 10|Ann, 20|Bo|7, 30|Cy|8",
                        "birds: x1|NA|NA, x2|30|NO",
                        "shops: 1|NA, 2|NA",
                        "wrapped: ",
                        "a_b: 1",
                        "wrapped a_b a_b: |",
                        "odd: 1, 2",
                        "part: 1|a, 2|a, 2|b",
                        "odd part part: 1|1|a, 2|2|a, 2|2|b",
                        "report: 1|5, 2|6, 3|7",
                        "day: 1|x|y, 2|x|z",
                        "lake: 1|a|2031, 1|b|2032",
                        "packed: 5|hi");
        assertThat(project.draft.notes()).anyMatch(note -> note.contains("README.txt was not read"));
    }

    @Test
    void theLastRowCountsForKeysAndTypes() throws Exception {
        String rows = IntStream.range(0, 60_000)
                .mapToObj(i -> i + ",c" + i + "," + i + "\n")
                .collect(Collectors.joining());
        write("parts.csv", "id,code,size\n" + rows + "0.0,last,2.5\n");
        Drafter.Draft draft = draft();
        assertThat(draft.types()).containsExactly("vertex parts [code]");
        assertThat(draft.manifest()).contains("{name: size, type: DECIMAL}");
    }

    @Test
    void numbersThatMatchByChanceAreNoEdge() throws Exception {
        write("users.csv", "id,name\n1,a\n2,b\n3,c\n");
        write("posts.csv", "id,users,likes,store_id,user_id\n1,2,3,1,8\n2,2,1,2,9\n3,1,1,2,1\n");
        Drafter.Draft draft = draft();
        assertThat(draft.types()).containsExactly("vertex posts [id]", "vertex users [id]");
        assertThat(draft.notes())
                .containsExactly(
                        "posts: store_id gives no edge: its values are keys of users, but that may be chance",
                        "posts: user_id gives no edge: most of its values are not in users");
    }

    private void table(String name, String header, int rows, IntFunction<String> row) throws IOException {
        write(name, IntStream.range(0, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n")));
    }

    @Test
    void smallNumbersAreNoEdgeToKeysThatAreDenseAmongThem() throws Exception {
        table("trips.csv", "trip_id,shape_id", 100, i -> (i < 99 ? i + 1 : 9999) + "," + (1 + i * 7 % 30));
        assertThat(draft().types()).containsExactly("vertex trips [trip_id]");
    }

    @Test
    void aSequenceNumberIsPreferredToATimeThatHappensToDiffer() throws Exception {
        table("calls.csv", "trip_id,arrival,stop_sequence", 9, i -> i / 3 + ",08:0" + i % 3 + "," + i % 3);
        table("points.csv", "shape_id,lon,point_sequence", 9, i -> 50 + i / 3 + ",1.5," + i % 3);
        table("holidays.csv", "service_id,date", 9, i -> 70 + i / 3 + ",2031010" + (1 + i % 3));
        assertThat(draft().types())
                .containsExactly(
                        "vertex calls [trip_id, stop_sequence]",
                        "vertex holidays [service_id, date]",
                        "vertex points [shape_id, point_sequence]");
    }

    @Test
    void aCompositeKeyIsFoundUnderOtherNamesAndWithDanglingRows() throws Exception {
        IntFunction<String> club = i -> 2000 + i / 4 + ",c" + i % 4;
        table("clubs.csv", "yearID,clubID,clubIDold", 40, i -> club.apply(i) + ",c" + i % 4);
        table("finals.csv", "id,yearID,clubIDwinner,clubIDloser", 10, i -> i + "," + club.apply(4 * i + i % 2) + ",c3");
        table("gates.csv", "id,year.key,side.key", 40, i -> i + "," + club.apply(i));
        table("stars.csv", "id,yearID,clubID", 41, i -> i + "," + club.apply(i));
        Drafter.Draft draft = draft();
        assertThat(draft.types())
                .filteredOn(type -> type.startsWith("edge"))
                .containsExactly(
                        "edge   finals -[winner]-> clubs",
                        "edge   finals -[loser]-> clubs",
                        "edge   gates -[side]-> clubs",
                        "edge   stars -[clubs]-> clubs");
        assertThat(draft.notes()).anyMatch(note -> note.startsWith("stars: 1 of the 41 values of yearID with clubID"));
    }

    @Test
    void aNestedExcerptRefersToItsRowAndACopyOfTheParentDoesNot() throws Exception {
        String part = """
                {"id": OWN, "num": "00OWN", "label": "lOWN", "fits": [{"num": "NEXT", "label": "lLABEL"}], "own": [{"num": "00OWN"}]}\
                """;
        IntFunction<String> num = i -> i < 7 ? "00" + i : "100";
        table(
                "parts.jsonl",
                "",
                8,
                i -> part.replace("00OWN", num.apply(i))
                        .replace("OWN", "" + i)
                        .replace("NEXT", num.apply((i + 1) % 8))
                        .replace("LABEL", "" + (i + 1) % 8));
        assertThat(draft().types())
                .filteredOn(type -> type.endsWith("-> parts"))
                .containsExactly("edge   fits -[parts]-> parts");
    }

    @Test
    void aHeaderAboveTextIsDoubtedOnlyWithoutAnId() throws Exception {
        write("schools.csv", "schoolID,town\nash,Oslo\nelm,Rome\n");
        write("words.csv", "ash,tree\nelm,bush\noak,wood\n");
        assertThat(draft().notes()).singleElement().asString().startsWith("words: data/words.csv has its header");
    }

    @Test
    void laterLoadsClearEmptiedCellsAndNeverDoubleRowsInSilence() throws Exception {
        write("visits.csv", "grams\n5\n5\n");
        write("users.csv", "id,name\n1,Ann\n");
        DraftedProject project = new DraftedProject(folder, "data", false);
        String warning = "vertex visits has no key";
        assertThat(project.run(Cli.OK, "ingest", "--to", "graph", "--no-gzip")).doesNotContain(warning);
        assertThat(project.run(Cli.OK, "ingest", "--to", "graph", "--no-gzip")).contains(warning, "--mirror");
        write("users.csv", "id,name\n1,\n");
        assertThat(project.run(Cli.OK, "ingest", "--mirror", "--to", "graph", "--no-gzip"))
                .doesNotContain(warning);
        assertThat(project.stored()).isEqualTo(Map.of("users", List.of("1"), "visits", List.of("5", "5")));
    }

    @Test
    void aMirrorClearsARenamedColumnOnlyByForce() throws Exception {
        table("schools.csv", "id,name", 20, i -> i + ",n");
        DraftedProject project = new DraftedProject(folder, "data", false);
        Map<String, List<String>> before = project.ingest(Cli.OK);
        table("schools.csv", "id,title", 20, i -> i + ",n");
        assertThat(project.run(1, "ingest", "--mirror", "--to", "graph", "--no-gzip"))
                .contains("clear 'name' in 20 rows of vertex schools (resource 'schools' found no field 'name')");
        assertThat(project.stored()).isEqualTo(before);
        project.run(Cli.OK, "ingest", "--mirror", "--force", "--to", "graph", "--no-gzip");
        assertThat(project.stored().get("schools")).hasSize(20).noneMatch(row -> row.contains("n"));
        table("schools.csv", "id,name", 20, i -> i + ",m");
        project.run(Cli.OK, "ingest", "--mirror", "--to", "graph", "--no-gzip");
    }

    @Test
    void quotesAreReadAsTheReaderAdvises() throws Exception {
        write("escaped.csv", "id,size\n1,\"a \\\"b\\\" c\"\n2,d\n");
        write("inches.csv", "id,size\n1,\"7 in\n2,d\n");
        assertThat(draft().manifest()).contains("escape: backslash", "quote: none");
    }

    @Test
    void aCopiedColumnIsNoSecondEdge() throws Exception {
        write("users.csv", "id,postal_code\n1,N1\n2,E2\n");
        write("posts.csv", "id,user_id,billing_postal_code\n1,2,E2\n2,2,E2\n3,1,N1\n");
        assertThat(draft().types())
                .filteredOn(type -> type.startsWith("edge"))
                .containsExactly("edge   posts -[user]-> users");
    }

    @Test
    void aFolderWithoutRecordsIsRefusedWithTheReasons() throws Exception {
        write("broken.json", "[{\"a\": ");
        assertThatThrownBy(this::draft).hasMessageContainingAll("found no records in data", "broken.json is left out");
    }
}
