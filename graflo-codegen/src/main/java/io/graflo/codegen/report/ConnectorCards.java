package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.fact;

import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.runtime.binding.Api;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Rdf;
import io.graflo.runtime.binding.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Describes the bindings. */
final class ConnectorCards {
    private final Map<String, Connector> connectors = new LinkedHashMap<>();
    private final Map<String, List<HtmlElement>> feeding = new HashMap<>();
    private final Map<String, List<HtmlElement>> datasets = new HashMap<>();

    /** A connector without a name is called by its position. */
    ConnectorCards(ManifestModel manifest) {
        for (DatasetModel dataset : manifest.datasets()) {
            String connector = DatasetCards.connector(dataset);
            if (connector != null) {
                datasets.computeIfAbsent(connector, key -> new ArrayList<>()).add(DatasetCards.link(dataset));
            }
        }
        List<Connector> all = manifest.bindings().connectors();
        Set<@Nullable String> taken = all.stream().map(Connector::name).collect(Collectors.toSet());
        for (Connector connector : all) {
            String name = Objects.requireNonNullElse(connector.name(), "connector " + (connectors.size() + 1));
            while (connector.name() == null && taken.contains(name)) {
                name += "'";
            }
            connectors.put(name, connector);
            for (String resource : connector.resources()) {
                feeding.computeIfAbsent(resource, key -> new ArrayList<>()).add(LinkTarget.CONNECTOR.link(name));
            }
        }
    }

    /** The connectors by the names that the page gives them. */
    Map<String, Connector> named() {
        return connectors;
    }

    /** Links to the connectors that a resource reads. */
    List<HtmlElement> feeding(String resource) {
        return feeding.getOrDefault(resource, List.of());
    }

    HtmlElement card(String name, Connector connector) {
        HtmlElement card = LinkTarget.CONNECTOR.card(name, SharedMarkup.muted(kind(connector.origin())));
        if (connector.origin() instanceof Origin.Directory files) {
            card.add(
                    fact(
                            "Folder",
                            Boolean.TRUE.equals(files.recursive())
                                    ? List.of(code(files.subPath()), " and its subfolders")
                                    : code(files.subPath())),
                    SharedMarkup.listed(
                            "Format",
                            files.format().settings().stream()
                                    .map(setting ->
                                            code(setting.option().key() + ": " + String.join(", ", setting.values())))
                                    .toList()),
                    fact("Files", files.regex() == null ? "all" : List.of("names that match ", code(files.regex()))));
        } else if (connector.origin() instanceof Table table) {
            card.add(
                    fact("Table", code(qualified(table.database(), table.schema(), table.name()))),
                    fact("Joins", SharedMarkup.lines(table.joins(), join -> join(table, join))),
                    SharedMarkup.listed(
                            "Selects",
                            table.select().stream()
                                    .map(ConnectorCards::selection)
                                    .toList()),
                    fact("Filters", SharedMarkup.lines(table.filters(), ReportPhrases::condition)));
        } else if (connector.origin() instanceof Origin.Singer tap) {
            card.add(
                    fact("Program", code(tap.command().get(0))),
                    fact("Config file", tap.config() == null ? null : code(tap.config())),
                    fact("Stream", code(tap.stream())));
        } else if (connector.origin() instanceof Api api) {
            Api.Pagination pages = api.pagination();
            Api.Parent parent = api.parent();
            Api.Watermark mark = api.watermark();
            card.add(
                    fact(
                            "Request",
                            code(api.request().method() + " " + api.request().path())),
                    fact(
                            "Pages",
                            pages == null
                                    ? null
                                    : "by " + pages.strategy().name().toLowerCase(Locale.ROOT)),
                    fact(
                            "Parent",
                            parent == null
                                    ? null
                                    : LinkTarget.CONNECTOR.link(
                                            "" + parent.connector().name())),
                    fact("Watermark", mark == null ? null : code(mark.field())));
        } else if (connector.origin() instanceof Kafka kafka) {
            card.add(
                    SharedMarkup.listed(
                            "Topics",
                            kafka.topics().stream().map(topic -> code(topic)).toList()),
                    fact("Group", code(kafka.groupId())));
        } else if (connector.origin() instanceof Rdf rdf) {
            card.add(
                    fact("Class", code(rdf.rdfClass())),
                    fact("File", rdf.file() == null ? null : code(rdf.file())),
                    fact("Graph", rdf.graph() == null ? null : code(rdf.graph())));
        }
        List<HtmlElement> fed = new ArrayList<>(datasets.getOrDefault(name, List.of()));
        connector.resources().forEach(resource -> fed.add(LinkTarget.RESOURCE.link(resource)));
        return card.add(
                fact("Connection", connector.proxy() == null ? null : code(connector.proxy())),
                SharedMarkup.listed("Feeds", fed));
    }

    static String kind(Origin origin) {
        if (origin instanceof Rdf rdf) {
            return rdf.file() == null ? "SPARQL endpoint" : "RDF file";
        } else if (origin instanceof Api || origin instanceof Kafka) {
            return origin instanceof Api ? "API" : "Kafka";
        }
        return origin instanceof Table ? "database table" : origin instanceof Origin.Singer ? "Singer tap" : "files";
    }

    private static HtmlElement join(Table table, Table.Join join) {
        return el(
                "span",
                join.type().toLowerCase(Locale.ROOT) + " join of ",
                code(qualified(join.schema(), join.table())),
                " on ",
                code(qualified(table.alias(), join.onSelf())),
                " = ",
                code(qualified(join.alias(), join.onOther())));
    }

    private static HtmlElement selection(Table.Selection selection) {
        return el(
                "span",
                code(qualified(selection.table(), Objects.requireNonNullElse(selection.text(), "*"))),
                selection.label() == null ? null : List.of(" as ", code(selection.label())));
    }

    private static String qualified(@Nullable String... parts) {
        return Arrays.stream(parts).filter(Objects::nonNull).collect(Collectors.joining("."));
    }
}
