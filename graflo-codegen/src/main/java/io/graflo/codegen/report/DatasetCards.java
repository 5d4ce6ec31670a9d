package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.codes;
import static io.graflo.codegen.report.SharedMarkup.fact;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.SourceToken;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Describes datasets: what each reads, what it does, and the tables that it stores. */
final class DatasetCards {
    private final Map<String, List<HtmlElement>> readers = new HashMap<>();

    DatasetCards(ManifestModel manifest) {
        for (DatasetModel dataset : manifest.datasets()) {
            dataset.sources().stream()
                    .map(source -> source.table().text())
                    .distinct()
                    .forEach(table -> addReader(table, link(dataset)));
        }
        for (ResourceModel resource : manifest.resources()) {
            if (resource.from() != null) {
                addReader(
                        resource.from().text(),
                        LinkTarget.RESOURCE.link(resource.name().text()));
            }
        }
    }

    /** A dataset stands for its table, unless it has {@code outputs}: then each of those has a card of its own. */
    static LinkTarget anchor(DatasetModel dataset) {
        return dataset instanceof DatasetModel.Computed computed && computed.outputsKey() != null
                ? LinkTarget.METHOD
                : LinkTarget.DATASET;
    }

    static HtmlElement link(DatasetModel dataset) {
        return anchor(dataset).link(dataset.name().text());
    }

    /** The name of the connector that the dataset reads, if it reads one. */
    static @Nullable String connector(DatasetModel dataset) {
        return dataset instanceof DatasetModel.Shaped shaped && shaped.connector() != null
                ? shaped.connector().name()
                : null;
    }

    /** The dataset's card, with those of its {@code outputs} inside. */
    HtmlElement card(BoundDataset bound) {
        DatasetModel dataset = bound.model();
        SourceToken name = dataset.name();
        HtmlElement card =
                anchor(dataset).card(name.text(), muted("line ", name.span().line()));
        if (anchor(dataset) == LinkTarget.DATASET) {
            return table(card, bound, 0, work(bound));
        }
        card.add(work(bound));
        for (int i = 0; i < bound.outputs().size(); i++) {
            card.add(table(LinkTarget.DATASET.card(bound.outputs().get(i).name(), null), bound, i, null));
        }
        return card;
    }

    private static HtmlElement work(BoundDataset bound) {
        DatasetModel dataset = bound.model();
        String connector = connector(dataset);
        HtmlElement work = el(
                "div",
                fact("Reads", connector == null ? null : LinkTarget.CONNECTOR.link(connector)),
                fact(
                        "Reads",
                        dataset.sources().stream().map(DatasetCards::source).toList()));
        return work.add(
                fact(
                        "Calls",
                        bound.call() == null
                                ? null
                                : el("code.function", bound.call().label())),
                fact("Steps", RowStepTable.of(bound)));
    }

    private static HtmlElement source(DatasetModel.Source source) {
        Upstream upstream = source.upstream();
        String parameter = source.parameter().text();
        String freshness = upstream.freshness().isZero()
                ? ""
                : " unless it is unchanged and younger than "
                        + upstream.freshness()
                                .toString()
                                .substring("PT".length())
                                .toLowerCase(Locale.ROOT);
        return el(
                "div",
                LinkTarget.DATASET.link(upstream.table()),
                parameter.equals(upstream.table()) ? null : List.of(muted(" as "), code(parameter)),
                upstream.runUpstream() ? muted(", which is built first" + freshness) : null);
    }

    private HtmlElement table(HtmlElement card, BoundDataset dataset, int position, @Nullable HtmlElement work) {
        Output output = dataset.outputs().get(position);
        List<RowPath> ignored = dataset.model().tables().get(position).ignored();
        Columns columns = output.columns();
        return card.add(
                SharedMarkup.description(output.description()),
                fact("Tags", output.tags().stream().map(SharedMarkup::badge).toList()),
                work,
                fact("Columns", columns(columns, output.write())),
                SharedMarkup.listed(
                        "Ignores", ignored.stream().map(RowStepTable::path).toList()),
                fact("Write mode", write(output.write())),
                fact("Stored id", output.id().equals(output.name()) ? null : code(output.id())),
                SharedMarkup.listed("Read by", readers.getOrDefault(output.name(), List.of())));
    }

    private static @Nullable Object columns(Columns columns, Write write) {
        return switch (columns.kind()) {
            case DECLARED -> SharedMarkup.properties("Name", columns.declared(), write.key());
            case LEARNED -> "learned from the rows" + (columns.lowercase() ? ", in lower case" : "");
            case REFLECTED -> "those of the source table";
        };
    }

    private static HtmlElement write(Write write) {
        return el(
                "span",
                ReportPhrases.words(write.mode()),
                write.key().isEmpty() ? null : List.of(muted(" by "), codes(write.key())),
                write.parentKey().isEmpty() ? null : List.of(muted("; parent key "), codes(write.parentKey())),
                write.cursor() == null ? null : List.of(muted("; cursor "), code(write.cursor())),
                write.lookback() == null ? null : List.of(muted("; looks back "), code(write.lookback())),
                write.allowEmpty() ? muted("; may leave the table empty") : null,
                write.allowShrink() ? muted("; may remove most rows") : null,
                write.allowRejected() > 0 ? muted("; goes on with " + write.allowRejected() + " failed records") : null,
                write.adopt() ? muted("; adopts a table that is there") : null);
    }

    private void addReader(String table, HtmlElement reader) {
        readers.computeIfAbsent(table, key -> new ArrayList<>()).add(reader);
    }
}
