package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.TableGrammar.JoinKeys;
import io.graflo.codegen.read.TableGrammar.LookupViewKeys;
import io.graflo.codegen.read.TableGrammar.SelectItemKeys;
import io.graflo.codegen.read.TableGrammar.SelectViewKeys;
import io.graflo.codegen.read.TableGrammar.TableKeys;
import io.graflo.codegen.read.TableGrammar.ViewKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.schema.Condition;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Rewrites a table connector, with its joins, view and time filter, into one query. */
final class TableChecker {
    private static final List<String> JOIN_TYPES = List.of("LEFT", "INNER", "RIGHT", "FULL");
    private static final Pattern COLUMN = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Side SOURCE = new Side(
            "s",
            LookupViewKeys.SOURCE,
            LookupViewKeys.SOURCE_TABLE,
            LookupViewKeys.SOURCE_IDENTITY,
            LookupViewKeys.SOURCE_TYPE_COLUMN);
    private static final Side TARGET = new Side(
            "t",
            LookupViewKeys.TARGET,
            LookupViewKeys.TARGET_TABLE,
            LookupViewKeys.TARGET_IDENTITY,
            LookupViewKeys.TARGET_TYPE_COLUMN);

    private final YamlBlock connector;
    private final YamlBlock view;
    private final String owner;
    private final ErrorReporter findings;
    private final String base;
    private final Map<String, SourceSpan> aliases = new LinkedHashMap<>();
    private final List<Table.Join> joins = new ArrayList<>();
    private final List<Table.Selection> select = new ArrayList<>();

    /** The keys of one end of a {@code type_lookup}. */
    private record Side(
            String alias,
            BlockKey<SourceToken> column,
            BlockKey<SourceToken> table,
            BlockKey<SourceToken> identity,
            BlockKey<SourceToken> typeColumn) {}

    TableChecker(YamlBlock connector, String owner, ErrorReporter findings) {
        this.connector = connector;
        this.view = connector.block(TableKeys.VIEW);
        this.owner = owner;
        this.findings = findings;
        this.base = view.text(ViewKeys.ALIAS, connector.text(TableKeys.ALIAS, "base"));
    }

    Table check() {
        List<Condition> filters = new ArrayList<>(TimeFilters.check(connector, findings));
        Stream.concat(connector.list(TableKeys.FILTERS).stream(), Stream.ofNullable(view.get(SelectViewKeys.WHERE)))
                .forEach(filter -> {
                    filters.add(filter.condition());
                    filter.tests().forEach(test -> test.ambiguities().forEach(findings::report));
                });
        String kind = view.text(ViewKeys.KIND, "select");
        boolean isLookup = kind.equals("type_lookup");
        Optional<BlockKey<?>> foreign = (isLookup ? SelectViewKeys.FORM : LookupViewKeys.FORM)
                .keys().stream().filter(view::has).findFirst();
        if (foreign.isPresent()) {
            findings.report(
                    DiagnosticCode.INVALID_CONNECTOR,
                    view.key(foreign.get()).span(),
                    "a 'view' of kind " + quote(kind) + " has no "
                            + quote(foreign.get().name()),
                    "that key belongs to 'kind: " + (isLookup ? "select" : "type_lookup") + "'");
        } else if (isLookup) {
            lookUp(SOURCE);
            lookUp(TARGET);
            Stream.ofNullable(view.text(LookupViewKeys.RELATION))
                    .forEach(column -> select.add(new Table.Selection(base, column, "relation")));
        } else if (connector.has(TableKeys.VIEW)) {
            view.list(SelectViewKeys.JOINS).forEach(this::join);
            view.list(SelectViewKeys.SELECT).forEach(this::item);
        } else {
            plain();
        }
        return new Table(
                connector.text(TableKeys.DATABASE),
                connector.text(TableKeys.SCHEMA),
                view.text(
                        SelectViewKeys.FROM, connector.require(TableKeys.TABLE).text()),
                base,
                List.copyOf(joins),
                select.isEmpty() ? List.of(allColumns(base)) : List.copyOf(select),
                List.copyOf(filters),
                connector.text(TableKeys.CURSOR),
                WriteChecker.lookback(connector, TableKeys.LOOKBACK, TableKeys.CURSOR, owner, findings));
    }

    private void plain() {
        select.add(allColumns(base));
        for (YamlBlock join : connector.list(TableKeys.JOINS)) {
            String alias = join(join);
            if (!join.has(JoinKeys.FIELDS)) {
                select.add(allColumns(alias));
            }
            join.list(JoinKeys.FIELDS)
                    .forEach(column ->
                            select.add(new Table.Selection(alias, column.text(), alias + "__" + column.text())));
        }
        if (connector.has(TableKeys.COLUMNS)) {
            select.clear();
            connector
                    .list(TableKeys.COLUMNS)
                    .forEach(expression -> select.add(new Table.Selection(null, expression.text(), null)));
        }
    }

