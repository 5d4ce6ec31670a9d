package io.graflo.codegen.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An element of HTML or SVG. Strings can enter it only as text, so nothing in a manifest becomes markup. It is written
 * in ASCII, in a form that HTML and XML parsers read alike.
 */
final class HtmlElement {
    private static final Set<String> EMPTY = Set.of("meta", "link", "path", "rect", "input");
    private static final Set<String> ENDS_LINE =
            Set.of("head", "style", "nav", "header", "section", "article", "h2", "p", "tr", "li", "g", "svg");

    private final String tag;
    private final StringBuilder attributes = new StringBuilder();
    private final StringBuilder content = new StringBuilder();

    private HtmlElement(String tag) {
        this.tag = tag;
    }

    /** An element such as {@code td} or, with its classes, {@code span.badge.key}. */
    static HtmlElement el(String selector, @Nullable Object... children) {
        int dot = selector.indexOf('.');
        HtmlElement element = new HtmlElement(dot < 0 ? selector : selector.substring(0, dot));
        if (dot >= 0) {
            element.with("class", selector.substring(dot + 1).replace('.', ' '));
        }
        return element.add(children);
    }

    /** The page's own style sheet, which browsers read without decoding it. It must hold no {@code <} or {@code &}. */
    static HtmlElement style(String rules) {
        HtmlElement style = new HtmlElement("style");
        style.content.append(rules);
        return style;
    }

    /** The items with a separator between them. */
    static List<Object> joined(Object separator, Collection<?> items) {
        List<Object> all = new ArrayList<>();
        for (Object item : items) {
            if (!all.isEmpty()) {
                all.add(separator);
            }
            all.add(item);
        }
        return all;
    }

    /** The text with what a reader could not see, or what would reorder its neighbours, spelled as an escape. */
    static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> {
            if (isHidden(c)) {
                shown.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }

    /** Fixed ranges, since the JDK's character classes change with its version. */
    private static boolean isHidden(int c) {
        return (c < ' ' && c != '\n' && c != '\t')
                || (c >= 0x7f && c <= 0x9f)
                || c == 0x200b
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || (c >= 0xd800 && c <= 0xdfff)
                || c == 0xfeff
                || c == 0xfffe
                || c == 0xffff;
    }

    HtmlElement with(String attribute, Object value) {
        escape(value.toString(), attributes.append(' ').append(attribute).append("=\""));
        attributes.append('"');
        return this;
    }

    /** Adds elements as they now are, collections item by item, nothing for null, and all else as text. */
    HtmlElement add(@Nullable Object... children) {
        for (Object child : children) {
            if (child instanceof HtmlElement element) {
                element.appendTo(content);
            } else if (child instanceof Collection<?> items) {
                add(items.toArray());
            } else if (child != null) {
                escape(child.toString(), content);
            }
        }
        return this;
    }

    String markup() {
        StringBuilder out = new StringBuilder();
        appendTo(out);
        return out.toString();
    }

    private void appendTo(StringBuilder out) {
        out.append('<').append(tag).append(attributes);
        if (EMPTY.contains(tag)) {
            out.append("/>");
        } else {
            out.append('>').append(content).append("</").append(tag).append(ENDS_LINE.contains(tag) ? ">\n" : ">");
        }
    }

    private static void escape(String text, StringBuilder out) {
        visible(text).codePoints().forEach(c -> {
            switch (c) {
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '&' -> out.append("&amp;");
                case '"' -> out.append("&quot;");
                default -> {
                    if (c < 0x7f) {
                        out.append((char) c);
                    } else {
                        out.append("&#").append(c).append(';');
                    }
                }
            }
        });
    }
}
