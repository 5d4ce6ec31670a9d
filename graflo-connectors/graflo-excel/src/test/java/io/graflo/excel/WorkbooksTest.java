package io.graflo.excel;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.draft.Drafter;
import io.graflo.excel.fixtures.sheets.SheetsManifest;
import io.graflo.spi.WorkbookReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbooksTest {
    private static final LocalDate DAY = LocalDate.of(2031, 5, 1);
    private static final String ORDER =
            "{\"id\":\"123456789012345678\",\"total\":\"1234.5\",\"placed\":\"2031-05-01\"}";

    @TempDir
    Path folder;

    private Path save(Consumer<Workbook> content) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve("a.xlsx"));
                Workbook workbook = new Workbook(out, "test", "1.0")) {
            content.accept(workbook);
        }
        return folder.resolve("a.xlsx");
    }

    @Test
    void aDraftReadsEverySheet() throws IOException {
        save(workbook -> {
            Worksheet people = workbook.newWorksheet("People");
            row(people, 0, "id", "name");
            row(people, 1, 7, "Ada");
            Worksheet visits = workbook.newWorksheet("Bo's visits");
            row(visits, 0, "id", "person_id", "day");
            row(visits, 1, 1, 7, DAY);
        });
        Drafter.Draft draft = new Drafter("a.xlsx", "book", null, false).draft(folder, Map.of());
        assertThat(draft.types())
                .containsExactlyInAnyOrder(
                        "vertex People [id]", "vertex Bo_s_visits [id]", "edge   Bo_s_visits -[person]-> People");
        assertThat(draft.manifest()).contains("sheet: 'Bo''s visits'", "{name: day, type: DATE}");
    }

    private static void row(Worksheet sheet, int row, Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] instanceof LocalDate date) {
                sheet.value(row, i, date);
                sheet.style(row, i).format("dd.mm.yyyy").set();
            } else if (cells[i] instanceof Number number) {
                sheet.value(row, i, number);
            } else {
                sheet.value(row, i, (String) cells[i]);
            }
        }
    }

    private static Worksheet orders(Workbook workbook, String name, int top) {
        Worksheet sheet = workbook.newWorksheet(name);
        row(sheet, top, "ID", "total", "placed");
        row(sheet, top + 1, 123456789012345678L, 1234.5, DAY, "a note under no name");
        return sheet;
    }

    private String ingest(int status, String input) {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        int actual = Cli.run(SheetsManifest.INSTANCE, Map.of(), folder, out, out, "ingest", input, "--to", "graph");
        assertThat(actual).as("%s", printed).isEqualTo(status);
        return printed.toString(StandardCharsets.UTF_8);
    }

    private List<String> stored() throws IOException {
        List<String> lines = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder.resolve("graph"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".jsonl.gz")).toList()) {
                try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
                    lines.addAll(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                            .lines()
                            .toList());
                }
            }
        }
        return lines;
    }

    @Test
    void cellsGetTheirValuesByTheirFormats() throws IOException {
        List<String> formats = List.of(
                "yyyy-mm-dd",
                "[$-409]d mmm yy h:mm AM/PM",
                "[h]:mm",
                "00000",
                "0.00 \"days\";[Red]-0.00",
                "General",
                "0.00E+00");
        List<Number> numbers =
                List.of(47969, 47969.5, 1.25, 1067, 2.5, new BigDecimal("1.23456789012345E+17"), 6.02e300);
        Path file = save(workbook -> {
            Worksheet sheet = workbook.newWorksheet("s");
            for (int i = 0; i < formats.size(); i++) {
                sheet.value(0, i, numbers.get(i));
                sheet.style(0, i).format(formats.get(i)).set();
            }
            sheet.value(0, 8, true);
            sheet.value(0, 9, "a_x000D_b");
        });

        try (WorkbookReader.Workbook workbook = new XlsxReader().open(file)) {
            assertThat(workbook.rows("s").next().cells())
                    .containsExactly(
                            DAY,
                            DAY.atTime(12, 0),
                            "30:00:00",
                            "01067",
                            2.5,
                            123456789012345000L,
                            6.02e300,
                            null,
                            true,
                            "a\rb");
        }
    }

    @Test
    void findsTheTableOnTheOnlyVisibleSheetWithCells() throws IOException {
        save(workbook -> {
            workbook.newWorksheet("Empty");
            orders(workbook, "Lookup", 0).setVisibilityState(VisibilityState.HIDDEN);
            Worksheet sheet = orders(workbook, "Orders", 3);
            row(sheet, 0, "Orders in May");
            row(sheet, 1, "Made:", DAY);
            row(sheet, 6, "ID", "total", "placed");
        });

        ingest(Cli.OK, "orders=a.xlsx");
        assertThat(stored()).containsExactly(ORDER);
    }

    @Test
    void tableMayStandAnywhereAndLosesNoCellBesideIt() throws IOException {
        save(workbook -> {
            Worksheet sheet = workbook.newWorksheet("Orders");
            row(sheet, 0, "Orders in May");
            row(sheet, 2, "", "", "id", "total");
            for (int i = 3; i < 100; i++) {
                row(sheet, i, i == 90 ? "check" : "", "", i, 1);
            }
            row(sheet, 100, "", "", "Total", 97);
        });

        assertThat(ingest(Cli.SOME_FAILED, "orders=a.xlsx")).contains("a.xlsx:91", "outside the columns");
        assertThat(stored()).hasSize(96).noneMatch(order -> order.contains("Total"));
    }

    @Test
    void ofSeveralSheetsTheFormatNamesOne() throws IOException {
        save(workbook -> {
            row(workbook.newWorksheet("Notes"), 0, "See the next sheet");
            Worksheet sheet = orders(workbook, "May", 0);
            row(sheet, 2, "1.200", "1.200,5", "-");
            row(sheet, 3, "Summe", 2435);
        });

        assertThat(ingest(Cli.STOPPED, "orders=a.xlsx")).contains("'Notes', 'May'", "format: {sheet: 'May'}");
        ingest(Cli.OK, "may=a.xlsx");
        assertThat(stored()).containsExactlyInAnyOrder(ORDER, "{\"id\":\"1.200\",\"total\":\"1200.5\"}");
    }

    @Test
    void formulaWithoutAResultFailsOnItsRow() throws IOException {
        save(workbook -> {
            Worksheet sheet = orders(workbook, "Orders", 0);
            for (int i = 2; i < 4500; i++) {
                row(sheet, i, i, 1, DAY);
            }
            row(sheet, 4600, 7);
            sheet.formula(4600, 1, "B2*2");
        });

        assertThat(ingest(Cli.SOME_FAILED, "orders=a.xlsx")).contains("a.xlsx:4601", "cell B4601 has a formula");
        assertThat(stored()).hasSize(4499);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void emptyResultIsNoneOnlyIfTheWorkbookIsYetToBeComputed(boolean stale) throws IOException {
        Map<String, String> parts = Map.of(
                "[Content_Types].xml",
                "<Types/>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='s.xml'/></Relationships>",
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
                        + "<sheets><sheet name='s' r:id='a'/></sheets><calcPr fullCalcOnLoad='" + stale
                        + "'/></workbook>",
                "xl/s.xml",
                "<worksheet><sheetData><row><c t='str'><v>id</v></c><c t='str'><v>total</v></c></row>"
                        + "<row><c><v>1</v></c><c><f>Z9</f><v/></c></row></sheetData></worksheet>");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.xlsx")))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }

        assertThat(ingest(stale ? Cli.SOME_FAILED : Cli.OK, "orders=a.xlsx"))
                .contains(stale ? "cell B2 has a formula" : "vertex order");
    }

    @Test
    void workbookInAnArchiveIsReadAndOneThatIsCutStops() throws IOException {
        Path file = save(workbook -> orders(workbook, "Orders", 0));
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
            zip.putNextEntry(new ZipEntry("a.xlsx"));
            Files.copy(file, zip);
        }
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 900));

        assertThat(ingest(Cli.STOPPED, "orders=a.xlsx")).contains("a.xlsx: not a valid .xlsx workbook");
        ingest(Cli.OK, "orders=a.zip");
        assertThat(stored()).containsExactly(ORDER);
    }
}
