package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import java.util.List;

/** The keys of a connector that reads a database table. */
public final class TableGrammar {
    private TableGrammar() {}

    /** The connector's own keys. */
    public interface TableKeys {
        BlockGrammar FORM = new BlockGrammar("table");
        BlockKey<SourceToken> TABLE =
                FORM.optional("table_name/table", TEXT, "The table. Makes this a table connector.");
        BlockKey<SourceToken> SCHEMA =
                FORM.optional("schema_name/schema", TEXT, "The schema of the table. Default: that of the connection.");
        BlockKey<SourceToken> DATABASE = FORM.optional("database", TEXT, "The database of the table.");
        BlockKey<List<FilterDeclaration>> FILTERS = FORM.optional(
                "filters", FilterShape.LIST, "Conditions that rows must meet; a field is a column or alias.column.");
        BlockKey<List<YamlBlock>> JOINS =
                FORM.optional("joins", listOf(JoinKeys.FORM), "Other tables whose columns are added.");
        BlockKey<SourceToken> ALIAS =
                FORM.optional("base_alias", TEXT, "What SQL expressions call the table. Default: base.");
        BlockKey<List<SourceToken>> COLUMNS =
                FORM.optional("select_columns", unlessEmpty(TEXTS), "SQL expressions that replace the select list.");
        BlockKey<YamlBlock> VIEW = FORM.optional("view", ViewKeys.FORM, "Replaces the joins and the select list.");
        BlockKey<SourceToken> CURSOR = FORM.optional(
                "cursor",
                TEXT,
                "A number or time column that grows with each change. A load reads only from its last value on.");
        BlockKey<SourceToken> LOOKBACK = FORM.optional(
                "lookback",
                ValueSyntaxes.anyOf(TEXT, ValueSyntaxes.NUMBER),
                "How far below that value rows are read again: a duration such as 3d, or a number.");
    }

    /** {@code time_filter}. */
    public interface TimeFilterKeys {
        BlockGrammar FORM = new BlockGrammar("'time_filter'");
        BlockKey<SourceToken> COLUMN = FORM.required("column", TEXT, "The column that holds the date or time.");
        BlockKey<SourceToken> START = FORM.optional("start", TEXT, "The start of the period, as an ISO date or time.");
        BlockKey<SourceToken> END = FORM.optional("end", TEXT, "The end of the period, as an ISO date or time.");
        BlockKey<Boolean> START_INCLUSIVE =
                FORM.optional("start_inclusive", FLAG, "Whether the start itself is within the period. Default: true.");
        BlockKey<Boolean> END_INCLUSIVE =
                FORM.optional("end_inclusive", FLAG, "Whether the end itself is within the period.");
        BlockKey<SourceToken> INTERVAL =
                FORM.optional("interval", TEXT, "The length of the period, such as 7D or 2h, in place of 'end'.");
        BlockKey<SourceToken> NOT_EQUALS =
                FORM.optional("not_equals", TEXT, "The one date or time to leave out, in place of a period.");
    }

    /** An entry of {@code joins}. */
    public interface JoinKeys {
        BlockGrammar FORM = new BlockGrammar("join");
        BlockKey<SourceToken> TABLE = FORM.required("table", TEXT, "The other table.");
        BlockKey<SourceToken> ON_SELF = FORM.required("on_self", TEXT, "The column of the base table.");
        BlockKey<SourceToken> ON_OTHER =
                FORM.required("on_other", TEXT, "The column of the other table that equals it.");
        BlockKey<SourceToken> SCHEMA =
                FORM.optional("schema_name", TEXT, "The schema of the other table. Default: that of the base table.");
        BlockKey<SourceToken> ALIAS =
                FORM.optional("alias", TEXT, "What the query calls the other table. Default: its name.");
        BlockKey<SourceToken> TYPE = FORM.optional("join_type", TEXT, "LEFT, INNER, RIGHT or FULL. Default: LEFT.");
        BlockKey<List<SourceToken>> FIELDS = FORM.optional(
                "select_fields",
                TEXTS,
                "The columns to add, each as alias__column. Default: all, under their own names.");
    }

