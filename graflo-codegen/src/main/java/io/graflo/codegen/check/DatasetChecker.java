package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.DatasetGrammar.DatasetKeys;
import io.graflo.codegen.read.DatasetGrammar.MethodKeys;
import io.graflo.codegen.read.DatasetGrammar.OutputKeys;
import io.graflo.codegen.read.DatasetGrammar.SourceTableKeys;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Bindings;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Kafka;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks {@code datasets}, and the resources that read them. */
final class DatasetChecker {
    private static final List<BlockKey<?>> OF_PIPELINES = Stream.concat(
                    Stream.<BlockKey<?>>of(
                            DatasetKeys.FROM, DatasetKeys.PIPELINE, ResourceKeys.FAIL_FAST, ResourceKeys.TOLERATE),
                    ReaderKeys.FORM.keys().stream())
            .toList();

    private final CheckContext context;
    private final ErrorReporter findings;
    private final YamlBlock manifest;
    private final DeclaredNames connectorNames;
    private final Bindings bindings;
    private final DatasetNames names;

    DatasetChecker(CheckContext context, YamlBlock manifest, DeclaredNames connectorNames, Bindings bindings) {
        this.context = context;
        this.findings = context.findings();
        this.manifest = manifest;
        this.connectorNames = connectorNames;
        this.bindings = bindings;
        this.names = new DatasetNames(manifest, findings);
    }

    /** The datasets, each after those that it reads. */
    List<DatasetModel> check(List<ResourceModel> resources) {
        resources.forEach(this::checkSource);
        List<DatasetModel> datasets = new ArrayList<>();
        for (YamlBlock dataset : manifest.list(ManifestKeys.DATASETS)) {
            SourceToken name =
                    Objects.requireNonNullElse(dataset.get(OutputKeys.NAME), new SourceToken("", dataset.span()));
            boolean computed = dataset.has(DatasetKeys.CALL)
                    || (dataset.has(DatasetKeys.INPUTS) && !dataset.has(DatasetKeys.FROM));
            checkKeys(dataset, computed, "dataset " + quote(name.text()));
            datasets.add(computed ? computed(dataset, name) : shaped(dataset, name));
        }
        return new DatasetOrder(datasets, findings).sorted();
    }