    /** Adds a join, and gives its alias. */
    private String join(YamlBlock join) {
        SourceToken table = join.require(JoinKeys.TABLE);
        SourceToken alias = Objects.requireNonNullElse(join.get(JoinKeys.ALIAS), table);
        if (alias.text().equals(base)) {
            findings.report(
                    DiagnosticCode.DUPLICATE_NAME,
                    alias.span(),
                    "alias " + quote(base) + " is that of the base table of " + owner,
                    "give the join another 'alias'");
        } else {
            findings.isNew(aliases, alias, "join alias " + quote(alias.text()) + " of " + owner);
        }
        String written = join.text(JoinKeys.TYPE, "LEFT");
        String type = written.toUpperCase(Locale.ROOT).replaceFirst(" OUTER$", "");
        if (!JOIN_TYPES.contains(type)) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    join.valueSpan(JoinKeys.TYPE),
                    "'join_type' must be " + oneOf(JOIN_TYPES) + ", not " + quote(written),
                    didYouMean(type, JOIN_TYPES));
        }
        String schema = join.has(JoinKeys.SCHEMA) ? join.text(JoinKeys.SCHEMA) : connector.text(TableKeys.SCHEMA);
        joins.add(new Table.Join(
                type,
                schema,
                table.text(),
                alias.text(),
                join.require(JoinKeys.ON_SELF).text(),
                join.require(JoinKeys.ON_OTHER).text()));
        return alias.text();
    }

    private void item(Either<SourceToken, YamlBlock> item) {
        if (item.first() != null) {
            String text = item.first().text();
            select.add(
                    text.equals("all_base")
                            ? allColumns(base)
                            : new Table.Selection(COLUMN.matcher(text).matches() ? base : null, text, null));
            return;
        }
        YamlBlock map = Objects.requireNonNull(item.second());
        List<BlockKey<SourceToken>> sources = Stream.of(
                        SelectItemKeys.BASE, SelectItemKeys.EXPRESSION, SelectItemKeys.COLUMN)
                .filter(map::has)
                .toList();
        SourceToken join = map.get(SelectItemKeys.FROM_JOIN);
        if (sources.size() > 1) {
            findings.conflict("an entry of 'select'", map.key(sources.get(0)), map.key(sources.get(1)), null);
        } else if (sources.isEmpty() || (join != null) != map.has(SelectItemKeys.COLUMN)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    map.span(),
                    "an entry of 'select' has 'base', or 'expr', or both 'from_join' and 'column'");
        } else if (join != null && !aliases.containsKey(join.text())) {
            findings.report(
                    DiagnosticCode.UNKNOWN_REFERENCE,
                    join.span(),
                    "'from_join' names " + quote(join.text()) + ", which is the alias of no join of this view",
                    findings.suggest(join.text(), aliases.keySet(), "it joins"));
        } else {
            String table = join != null ? join.text() : map.has(SelectItemKeys.BASE) ? base : null;
            select.add(new Table.Selection(table, map.text(sources.get(0)), map.text(SelectItemKeys.LABEL)));
        }
    }

    private void lookUp(Side side) {
        String alias = side.alias().equals(base) ? side.alias() + "_" : side.alias();
        String column = needed(side.column(), side.column());
        joins.add(new Table.Join(
                "INNER",
                connector.text(TableKeys.SCHEMA),
                needed(side.table(), LookupViewKeys.TABLE),
                alias,
                column,
                needed(side.identity(), LookupViewKeys.IDENTITY)));
        select.add(new Table.Selection(base, column, side.column().name() + "_id"));
        select.add(new Table.Selection(
                alias,
                needed(side.typeColumn(), LookupViewKeys.TYPE_COLUMN),
                side.column().name() + "_type"));
    }

    private String needed(BlockKey<SourceToken> ofSide, BlockKey<SourceToken> ofBoth) {
        if (!view.has(ofSide) && !view.has(ofBoth)) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    view.span(),
                    "a 'view' of kind 'type_lookup' needs " + quote(ofBoth.name()),
                    ofSide.equals(ofBoth)
                            ? null
                            : "or write both 'source_" + ofBoth.name() + "' and 'target_" + ofBoth.name() + "'");
        }
        return view.text(ofSide, view.text(ofBoth, ""));
    }

    private static Table.Selection allColumns(String alias) {
        return new Table.Selection(alias, null, null);
    }
}
