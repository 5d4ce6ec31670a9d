package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;

import io.graflo.runtime.schema.Property;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pieces of markup that all sections share. */
final class SharedMarkup {
    static final String ARROW = " \u2192 ";

    private SharedMarkup() {}

    static HtmlElement code(String name) {
        return el("code", name);
    }

    static HtmlElement codes(Collection<String> names) {
        return commas(names.stream().map(SharedMarkup::code).toList());
    }

    /** The phrases of the items, on one line. */
    static <T> HtmlElement commas(Collection<T> items, Function<T, ?> phrase) {
        return commas(items.stream().map(phrase).toList());
    }

    static HtmlElement commas(Collection<?> items) {
        return el("span", HtmlElement.joined(", ", items));
    }

    /** The phrases of the items, one below the other. */
    static <T> List<HtmlElement> lines(Collection<T> items, Function<T, ?> phrase) {
        return items.stream().map(item -> el("div", phrase.apply(item))).toList();
    }

    static HtmlElement muted(@Nullable Object... content) {
        return el("span.muted", content);
    }

    static HtmlElement badge(String text) {
        return el("span.badge", text);
    }

    static @Nullable HtmlElement description(@Nullable String text) {
        return text == null ? null : el("p.description", text.strip());
    }

    /** A labelled fact, or null if there is nothing to say. */
    static @Nullable HtmlElement fact(String label, @Nullable Object content) {
        return content == null || (content instanceof Collection<?> items && items.isEmpty())
                ? null
                : el("dl", el("dt", label), el("dd", content));
    }

    /** A labelled list on one line, or null if it is empty. */
    static @Nullable HtmlElement listed(String label, Collection<?> items) {
        return fact(label, HtmlElement.joined(", ", items));
    }

    static HtmlElement row(@Nullable Object... cells) {
        return el("tr", Arrays.stream(cells).map(cell -> el("td", cell)).toList());
    }

    /** A table of that class, or null if it has no rows. */
    static @Nullable HtmlElement table(String style, List<HtmlElement> rows, String... headings) {
        if (rows.isEmpty()) {
            return null;
        }
        HtmlElement head =
                el("tr", Arrays.stream(headings).map(text -> el("th", text)).toList());
        return el("div.scroll", el("table." + style, el("thead", head), el("tbody", rows)));
    }

    /** A table of declared properties, with a badge on those of the key. */
    static @Nullable HtmlElement properties(String heading, List<Property> properties, Collection<String> key) {
        Set<String> keys = Set.copyOf(key);
        boolean described = properties.stream().anyMatch(property -> property.description() != null);
        List<HtmlElement> rows = properties.stream()
                .map(property -> row(
                        name(property.name(), keys),
                        el("span.type", ReportPhrases.typeName(property)),
                        property.description()))
                .toList();
        return table("properties", rows, heading, "Type", described ? "Description" : "");
    }

    /** A property's name, with a badge if it is one of the keys. */
    static HtmlElement name(String property, Set<String> keys) {
        return el("span", code(property), keys.contains(property) ? el("span.badge.key", "key") : null);
    }
}
