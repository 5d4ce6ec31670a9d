package io.graflo.codegen.bind;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.flow.FunctionTypes;
import io.graflo.codegen.flow.RowFlow;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Binds the datasets of a manifest, each after those that it reads, so that it is known what those store. */
final class DatasetBinder {
    private final JavaSymbols symbols;
    private final FunctionTypes functions;
    private final Diagnostics diagnostics;
    private final TableTypes types;
    private final Map<String, Stored> stored = new HashMap<>();

    /** A table without errors, and the record that its producer makes of a row, if it makes one. */
    private record Stored(
            SourceToken name, Columns columns, @Nullable RowType row) {}

    DatasetBinder(ManifestModel manifest, JavaSymbols symbols, FunctionTypes functions, Diagnostics diagnostics) {
        this.symbols = symbols;
        this.functions = functions;
        this.diagnostics = diagnostics;
        this.types = new TableTypes(manifest, symbols);
    }

    BoundDataset bind(DatasetModel dataset) {
        return dataset instanceof DatasetModel.Shaped shaped
                ? bindShaped(shaped)
                : bindComputed((DatasetModel.Computed) dataset);
    }

    /** The rows of a table that is already bound, or null if only a run can tell its columns. */
    @Nullable
    ValueType rowsOf(@Nullable SourceToken table) {
        Stored source = table == null ? null : stored.get(table.text());
        if (source == null || source.columns().kind() != Columns.Kind.DECLARED) {
            return null;
        }
        Map<String, ValueType> fields = new LinkedHashMap<>();
        source.columns()
                .declared()
                .forEach(column -> fields.put(column.name(), ValueType.of(column.type(), column.itemType())));
        return ValueType.mapOf(null, () -> fields);
    }

    private BoundDataset bindShaped(DatasetModel.Shaped dataset) {
        BoundDataset bound = new BatchBinder(dataset, symbols, types, diagnostics).bind();
        SourceToken from =
                dataset.sources().isEmpty() ? null : dataset.sources().get(0).table();
        new RowFlow(rowsOf(from), functions, diagnostics).follow(bound.steps(), dataset.table());
        store(
                dataset.table(),
                dataset.table().output().columns(),
                RowType.Generated.of(dataset.table().output()));
        return bound;
    }

    private BoundDataset bindComputed(DatasetModel.Computed dataset) {
        FunctionRef function = dataset.function();
        TableMethod method = function == null
                ? null
                : new DerivedBinder(dataset, function, symbols, types, diagnostics).bind(this::checkInput);
        List<Output> outputs = new ArrayList<>();
        for (int i = 0; method != null && i < method.outputs().size(); i++) {
            outputs.add(output(dataset.tables().get(i), method.outputs().get(i).type(), method));
        }
        return new BoundDataset(dataset, List.copyOf(outputs), List.of(), Map.of(), method);
    }

    private Output output(TableModel table, TableType type, TableMethod method) {
        Output written = table.output();
        RowType own = RowType.Generated.of(written);
        RowType row = type.row() instanceof RowType.Maps ? null : type.row();
        SourceSpan columnsKey = table.columnsKey();
        Columns columns = written.columns();
        if (row != null && columnsKey != null && !row.equals(own)) {
            diagnostics.report(
                    DiagnosticCode.ROW_TYPE_MISMATCH,
                    columnsKey,
                    "the columns of " + quote(written.name()) + " are the components of " + describe(row) + ", which "
                            + method.label() + " returns",
                    "leave out 'columns', or return " + (own == null ? "maps" : describe(own)));
            return written;
        } else if (row instanceof RowType.Own record) {
            columns = new Columns(Columns.Kind.DECLARED, TableTypes.columns(record), false);
        } else if (row instanceof RowType.Generated record) {
            columns = record.table().columns();
        } else if (type.row() == null && !table.ignored().isEmpty()) {
            diagnostics.report(
                    DiagnosticCode.INVALID_VALUE,
                    table.ignored().get(0).written().span(),
                    "'ignore' does not apply to a result of Spark",
                    "drop the column in " + method.label());
        }
        store(table, columns, row != null ? row : own);
        return new Output(
                written.name(), written.id(), written.description(), written.tags(), columns, written.write());
    }

    private void store(TableModel table, Columns columns, @Nullable RowType row) {
        if (!table.sound()) {
            return;
        }
        stored.putIfAbsent(table.name().text(), new Stored(table.name(), columns, row));
        List<String> names = columns.declared().stream().map(Property::name).toList();
        table.writeColumns()
                .forEach((key, named) -> named.stream()
                        .filter(column -> columns.kind() == Columns.Kind.DECLARED && !names.contains(column.text()))
                        .forEach(column -> diagnostics.report(
                                DiagnosticCode.UNKNOWN_COLUMN,
                                column.span(),
                                quote(key) + " names " + quote(column.text()) + ", which is no column of "
                                        + quote(table.name().text()),
                                MessageText.nearOrAll(column.text(), names, "its columns are"))));
    }

    /** Maps and Spark can take any table. A user's record can take one whose producer has none, column by column. */
    private void checkInput(DatasetModel.Source source, TableType type) {
        Stored table = stored.get(source.table().text());
        RowType row = type.row();
        if (table == null || row == null || row instanceof RowType.Maps || row.equals(table.row())) {
            return;
        }
        String fault = row instanceof RowType.Own own && !(table.row() instanceof RowType.Own)
                ? misfit(own, table)
                : "the rows of " + quote(table.name().text()) + " are " + describe(table.row());
        if (fault != null) {
            diagnostics.report(new Diagnostic(
                            DiagnosticCode.ROW_TYPE_MISMATCH,
                            source.table().span(),
                            "parameter " + quote(source.parameter().text()) + " takes rows of " + describe(row)
                                    + ", but " + fault)
                    .withNote(table.name().span(), quote(table.name().text()) + " is declared here")
                    .withHint("let the parameter take " + describe(table.row())));
        }
    }

    private static @Nullable String misfit(RowType.Own record, Stored table) {
        List<Property> columns = table.columns().declared();
        for (JavaAccessor component :
                table.columns().kind() == Columns.Kind.DECLARED ? record.components() : List.<JavaAccessor>of()) {
            String name = RowType.Own.column(component);
            int index = Property.indexOf(columns, name);
            index = index >= 0 ? index : Property.indexOf(columns, RowType.Own.otherColumn(component));
            if (index < 0) {
                return quote(table.name().text()) + " has no column " + quote(name);
            }
            Property column = columns.get(index);
            PropertyType wanted = Objects.requireNonNull(TableTypes.columnType(component.type()));
            if (!holds(wanted, column.type())) {
                return "its column " + quote(column.name()) + " is " + column.type() + ", not " + component.type();
            }
        }
        return null;
    }

    /** Whether a component whose own column would be {@code wanted} is meant for a column of that type. */
    private static boolean holds(PropertyType wanted, PropertyType column) {
        boolean widens = column.javaType() == Long.class
                && (wanted.javaType() == Double.class || wanted == PropertyType.DECIMAL);
        return wanted == PropertyType.ANY
                || column == PropertyType.ANY
                || wanted.javaType() == column.javaType()
                || widens;
    }

    private static String describe(@Nullable RowType row) {
        if (row instanceof RowType.Generated record) {
            return record.simpleName();
        }
        return row instanceof RowType.Own record ? record.type().name().simpleName() : "Map<String, Object>";
    }
}
