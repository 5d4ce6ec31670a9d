package io.graflo.preview;

import io.graflo.build.DurationText;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds samples and stored datasets to the page that the compiler wrote of a manifest, in the place of those that an
 * earlier preview added. The page has the styles for them.
 */
public final class SamplePage {
    private static final String START = "<!--preview-->";
    private static final String END = "<!--/preview-->";

    private final StringBuilder links = new StringBuilder();
    private final StringBuilder sections = new StringBuilder();

    private SamplePage() {}

    /**
     * Rewrites the page.
     *
     * @throws RunStoppedException if it is not there, or is no report
     */
    public static void update(Path file, List<Sample> samples, List<TableState> stored, Instant now) {
        SamplePage added = new SamplePage();
        added.section("Sample", SampleDrawing.of(samples), samples.stream().map(SamplePage::card));
        if (!stored.isEmpty()) {
            added.section("Stored datasets", "", stored.stream().map(table -> card(table, stored, now)));
        }
        try {
            String page = Files.exists(file) ? Files.readString(file).replaceAll("(?s)" + START + ".*?" + END, "") : "";
            int list = page.indexOf("<ul>") + "<ul>".length();
            int header = page.indexOf("</header>") + "</header>".length();
            if (!page.contains(" - GraFlo report</title>") || list > header) {
                throw new RunStoppedException(
                        file + " is no report of a manifest; write one with mvn graflo:report or the"
                                + " compiler's --report, and name it with --page");
            }
            Files.writeString(
                    file,
                    page.substring(0, list)
                            + START
                            + added.links
                            + END
                            + page.substring(list, header)
                            + START
                            + added.sections
                            + END
                            + page.substring(header));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot update " + file, e);
        }
    }

    private void section(String title, String figure, Stream<String> cards) {
        String id = title.toLowerCase(Locale.ROOT).replace(' ', '_');
        links.append("<li><a href=\"#" + id + "\">" + title + "</a></li>");
        sections.append("<section id=\"" + id + "\"><h2>" + title + "</h2>\n" + figure + "<div class=\"cards\">"
                + cards.collect(Collectors.joining()) + "</div></section>\n");
    }

    private static String card(Sample sample) {
        StringBuilder html =
                new StringBuilder("<article class=\"" + sample.kind() + "\">" + heading(sample.name(), sample.kind()));
        html.append("<table class=\"records\">");
        for (SampledRecord record : sample.records()) {
            html.append("<tr><td><p class=\"muted\">" + escaped(record.place) + "</p><code>" + escaped(record.text)
                    + "</code></td><td>");
            record.results()
                    .forEach(result -> html.append("<p class=\"" + result.kind() + "\"><span class=\"badge\">"
                            + result.kind() + "</span><code>" + escaped(result.text()) + "</code></p>"));
            html.append("</td></tr>\n");
        }
        html.append("</table>");
        sample.notes().forEach(note -> html.append("<p class=\"muted\">Note: " + escaped(note) + "</p>"));
        return html + (sample.stop() == null ? "" : "<p class=\"warning\">" + escaped(sample.stop()) + "</p>")
                + "</article>\n";
    }

    private static String card(TableState table, List<TableState> all, Instant now) {
        Map<String, Stream<String>> facts = new LinkedHashMap<>();
        facts.put("Description", Stream.ofNullable(table.label().description()).map(SamplePage::escaped));
        facts.put(
                "Built",
                Stream.of(DurationText.text(Duration.between(table.time(), now)) + " before this preview, at "
                        + table.time().truncatedTo(ChronoUnit.SECONDS)));
        facts.put(
                "Tags", table.label().tags().stream().map(tag -> "<span class=\"badge\">" + escaped(tag) + "</span>"));
        facts.put("Made from", table.lineage().sources().stream().map(source -> link(source, all)));
        facts.put(
                "Read by",
                all.stream()
                        .filter(other -> other.lineage()
                                .inputs()
                                .containsKey(table.label().id()))
                        .map(other -> link(other.name(), all)));
        StringBuilder html = new StringBuilder("<article class=\"dataset\" id=\"stored-" + all.indexOf(table) + "\">"
                + heading(
                        table.name(),
                        String.format(Locale.ROOT, "%,d row%s", table.rows(), table.rows() == 1 ? "" : "s"))
                + "<dl>");
        facts.forEach((title, values) -> {
            String text = values.collect(Collectors.joining(" "));
            html.append(text.isEmpty() ? "" : "<dt>" + title + "</dt><dd>" + text + "</dd>");
        });
        html.append("</dl><table class=\"properties\">");
        table.columns()
                .forEach(column -> html.append("<tr><td><code>" + escaped(column.name()) + "</code>"
                        + (table.keys().key().contains(column.name()) ? "<span class=\"badge key\">key</span>" : "")
                        + "</td><td class=\"type\">" + column.type() + "</td></tr>\n"));
        return html + "</table></article>\n";
    }

    /** To the stored table of that name; a connector has none. */
    private static String link(String name, List<TableState> all) {
        int index = all.stream().map(TableState::name).toList().indexOf(name);
        String code = "<code>" + escaped(name) + "</code>";
        return index < 0 ? code : "<a href=\"#stored-" + index + "\">" + code + "</a>";
    }

    private static String heading(String name, String aside) {
        return "<header><h3 class=\"name\">" + escaped(name) + "</h3><span class=\"muted\">" + aside
                + "</span></header>";
    }

    /** Data as ASCII text that no browser takes for markup. */
    static String escaped(String text) {
        return text.codePoints()
                .mapToObj(c -> c >= ' ' && c <= '~' && "<>&\"'".indexOf(c) < 0 ? Character.toString(c) : "&#" + c + ";")
                .collect(Collectors.joining());
    }
}