    private void checkSource(ResourceModel resource) {
        SourceToken from = resource.from();
        String owner = "resource " + quote(resource.name().text());
        List<Connector> feeding = bindings.of(resource.name().text());
        if (from != null && names.resolve(from, "from", null) && !feeding.isEmpty()) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    from.span(),
                    owner + " reads the dataset " + quote(from.text()) + ", but 'bindings' also gives it a connector",
                    "keep one of the two sources");
        } else if (feeding.stream().anyMatch(connector -> connector.origin() instanceof Origin.Singer)) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    resource.name().span(),
                    "'bindings' gives " + owner + " a Singer tap, which only a dataset can read",
                    "name the connector in 'from' of a dataset, and that dataset in 'from' of the resource");
        }
    }

    private void checkKeys(YamlBlock dataset, boolean computed, String owner) {
        BlockKey<?> sign = computed ? DatasetKeys.CALL : DatasetKeys.FROM;
        if (dataset.lacks(sign)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    dataset.span(),
                    owner + (computed ? " has 'inputs', so it needs 'call'" : " needs 'from' or 'call'"),
                    "'from' names the connector or dataset to read, and 'call' a method that computes the rows");
        } else if (dataset.has(sign)) {
            List<BlockKey<?>> foreign = computed ? OF_PIPELINES : List.of(DatasetKeys.INPUTS, DatasetKeys.OUTPUTS);
            conflict(
                    dataset,
                    sign,
                    foreign,
                    owner,
                    "a dataset is a pipeline with 'from', or a method with 'call'; write two");
        }
        if (computed && dataset.has(DatasetKeys.OUTPUTS)) {
            List<BlockKey<?>> ofTables = List.of(OutputKeys.ID, OutputKeys.COLUMNS, OutputKeys.WRITE);
            conflict(dataset, DatasetKeys.OUTPUTS, ofTables, owner, "write it in the entries of 'outputs'");
        }
    }

    private void conflict(YamlBlock dataset, BlockKey<?> key, List<BlockKey<?>> others, String owner, String hint) {
        others.stream()
                .filter(dataset::has)
                .findFirst()
                .ifPresent(other -> findings.conflict(owner, dataset.key(key), dataset.key(other), hint));
    }

    private DatasetModel shaped(YamlBlock dataset, SourceToken name) {
        SourceToken from = dataset.get(DatasetKeys.FROM);
        Connector connector = null;
        List<DatasetModel.Source> sources = List.of();
        if (from != null && connectorNames.blocks().containsKey(from.text())) {
            connector = connector(from, name);
        } else if (from != null && names.resolve(from, "from", connectorNames)) {
            sources = List.of(new DatasetModel.Source(from, from, new Upstream(from.text(), false, Duration.ZERO)));
        }
        boolean reflectable = connector == null ? sources.isEmpty() : connector.origin() instanceof Table;
        if (connector == null ? !sources.isEmpty() : !(connector.origin() instanceof Origin.Directory)) {
            FormatChecker.warnOfIdleKeys(dataset, "dataset " + quote(name.text()), findings);
        }
        boolean tap = connector != null && connector.origin() instanceof Origin.Singer;
        RowSteps checker = new RowSteps(context, dataset, name);
        List<RowStep> steps = checker.check();
        TableModel table = new OutputChecker(dataset, name, findings)
                .check(dataset, new WriteChecker.RowSource(reflectable, tap, steps));
        if (from != null
                && connector != null
                && connector.origin() instanceof Kafka kafka
                && kafka.fromLatest()
                && dataset.isSound(OutputKeys.WRITE)
                && table.output().write().mode() == Write.Mode.REPLACE) {
            findings.report(
                    DiagnosticCode.CONFLICTING_KEYS,
                    from.span(),
                    "connector " + quote(from.text())
                            + " starts after the latest message, so replacing the table would empty it",
                    "write 'mode: append' or 'mode: upsert', or 'auto_offset_reset: earliest'");
        }
        return new DatasetModel.Shaped(
                name,
                table,
                connector,
                sources,
                steps,
                checker.deletedWhen(tap && table.output().write().mode() == Write.Mode.UPSERT),
                FormatChecker.check(dataset, "dataset " + quote(name.text()), findings));
    }

    /** The connector of that name, or null if it has an error. */
    private @Nullable Connector connector(SourceToken from, SourceToken reader) {
        if (names.isTable(from.text()) && !from.text().equals(reader.text())) {
            findings.report(
                    DiagnosticCode.AMBIGUOUS_SOURCE,
                    from.span(),
                    quote(from.text()) + " is both a connector and a dataset; this reads the connector",
                    "rename the connector");
        }
        Connector connector = bindings.connectors().stream()
                .filter(each -> from.text().equals(each.name()))
                .findFirst()
                .orElse(null);
        if (connector != null && connector.origin() instanceof Table table && table.cursor() != null) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    from.span(),
                    "connector " + quote(from.text()) + " has a 'cursor', which is for resources",
                    "move 'cursor' and 'lookback' to 'write' of the dataset");
        }
        return connector;
    }

    private DatasetModel computed(YamlBlock dataset, SourceToken name) {
        List<DatasetModel.Source> sources = new ArrayList<>();
        for (NamedEntry<YamlBlock> input : dataset.list(DatasetKeys.INPUTS)) {
            SourceToken table = input.value().get(SourceTableKeys.DATASET);
            Duration freshness = freshness(input.value());
            if (table != null) {
                names.resolve(table, input.name().text(), null);
                boolean run = input.value().isTrue(SourceTableKeys.RUN_UPSTREAM);
                sources.add(new DatasetModel.Source(input.name(), table, new Upstream(table.text(), run, freshness)));
            }
        }
        List<TableModel> tables = new ArrayList<>();
        for (YamlBlock table : DatasetNames.tablesOf(dataset)) {
            SourceToken tableName = Objects.requireNonNullElse(table.get(OutputKeys.NAME), name);
            tables.add(new OutputChecker(table, tableName, findings).check(dataset, WriteChecker.RowSource.METHOD));
        }
        YamlBlock call = dataset.get(DatasetKeys.CALL);
        return new DatasetModel.Computed(
                name,
                List.copyOf(tables),
                List.copyOf(sources),
                call == null || !dataset.isSound(DatasetKeys.CALL, DatasetKeys.INPUTS, DatasetKeys.OUTPUTS)
                        ? null
                        : new FunctionRef(
                                call.require(MethodKeys.MODULE), call.require(MethodKeys.FOO), List.of(), null),
                dataset.has(DatasetKeys.OUTPUTS)
                        ? dataset.key(DatasetKeys.OUTPUTS).span()
                        : null);
    }

    private Duration freshness(YamlBlock input) {
        SourceToken text = input.get(SourceTableKeys.FRESHNESS);
        if (text == null) {
            return Duration.ZERO;
        }
        Duration duration = TimeFilters.duration(text.text());
        if (duration == null) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    text.span(),
                    "'freshness_duration' must be a whole number and a unit, not " + quote(text.text()),
                    "the units are ms, s, m, h, d and w, as in 30m");
        }
        return Objects.requireNonNullElse(duration, Duration.ZERO);
    }
}
