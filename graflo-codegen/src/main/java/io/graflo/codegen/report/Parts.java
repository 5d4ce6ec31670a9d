package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;

import io.graflo.runtime.schema.Property;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The pieces of markup that all sections share. */
final class Parts {
    static final String ARROW = " \u2192 ";

    private Parts() {}

    static Element code(String name) {
        return el("code", name);
    }

    static Element codes(Collection<String> names) {
        return commas(names.stream().map(Parts::code).toList());
    }

    static Element commas(Collection<?> items) {
        return el("span", Element.joined(", ", items));
    }

    /** The items one below the other. */
    static List<Element> lines(Collection<?> items) {
        return items.stream().map(item -> el("div", item)).toList();
    }

    static Element muted(@Nullable Object... content) {
        return el("span.muted", content);
    }

    static Element badge(String text) {
        return el("span.badge", text);
    }

    static @Nullable Element description(@Nullable String text) {
        return text == null ? null : el("p.description", text.strip());
    }

    /** A labelled fact, or null if there is nothing to say. */
    static @Nullable Element fact(String label, @Nullable Object content) {
        return content == null || (content instanceof Collection<?> items && items.isEmpty())
                ? null
                : el("dl", el("dt", label), el("dd", content));
    }

    /** A labelled list on one line, or null if it is empty. */
    static @Nullable Element listed(String label, Collection<?> items) {
        return fact(label, Element.joined(", ", items));
    }

    static Element row(@Nullable Object... cells) {
        return el("tr", Arrays.stream(cells).map(cell -> el("td", cell)).toList());
    }

    /** A table of that class, or null if it has no rows. */
    static @Nullable Element table(String style, List<Element> rows, String... headings) {
        if (rows.isEmpty()) {
            return null;
        }
        Element head =
                el("tr", Arrays.stream(headings).map(text -> el("th", text)).toList());
        return el("div.scroll", el("table." + style, el("thead", head), el("tbody", rows)));
    }

    /** A table of declared properties, with a badge on those of the key. */
    static @Nullable Element properties(String heading, List<Property> properties, Collection<String> key) {
        Set<String> keys = Set.copyOf(key);
        boolean described = properties.stream().anyMatch(property -> property.description() != null);
        List<Element> rows = properties.stream()
                .map(property -> row(
                        name(property.name(), keys),
                        el("span.type", Phrases.typeName(property)),
                        property.description()))
                .toList();
        return table("properties", rows, heading, "Type", described ? "Description" : "");
    }

    /** A property's name, with a badge if it is one of the keys. */
    static Element name(String property, Set<String> keys) {
        return el("span", code(property), keys.contains(property) ? el("span.badge.key", "key") : null);
    }
}
