package io.graflo.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.graflo.cli.Cli;
import io.graflo.codegen.CompilerMain;
import io.graflo.testing.previewed.PreviewedManifest;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PreviewTest {
    /** The page allows no script, so a page around it measures what the browser made of it. */
    private static final String PROBE = """
            <iframe src="previewed.html" width="1300" height="900" onload="
              const page = this.contentDocument, all = query => [...page.querySelectorAll(query)];
              const svg = page.querySelector('#sample svg').getBoundingClientRect();
              const dots = all('.node circle').map(dot => dot.getBoundingClientRect());
              document.body.textContent = [
                'captions ' + all('.node text').map(text => text.textContent.length),
                'hollow ' + all('.node circle').filter(dot => getComputedStyle(dot).fill != getComputedStyle(dot).stroke).length,
                'arrows ' + all('#sample .arrow path').filter(path => path.getTotalLength() > 30).length,
                'inside ' + dots.every(dot => dot.width > 10 && dot.left > svg.left && dot.right < svg.right),
                'apart ' + dots.every(a => dots.every(b => a == b || Math.hypot(a.x - b.x, a.y - b.y) > 40)),
                'injected ' + all('main img, main b').length,
                'dead links ' + all('main a, nav a').filter(link => !page.getElementById(link.getAttribute('href').slice(1))).length,
                'samples ' + all('#sample').length,
                page.querySelector('#stored_datasets').innerText.replace(/\\s+/g, ' ')].join('; ')"></iframe>
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void people() throws IOException {
        Files.writeString(folder.resolve("people.csv"), """
                id,age,friend,SECRET
                ada,36,bo,s1
                bo,9,,s2
                <img src=x>,old,zoe,s3
                cy,40,cy,s4,surplus
                di,50,di,s5
                """);
    }

    private String run(int status, String command) {
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
        int actual = Cli.run(PreviewedManifest.INSTANCE, Map.of(), folder, out, out, command.split(" "));
        assertThat(actual).as(log.toString(StandardCharsets.UTF_8)).isEqualTo(status);
        return log.toString(StandardCharsets.UTF_8);
    }

    @Test
    void showsEachRecordBesideWhatItGivesAndWritesNothing() {
        assertThat(run(Cli.OK, "preview people --limit 4")).isEqualTo("""
                resource people
                  people.csv:2  {"id":"ada","age":"36","friend":"bo","SECRET":"s1"}
                    vertex  person {"id":"ada","age":36}
                    edge    person[ada] -[knows]-> person[bo]  (looks up person)
                  people.csv:3  {"id":"bo","age":"9","friend":"","SECRET":"s2"}
                    vertex  person {"id":"bo","age":9}
                    dropped vertex person: empty identity
                  people.csv:4  {"id":"<img src=x>","age":"old","friend":"zoe","SECRET":"s3"}
                    vertex  person {"id":"<img src=x>"}
                    edge    person[<img src=x>] -[knows]-> person[zoe]  (looks up person)
                    failed  resource 'people', step 1 (person.age): field 'age' = "old": not a number
                  people.csv:5  {"id":"cy","age":"40","friend":"cy","SECRET":"s4","_surplus_cells":["surplus"]}
                    failed  the row has 5 cells, and the header 4; quote a cell that holds the separator
                """);
        assertThat(folder.toFile().list()).containsExactly("people.csv");
    }

    @Test
    void followsRecordsThroughDatasetsAndHidesWhatTheyExclude() {
        assertThat(run(Cli.OK, "preview first_adults grown"))
                .containsSubsequence(
                        "dataset first_adults",
                        "row     {\"id\":\"ada\",\"age\":36}",
                        "dropped adults: a filter left it out",
                        "dropped first_adults: outside the slice",
                        "resource grown",
                        "vertex  person {\"id\":\"di\",\"age\":50}")
                .doesNotContain("SECRET", "s1", "s4");
    }

    @Test
    void readsNoFurtherThanItsLimit() throws IOException {
        Files.write(folder.resolve("zz.csv"), new byte[] {0, 0, 0});
        run(Cli.OK, "preview people --limit 5");
        assertThat(run(Cli.STOPPED, "preview people --limit 6"))
                .contains("error: resource 'people': zz.csv", "people.csv:6");
        Files.writeString(folder.resolve("other.jsonl"), "{\"id\": \"eve\"}\n");
        assertThat(run(Cli.OK, "preview people=other.jsonl"))
                .contains("other.jsonl:1")
                .doesNotContain("ada");
        assertThat(run(Cli.USAGE, "preview peple"))
                .contains("'peple' is no resource or dataset; there are people, grown");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void stopsATapThatNeverEnds() throws IOException {
        Files.writeString(
                folder.resolve("tap.sh"),
                "yes '{\"type\": \"RECORD\", \"stream\": \"ticks\", \"record\": {\"n\": 1}}'\n");
        assertThat(run(Cli.OK, "preview endless --limit 3").lines())
                .filteredOn(line -> line.contains("row "))
                .hasSize(3);
    }

    @Test
    void aBrowserShowsTheSampleAndTheStoredDatasets() throws Exception {
        Optional<Path> browser = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(browser.isPresent(), "Chromium is not installed");
        assertThat(run(Cli.STOPPED, "preview people --html --page people.csv")).contains("is no report");
        String out = folder.toString();
        assertThat(CompilerMain.run(
                        System.err,
                        "--package",
                        "a",
                        "--out",
                        out,
                        "--report",
                        out,
                        "--class-path",
                        System.getProperty("java.class.path"),
                        "src/test/graflo/previewed.yaml"))
                .isZero();
        Files.writeString(
                folder.resolve("people.csv"), "id,age,friend\nada,36,bo\nbo,9,ada\n<img src=x>,20,zoe\ndi,50,di\n");
        run(Cli.OK, "build adults first_adults --to lake");
        run(Cli.OK, "preview people --limit 1 --html --page previewed.html");
        run(Cli.OK, "preview people --html --page previewed.html --to lake");
        assertThat(show(browser.get(), Files.writeString(folder.resolve("probe.html"), PROBE)))
                .contains(
                        "captions 3,2,11,2,3; hollow 1; arrows 4; inside true; apart true; injected 0; dead links 0; samples 1;")
                .containsSubsequence(
                        "adults 3 rows Built ",
                        "Tags &lt;b&gt;crm Made from files Read by first_adults id TEXT age BIGINT")
                .containsSubsequence("first_adults 1 row Built ", "Made from adults");
    }

    private String show(Path browser, Path page) throws Exception {
        List<String> command =
                new ArrayList<>(List.of(browser.toString(), "--user-data-dir=" + folder.resolve("profile")));
        command.addAll(List.of(("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                        + " --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom")
                .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(page.toUri().toString());
        Path dom = folder.resolve("dom.html");
        Process process = new ProcessBuilder(command)
                .redirectOutput(dom.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(dom);
    }
}