    /** {@code view}. */
    public interface ViewKeys {
        BlockGrammar FORM = new BlockGrammar("'view'", SelectViewKeys.FORM, LookupViewKeys.FORM);
        BlockKey<SourceToken> KIND = FORM.optional(
                "kind",
                words("select", "type_lookup"),
                "A query of your own, or rows of edges with the type of each end looked up. Default: select.");
        BlockKey<SourceToken> ALIAS = FORM.optional(
                "base_alias", TEXT, "What SQL expressions call the table. Default: that of the connector.");
    }

    /** A view of kind {@code select}. */
    public interface SelectViewKeys {
        BlockGrammar FORM = new BlockGrammar("select");
        BlockKey<SourceToken> FROM = FORM.optional("from", TEXT, "The table to read. Default: that of the connector.");
        BlockKey<List<YamlBlock>> JOINS =
                FORM.optional("joins", listOf(JoinKeys.FORM), "Other tables that 'select' and 'where' can name.");
        BlockKey<List<Either<SourceToken, YamlBlock>>> SELECT = FORM.optional(
                "select",
                unlessEmpty(listOf(either(TEXT, SelectItemKeys.FORM))),
                "The select list: all_base, columns, SQL expressions or maps. Default: all_base.");
        BlockKey<FilterDeclaration> WHERE =
                FORM.optional("where", new ValueSyntaxes.Budgeted<>(FilterShape.ONE), "One more filter.");
    }

    /** An entry of {@code select} that is a map. */
    public interface SelectItemKeys {
        BlockGrammar FORM = new BlockGrammar("entry of 'select'");
        BlockKey<SourceToken> BASE = FORM.optional("base", TEXT, "A column of the base table.");
        BlockKey<SourceToken> EXPRESSION = FORM.optional("expr", TEXT, "An SQL expression.");
        BlockKey<SourceToken> FROM_JOIN = FORM.optional("from_join", TEXT, "The alias of a join.");
        BlockKey<SourceToken> COLUMN = FORM.optional("column", TEXT, "A column of that join.");
        BlockKey<SourceToken> LABEL = FORM.optional("as/alias", TEXT, "The name of the field.");
    }

    /** A view of kind {@code type_lookup}. */
    public interface LookupViewKeys {
        BlockGrammar FORM = new BlockGrammar("type_lookup");
        BlockKey<SourceToken> SOURCE = FORM.optional("source", TEXT, "The column that holds the id of the source.");
        BlockKey<SourceToken> TARGET = FORM.optional("target", TEXT, "The column that holds the id of the target.");
        BlockKey<SourceToken> RELATION = FORM.optional("relation", TEXT, "The column that holds the relation.");
        BlockKey<SourceToken> TABLE = FORM.optional("table", TEXT, "The table in which both ends are looked up.");
        BlockKey<SourceToken> IDENTITY = FORM.optional("identity", TEXT, "Its column of ids.");
        BlockKey<SourceToken> TYPE_COLUMN = FORM.optional("type_column", TEXT, "Its column of types.");
        BlockKey<SourceToken> SOURCE_TABLE = FORM.optional("source_table", TEXT, "Replaces 'table' for the source.");
        BlockKey<SourceToken> SOURCE_IDENTITY =
                FORM.optional("source_identity", TEXT, "Replaces 'identity' for the source.");
        BlockKey<SourceToken> SOURCE_TYPE_COLUMN =
                FORM.optional("source_type_column", TEXT, "Replaces 'type_column' for the source.");
        BlockKey<SourceToken> TARGET_TABLE = FORM.optional("target_table", TEXT, "Replaces 'table' for the target.");
        BlockKey<SourceToken> TARGET_IDENTITY =
                FORM.optional("target_identity", TEXT, "Replaces 'identity' for the target.");
        BlockKey<SourceToken> TARGET_TYPE_COLUMN =
                FORM.optional("target_type_column", TEXT, "Replaces 'type_column' for the target.");
    }
}
