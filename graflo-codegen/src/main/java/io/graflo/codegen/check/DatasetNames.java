package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.DatasetGrammar.DatasetKeys;
import io.graflo.codegen.read.DatasetGrammar.OutputKeys;
import io.graflo.codegen.read.ManifestGrammar.ManifestKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names of a manifest's datasets and of their tables, against which references are resolved. */
final class DatasetNames {
    private final ErrorReporter findings;
    private final DeclaredNames datasets;
    private final Map<String, SourceSpan> tables = new LinkedHashMap<>();
    private final Map<String, SourceToken> javaNames = new HashMap<>();
    private final Map<String, SourceSpan> ids = new HashMap<>();
    private boolean complete;

    DatasetNames(YamlBlock manifest, ErrorReporter findings) {
        this.findings = findings;
        datasets = DeclaredNames.of("dataset", manifest, ManifestKeys.DATASETS, OutputKeys.NAME, findings);
        complete = datasets.complete();
        for (YamlBlock dataset : datasets.blocks().values()) {
            complete &= dataset.knows(DatasetKeys.OUTPUTS);
            tablesOf(dataset).forEach(table -> add(table, dataset));
        }
    }

    /** The blocks that describe a dataset's tables. */
    static List<YamlBlock> tablesOf(YamlBlock dataset) {
        List<YamlBlock> outputs = dataset.list(DatasetKeys.OUTPUTS);
        return outputs.isEmpty() || !dataset.has(DatasetKeys.CALL) ? List.of(dataset) : outputs;
    }

    boolean isTable(String name) {
        return tables.containsKey(name);
    }

    /** Whether the name is a table's; if not, that is reported. It could also have been one of {@code connectors}. */
    boolean resolve(SourceToken name, String key, @Nullable DeclaredNames connectors) {
        YamlBlock several = datasets.blocks().get(name.text());
        if (isTable(name.text())) {
            return true;
        } else if (several != null) {
            List<String> outputs = tablesOf(several).stream()
                    .map(table -> table.text(OutputKeys.NAME, ""))
                    .toList();
            findings.report(
                    DiagnosticCode.UNKNOWN_DATASET,
                    name.span(),
                    quote(key) + " names " + quote(name.text()) + ", which stores no table of its own name",
                    "its outputs are " + allOf(outputs));
        } else if (complete && (connectors == null || connectors.complete())) {
            Set<String> known = new LinkedHashSet<>(tables.keySet());
            known.addAll(connectors == null ? Set.of() : connectors.blocks().keySet());
            findings.report(
                    DiagnosticCode.UNKNOWN_DATASET,
                    name.span(),
                    quote(key) + " names " + quote(name.text()) + ", but there is no such "
                            + (connectors == null ? "dataset" : "connector or dataset"),
                    findings.suggest(name.text(), known, "the manifest declares"));
        }
        return false;
    }

    private void add(YamlBlock table, YamlBlock dataset) {
        SourceToken name = table.get(OutputKeys.NAME);
        if (name == null) {
            complete = false;
            return;
        }
        String subject = "dataset " + quote(name.text());
        YamlBlock namesake = datasets.blocks().getOrDefault(name.text(), dataset);
        if (!namesake.equals(dataset)) {
            findings.repeated(name.span(), namesake.require(OutputKeys.NAME).span(), subject);
        } else if (findings.isNew(tables, name, subject) && isDistinct(name)) {
            SourceToken id = Objects.requireNonNullElse(table.get(OutputKeys.ID), name);
            findings.isNew(
                    ids, new SourceToken(id.text().toLowerCase(Locale.ROOT), id.span()), "the id " + quote(id.text()));
        }
    }

    /** Folders may ignore letter case, and the classes that go with a dataset are named after its words. */
    private boolean isDistinct(SourceToken name) {
        SourceToken other = javaNames.putIfAbsent(JavaNames.type(name.text()).toLowerCase(Locale.ROOT), name);
        if (other != null) {
            findings.report(new Diagnostic(
                            DiagnosticCode.DUPLICATE_NAME,
                            name.span(),
                            "datasets " + quote(other.text()) + " and " + quote(name.text())
                                    + " would share a folder or a Java class")
                    .withNote(other.span(), quote(other.text()) + " is declared here")
                    .withHint("let the names differ in more than letter case and punctuation"));
        }
        return other == null;
    }
}
