package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;

import io.graflo.codegen.diagnostic.MessageText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The frame of a report: its head, its navigation and its sections. */
final class ReportPage {
    /** The page holds no script and refers to no other file. This makes the browser hold it to that. */
    private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    private final HtmlElement navigation = el("ul");
    private final HtmlElement counts = el("p.counts");
    private final List<HtmlElement> sections = new ArrayList<>();

    /** Adds a section. Its {@code entries} are links into it, for the navigation. */
    void section(String title, List<HtmlElement> entries, @Nullable Object... content) {
        HtmlElement inner =
                el("ul", entries.stream().map(entry -> el("li", entry)).toList());
        navigation.add(el("li", link(title, title), entries.isEmpty() ? null : inner));
        sections.add(el("section", el("h2", title), Arrays.asList(content)).with("id", id(title)));
    }

    /** Adds to the page's header how many things a section holds. */
    void count(String title, int number, String noun) {
        counts.add(link(title, MessageText.count(number, noun)), " ");
    }

    String html(String name, @Nullable Object... introduction) {
        HtmlElement head = el(
                "head",
                el("meta").with("charset", "utf-8"),
                el("meta").with("http-equiv", "Content-Security-Policy").with("content", POLICY),
                el("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
                el("title", name, " - GraFlo report"),
                el("link").with("rel", "icon").with("href", "data:,"),
                HtmlElement.style(styleSheet()));
        HtmlElement header = el("header", el("h1", name), Arrays.asList(introduction), counts);
        HtmlElement body = el(
                "body",
                el("nav", el("a.home", name).with("href", "#top"), navigation),
                el("main", header, sections).with("id", "top"));
        return "<!DOCTYPE html>\n" + el("html", head, body).with("lang", "en").markup() + "\n";
    }

    private static HtmlElement link(String title, String text) {
        return el("a", text).with("href", "#" + id(title));
    }

    private static String id(String title) {
        return title.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
