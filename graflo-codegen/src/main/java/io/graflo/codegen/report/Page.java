package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;

import io.graflo.codegen.diagnostic.Wording;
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
final class Page {
    /** The page holds no script and refers to no other file. This makes the browser hold it to that. */
    private static final String POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

    private final Element navigation = el("ul");
    private final Element counts = el("p.counts");
    private final List<Element> sections = new ArrayList<>();

    /** Adds a section. Its {@code entries} are links into it, for the navigation. */
    void section(String title, List<Element> entries, @Nullable Object... content) {
        Element inner = el("ul", entries.stream().map(entry -> el("li", entry)).toList());
        navigation.add(el("li", link(title, title), entries.isEmpty() ? null : inner));
        sections.add(el("section", el("h2", title), Arrays.asList(content)).with("id", id(title)));
    }

    /** Adds to the page's header how many things a section holds. */
    void count(String title, int number, String noun) {
        counts.add(link(title, Wording.count(number, noun)), " ");
    }

    String html(String name, @Nullable Object... introduction) {
        Element head = el(
                "head",
                el("meta").with("charset", "utf-8"),
                el("meta").with("http-equiv", "Content-Security-Policy").with("content", POLICY),
                el("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
                el("title", name, " - GraFlo report"),
                el("link").with("rel", "icon").with("href", "data:,"),
                Element.style(styleSheet()));
        Element header = el("header", el("h1", name), Arrays.asList(introduction), counts);
        Element body = el(
                "body",
                el("nav", el("a.home", name).with("href", "#top"), navigation),
                el("main", header, sections).with("id", "top"));
        return "<!DOCTYPE html>\n" + el("html", head, body).with("lang", "en").markup() + "\n";
    }

    private static Element link(String title, String text) {
        return el("a", text).with("href", "#" + id(title));
    }

    private static String id(String title) {
        return title.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    private static String styleSheet() {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("report.css"))) {
            return new String(in.readAllBytes(), StandardCharsets.US_ASCII).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
