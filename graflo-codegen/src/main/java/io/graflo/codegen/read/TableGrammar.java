package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import java.util.List;

/** The keys of a connector that reads a database table. */
public final class TableGrammar {
    private TableGrammar() {}

    /** The connector's own keys. */
    public interface TableKeys {
        Form FORM = new Form("table");
        Key<Token> TABLE = FORM.optional("table_name/table", TEXT, "The table. Makes this a table connector.");
        Key<Token> SCHEMA =
                FORM.optional("schema_name/schema", TEXT, "The schema of the table. Default: that of the connection.");
        Key<Token> DATABASE = FORM.optional("database", TEXT, "The database of the table.");
        Key<List<Filter>> FILTERS = FORM.optional(
                "filters", FilterShape.LIST, "Conditions that rows must meet; a field is a column or alias.column.");
        Key<List<Block>> JOINS = FORM.optional("joins", listOf(JoinKeys.FORM), "Other tables whose columns are added.");
        Key<Token> ALIAS = FORM.optional("base_alias", TEXT, "What SQL expressions call the table. Default: base.");
        Key<List<Token>> COLUMNS =
                FORM.optional("select_columns", unlessEmpty(TEXTS), "SQL expressions that replace the select list.");
        Key<Block> VIEW = FORM.optional("view", ViewKeys.FORM, "Replaces the joins and the select list.");
    }

    /** {@code time_filter}. */
    public interface TimeFilterKeys {
        Form FORM = new Form("'time_filter'");
        Key<Token> COLUMN = FORM.required("column", TEXT, "The column that holds the date or time.");
        Key<Token> START = FORM.optional("start", TEXT, "The start of the period, as an ISO date or time.");
        Key<Token> END = FORM.optional("end", TEXT, "The end of the period, as an ISO date or time.");
        Key<Boolean> START_INCLUSIVE =
                FORM.optional("start_inclusive", FLAG, "Whether the start itself is within the period. Default: true.");
        Key<Boolean> END_INCLUSIVE =
                FORM.optional("end_inclusive", FLAG, "Whether the end itself is within the period.");
        Key<Token> INTERVAL =
                FORM.optional("interval", TEXT, "The length of the period, such as 7D or 2h, in place of 'end'.");
        Key<Token> NOT_EQUALS =
                FORM.optional("not_equals", TEXT, "The one date or time to leave out, in place of a period.");
    }

    /** An entry of {@code joins}. */
    public interface JoinKeys {
        Form FORM = new Form("join");
        Key<Token> TABLE = FORM.required("table", TEXT, "The other table.");
        Key<Token> ON_SELF = FORM.required("on_self", TEXT, "The column of the base table.");
        Key<Token> ON_OTHER = FORM.required("on_other", TEXT, "The column of the other table that equals it.");
        Key<Token> SCHEMA =
                FORM.optional("schema_name", TEXT, "The schema of the other table. Default: that of the base table.");
        Key<Token> ALIAS = FORM.optional("alias", TEXT, "What the query calls the other table. Default: its name.");
        Key<Token> TYPE = FORM.optional("join_type", TEXT, "LEFT, INNER, RIGHT or FULL. Default: LEFT.");
        Key<List<Token>> FIELDS = FORM.optional(
                "select_fields",
                TEXTS,
                "The columns to add, each as alias__column. Default: all, under their own names.");
    }

    /** {@code view}. */
    public interface ViewKeys {
        Form FORM = new Form("'view'", SelectViewKeys.FORM, LookupViewKeys.FORM);
        Key<Token> KIND = FORM.optional(
                "kind",
                words("select", "type_lookup"),
                "A query of your own, or rows of edges with the type of each end looked up. Default: select.");
        Key<Token> ALIAS = FORM.optional(
                "base_alias", TEXT, "What SQL expressions call the table. Default: that of the connector.");
    }

    /** A view of kind {@code select}. */
    public interface SelectViewKeys {
        Form FORM = new Form("select");
        Key<Token> FROM = FORM.optional("from", TEXT, "The table to read. Default: that of the connector.");
        Key<List<Block>> JOINS =
                FORM.optional("joins", listOf(JoinKeys.FORM), "Other tables that 'select' and 'where' can name.");
        Key<List<Either<Token, Block>>> SELECT = FORM.optional(
                "select",
                unlessEmpty(listOf(either(TEXT, SelectItemKeys.FORM))),
                "The select list: all_base, columns, SQL expressions or maps. Default: all_base.");
        Key<Filter> WHERE = FORM.optional("where", new Shapes.Budgeted<>(FilterShape.ONE), "One more filter.");
    }

    /** An entry of {@code select} that is a map. */
    public interface SelectItemKeys {
        Form FORM = new Form("entry of 'select'");
        Key<Token> BASE = FORM.optional("base", TEXT, "A column of the base table.");
        Key<Token> EXPRESSION = FORM.optional("expr", TEXT, "An SQL expression.");
        Key<Token> FROM_JOIN = FORM.optional("from_join", TEXT, "The alias of a join.");
        Key<Token> COLUMN = FORM.optional("column", TEXT, "A column of that join.");
        Key<Token> LABEL = FORM.optional("as/alias", TEXT, "The name of the field.");
    }

    /** A view of kind {@code type_lookup}. */
    public interface LookupViewKeys {
        Form FORM = new Form("type_lookup");
        Key<Token> SOURCE = FORM.optional("source", TEXT, "The column that holds the id of the source.");
        Key<Token> TARGET = FORM.optional("target", TEXT, "The column that holds the id of the target.");
        Key<Token> RELATION = FORM.optional("relation", TEXT, "The column that holds the relation.");
        Key<Token> TABLE = FORM.optional("table", TEXT, "The table in which both ends are looked up.");
        Key<Token> IDENTITY = FORM.optional("identity", TEXT, "Its column of ids.");
        Key<Token> TYPE_COLUMN = FORM.optional("type_column", TEXT, "Its column of types.");
        Key<Token> SOURCE_TABLE = FORM.optional("source_table", TEXT, "Replaces 'table' for the source.");
        Key<Token> SOURCE_IDENTITY = FORM.optional("source_identity", TEXT, "Replaces 'identity' for the source.");
        Key<Token> SOURCE_TYPE_COLUMN =
                FORM.optional("source_type_column", TEXT, "Replaces 'type_column' for the source.");
        Key<Token> TARGET_TABLE = FORM.optional("target_table", TEXT, "Replaces 'table' for the target.");
        Key<Token> TARGET_IDENTITY = FORM.optional("target_identity", TEXT, "Replaces 'identity' for the target.");
        Key<Token> TARGET_TYPE_COLUMN =
                FORM.optional("target_type_column", TEXT, "Replaces 'type_column' for the target.");
    }
}
