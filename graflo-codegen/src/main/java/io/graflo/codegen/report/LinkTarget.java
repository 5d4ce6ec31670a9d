package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;

import io.graflo.codegen.link.EdgeKind;
import io.graflo.runtime.schema.EdgeType;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The things that a link can lead to. Ids are made from names, so that a link outlives changes to the manifest. */
enum LinkTarget {
    VERTEX,
    RESOURCE,
    DATASET,
    METHOD,
    CONNECTOR;

    String id(String name) {
        return style() + "-" + encode(name);
    }

    HtmlElement link(String name) {
        return el("a.name." + style(), name).with("href", "#" + id(name));
    }

    /** The start of the part of the page that describes the thing of that name. */
    HtmlElement card(String name, @Nullable Object remark) {
        return el("article." + style(), el("header", el("h3", link(name)), remark))
                .with("id", id(name));
    }

    /** Its class in the style sheet. */
    String style() {
        return ReportPhrases.words(this);
    }

    static String id(EdgeKind kind) {
        EdgeType edge = kind.declaration();
        return Stream.of(edge.source(), edge.relation(), edge.target())
                .filter(Objects::nonNull)
                .map(name -> "." + encode(name))
                .collect(Collectors.joining("", "edge", ""));
    }

    static HtmlElement link(EdgeKind kind, Object text) {
        return el("a.name.edge", text).with("href", "#" + id(kind));
    }

    private static String encode(String name) {
        StringBuilder id = new StringBuilder();
        name.chars().forEach(c -> {
            if (c == '_' || (c < 0x80 && Character.isLetterOrDigit(c))) {
                id.append((char) c);
            } else {
                id.append('-').append(HexFormat.of().toHexDigits((char) c));
            }
        });
        return id.toString();
    }
}
