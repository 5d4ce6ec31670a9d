package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.DatasetGrammar.ColumnsKeys;
import io.graflo.codegen.read.DatasetGrammar.LearnKeys;
import io.graflo.codegen.read.DatasetGrammar.OutputKeys;
import io.graflo.codegen.read.DatasetGrammar.WriteKeys;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks what a dataset, or an entry of its {@code outputs}, says of one table. */
final class OutputChecker {
    /** Names become those of folders and tables. */
    private static final Pattern NAME =
            Pattern.compile("[\\p{L}\\p{N}_](?:[\\p{L}\\p{M}\\p{N}_ .-]{0,98}[\\p{L}\\p{M}\\p{N}_])?");

    private static final List<String> SCALAR_TYPES = Stream.of(PropertyType.values())
            .filter(type -> type != PropertyType.ANY && type != PropertyType.LIST)
            .map(PropertyType::name)
            .toList();

    private final YamlBlock table;
    private final SourceToken name;
    private final String owner;
    private final ErrorReporter findings;

    OutputChecker(YamlBlock table, SourceToken name, ErrorReporter findings) {
        this.table = table;
        this.name = name;
        this.owner = "dataset " + quote(name.text());
        this.findings = findings;
    }

    /**
     * The table, which takes the description and tags that it lacks from its dataset.
     */
    TableModel check(YamlBlock dataset, WriteChecker.RowSource source) {
        checkName(OutputKeys.NAME);
        checkName(OutputKeys.ID);
        int errors = findings.errors();
        Either<Either<SourceToken, YamlBlock>, List<YamlBlock>> written = table.get(OutputKeys.COLUMNS);
        Either<SourceToken, YamlBlock> rule = written == null ? null : written.first();
        List<YamlBlock> entries = written == null || written.second() == null ? List.of() : written.second();
        YamlBlock learn =
                rule == null || rule.second() == null ? null : rule.second().block(ColumnsKeys.LEARN);
        Columns columns = Columns.LEARNED;
        List<RowPath> ignored = List.of();
        if (written != null && rule == null) {
            columns = declared(entries);
        } else if (learn != null) {
            columns = new Columns(
                    Columns.Kind.LEARNED, types(learn.list(LearnKeys.TYPES)), learn.isTrue(LearnKeys.LOWERCASE));
            if (learn.has(LearnKeys.IGNORE)) {
                ignored = new PathParser(findings).dropped(learn.list(LearnKeys.IGNORE), learn.key(LearnKeys.IGNORE));
            }
        } else if (rule != null && rule.first() != null && rule.first().text().equals("reflect")) {
            columns = reflected(source.reflectable());
        }
        boolean sound = findings.errors() == errors && table.isSound(OutputKeys.COLUMNS);
        YamlBlock write = table.block(OutputKeys.WRITE);
        Output output = new Output(
                name.text(),
                table.text(OutputKeys.ID, name.text()),
                (table.has(OutputKeys.DESCRIPTION) ? table : dataset).text(OutputKeys.DESCRIPTION),
                TokenTexts.texts((table.has(OutputKeys.TAGS) ? table : dataset).list(OutputKeys.TAGS)),
                columns,
                new WriteChecker(write, owner, columns, source, findings).check());
        Map<String, List<SourceToken>> named = new LinkedHashMap<>();
        named.put("key", write.list(WriteKeys.KEY));
        named.put("parent_key", write.list(WriteKeys.PARENT_KEY));
        named.put("cursor", Stream.ofNullable(write.get(WriteKeys.CURSOR)).toList());
        return new TableModel(
                name,
                output,
                table.has(OutputKeys.COLUMNS) ? table.key(OutputKeys.COLUMNS).span() : null,
                entries.stream()
                        .map(entry -> entry.get(PropertyKeys.NAME))
                        .filter(Objects::nonNull)
                        .toList(),
                named,
                ignored,
                sound);
    }

    private void checkName(BlockKey<SourceToken> key) {
        SourceToken written = table.get(key);
        if (written != null && !NAME.matcher(written.text()).matches()) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    written.span(),
                    quote(written.text()) + " cannot be the " + quote(key.name())
                            + " of a dataset, since it may name a folder",
                    "use up to 100 letters, digits and underscores; spaces, dots and dashes may stand between them");
        }
    }

    private Columns declared(List<YamlBlock> entries) {
        List<Property> properties =
                List.copyOf(new PropertyChecker(owner, findings).merge(entries).values());
        if (entries.isEmpty() && table.isSound(OutputKeys.COLUMNS)) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    table.valueSpan(OutputKeys.COLUMNS),
                    "'columns' of " + owner + " needs at least one column",
                    "write 'learn' to take them from the rows");
        }
        return new Columns(Columns.Kind.DECLARED, properties, false);
    }

    private Columns reflected(boolean reflectable) {
        if (!reflectable) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    table.valueSpan(OutputKeys.COLUMNS),
                    "'reflect' copies the columns of a database table, and " + owner + " reads none",
                    "name a connector with 'table_name' in 'from', or write 'learn'");
        }
        return new Columns(Columns.Kind.REFLECTED, List.of(), false);
    }

    private List<Property> types(List<NamedEntry<SourceToken>> entries) {
        List<Property> types = new ArrayList<>();
        for (NamedEntry<SourceToken> entry : entries) {
            String upper = entry.value().text().toUpperCase(Locale.ROOT);
            if (SCALAR_TYPES.contains(upper)) {
                types.add(new Property(entry.name().text(), PropertyType.valueOf(upper)));
            } else {
                findings.report(
                        DiagnosticCode.INVALID_VALUE,
                        entry.value().span(),
                        "column " + quote(entry.name().text()) + " of " + owner + " has the unknown type "
                                + quote(entry.value().text()),
                        MessageText.nearOrAll(upper, SCALAR_TYPES, "the types are"));
            }
        }
        return List.copyOf(types);
    }
}
