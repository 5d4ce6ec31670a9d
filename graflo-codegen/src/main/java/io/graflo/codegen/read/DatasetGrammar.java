package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAMES;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.NUMBER;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.blockOrBare;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.mapOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import java.util.List;
import java.util.Objects;

/** The keys of the {@code datasets} block. */
public final class DatasetGrammar {
    private static final ValueSyntax<Long> COUNT = new ValueSyntaxes.Simple<>(
            "a whole number", "integer", Long.class, scalar -> (Long) Objects.requireNonNull(scalar.value()));

    private DatasetGrammar() {}

    /** An entry of {@code outputs}. A dataset has these keys too, for the one table that it stores. */
    public interface OutputKeys {
        BlockGrammar FORM = new BlockGrammar("output");
        BlockKey<SourceToken> NAME =
                FORM.required("name", TEXT, "The name of the dataset, and of its table or folder.");
        BlockKey<SourceToken> ID =
                FORM.optional("id", TEXT, "Identifies the stored table when its name changes. Default: the name.");
        BlockKey<SourceToken> DESCRIPTION = FORM.optional("description", TEXT, "What the table holds.");
        BlockKey<List<SourceToken>> TAGS = FORM.optional("tags", NAMES, "Labels that are stored with the table.");
        BlockKey<Either<Either<SourceToken, YamlBlock>, List<YamlBlock>>> COLUMNS = FORM.optional(
                "columns",
                either(either(words("learn", "reflect"), ColumnsKeys.FORM), PropertyKeys.LIST),
                "The columns, written like properties; or learn, from every row; or reflect, from the source table. Default: learn.");
        BlockKey<YamlBlock> WRITE = FORM.optional("write", WriteKeys.FORM, "How new rows meet the stored ones.");
    }

    /** An entry of {@code datasets}. */
    public interface DatasetKeys {
        BlockGrammar FORM = new BlockGrammar("dataset", OutputKeys.FORM, ReaderKeys.FORM)
                .sharing(ResourceKeys.FAIL_FAST, ResourceKeys.TOLERATE);
        BlockKey<SourceToken> FROM =
                FORM.optional("from", TEXT, "The connector, or the other dataset, that gives the records.");
        BlockKey<List<YamlBlock>> PIPELINE = FORM.optional(
                "pipeline/apply",
                listOf(new RowStepShape(), ManifestLimits.ROW_STEPS),
                "The steps that each record goes through, in order.");
        BlockKey<YamlBlock> CALL =
                FORM.optional("call", MethodKeys.FORM, "The static method that computes the dataset.");
        BlockKey<List<NamedEntry<YamlBlock>>> INPUTS = FORM.optional(
                "inputs",
                mapOf(blockOrBare(SourceTableKeys.FORM, SourceTableKeys.DATASET)),
                "For each parameter of the method, the dataset that it gets.");
        BlockKey<List<YamlBlock>> OUTPUTS = FORM.optional(
                "outputs",
                unlessEmpty(listOf(blockOrBare(OutputKeys.FORM, OutputKeys.NAME), ManifestLimits.ROW_PATHS)),
                "A table for each component of the record that the method returns.");
    }

    /** {@code columns} as a map. */
    public interface ColumnsKeys {
        BlockGrammar FORM = new BlockGrammar("'columns'");
        BlockKey<YamlBlock> LEARN = FORM.required("learn", LearnKeys.FORM, "How columns are learned from the rows.");
    }

    /** {@code learn}. */
    public interface LearnKeys {
        BlockGrammar FORM = new BlockGrammar("'learn'");
        BlockKey<List<SourceToken>> IGNORE = FORM.optional("ignore", NAMES, "Fields, or paths, that become no column.");
        BlockKey<List<NamedEntry<SourceToken>>> TYPES = FORM.optional(
                "types", NAME_MAP, "For some columns, the type that they have in place of a learned one.");
        BlockKey<Boolean> LOWERCASE = FORM.optional("lowercase", FLAG, "Puts the names of the columns in lower case.");
    }

    /** {@code write}. */
    public interface WriteKeys {
        BlockGrammar FORM = new BlockGrammar("'write'");
        BlockKey<SourceToken> MODE = FORM.optional(
                "mode",
                words("replace", "append", "upsert"),
                "Whether new rows replace the stored ones, join them, or merge with them by key. Default: replace.");
        BlockKey<List<SourceToken>> KEY =
                FORM.optional("key", unlessEmpty(NAMES), "The columns that tell two rows apart.");
        BlockKey<List<SourceToken>> PARENT_KEY = FORM.optional(
                "parent_key", unlessEmpty(NAMES), "The columns that identify the record that a row was plucked from.");
        BlockKey<SourceToken> CURSOR =
                FORM.optional("cursor", TEXT, "The column from whose stored maximum a run reads on.");
        BlockKey<Boolean> ALLOW_EMPTY =
                FORM.optional("allow_empty", FLAG, "Lets a run without rows empty the table. Implies allow_shrink.");
        BlockKey<Boolean> ALLOW_SHRINK = FORM.optional(
                "allow_shrink",
                FLAG,
                "Lets a run remove more than half of the stored rows, or bring none of their columns.");
        BlockKey<Long> ALLOW_REJECTED = FORM.optional(
                "allow_rejected",
                COUNT,
                "How many records may fail in a run that replaces or retires stored rows. Default: 0.");
        BlockKey<Boolean> ADOPT =
                FORM.optional("adopt", FLAG, "Lets the dataset write to a database table that it did not create.");
        BlockKey<SourceToken> LOOKBACK = FORM.optional(
                "lookback",
                ValueSyntaxes.anyOf(TEXT, NUMBER),
                "How far below the cursor's maximum a late row is still stored: a duration such as 3d, or a number.");
        BlockKey<FilterDeclaration> DELETED_WHEN = FORM.optional(
                "deleted_when",
                new ValueSyntaxes.Budgeted<>(new RowFilterShape()),
                "With upsert, a record that matches this filter deletes the row with its key.");
    }

    /** A dataset's {@code call}. */
    public interface MethodKeys {
        BlockGrammar FORM = new BlockGrammar("'call' of a dataset");
        BlockKey<SourceToken> MODULE = FORM.required("module", TEXT, "A Java class.");
        BlockKey<SourceToken> FOO = FORM.required("foo", TEXT, "The name of its static method.");
    }

    /** An entry of {@code inputs}. */
    public interface SourceTableKeys {
        BlockGrammar FORM = new BlockGrammar("input");
        BlockKey<SourceToken> DATASET =
                FORM.required("dataset", TEXT, "The dataset, or the output, that the parameter gets.");
        BlockKey<Boolean> RUN_UPSTREAM =
                FORM.optional("run_upstream", FLAG, "Runs that dataset first, unless it is fresh.");
        BlockKey<SourceToken> FRESHNESS = FORM.optional(
                "freshness_duration",
                ValueSyntaxes.anyOf(TEXT, NUMBER),
                "For how long its last run is fresh, with a unit, such as 30m. Default: 0s.");
    }

    /** A step of a dataset that is no transform. It has one of these keys. */
    public interface RowStepKeys {
        BlockGrammar FORM = new BlockGrammar("dataset step")
                .refusing("vertex", "a dataset makes rows; make vertices in a resource with 'from'", null)
                .refusing("edge", "a dataset makes rows; make edges in a resource with 'from'", null)
                .refusing("descend", "to make a row of each item of a list, write 'pluck'", "pluck");
        BlockKey<List<SourceToken>> EXCLUDE =
                FORM.optional("exclude", NAMES, "Drops these fields, or paths that start with $.");
        BlockKey<FilterDeclaration> FILTER = FORM.optional(
                "filter",
                new ValueSyntaxes.Budgeted<>(new RowFilterShape()),
                "Keeps the rows that match {field, in}, or an expression as in a vertex filter.");
        BlockKey<YamlBlock> SLICE = FORM.optional("slice", SliceKeys.FORM, "Keeps a range of each file's rows.");
        BlockKey<YamlBlock> PLUCK =
                FORM.optional("pluck", PluckKeys.FORM, "Makes one row of each element under a path.");
        BlockKey<YamlBlock> FLATTEN = FORM.optional("flatten", FlattenKeys.FORM, "Turns nested maps into columns.");
        BlockKey<YamlBlock> BATCH = FORM.optional("batch", BatchKeys.FORM, "Passes lists of rows to a static method.");
    }

    /** {@code slice}. */
    public interface SliceKeys {
        BlockGrammar FORM = new BlockGrammar("'slice'");
        BlockKey<Long> START =
                FORM.optional("start", COUNT, "The first row to keep, from 0; from the end if negative.");
        BlockKey<Long> STOP = FORM.optional("stop", COUNT, "The first row to drop; from the end if negative.");
    }

    /** {@code pluck}. */
    public interface PluckKeys {
        BlockGrammar FORM = new BlockGrammar("'pluck'");
        BlockKey<SourceToken> PATH = FORM.required("path", TEXT, "Where the elements are, such as $.lines[*].");
        BlockKey<List<NamedEntry<SourceToken>>> MEMBERS =
                FORM.optional("members", NAME_MAP, "For a field of each new row, its path in the enclosing record.");
    }

    /** {@code flatten}. */
    public interface FlattenKeys {
        BlockGrammar FORM = new BlockGrammar("'flatten'");
        BlockKey<SourceToken> SEPARATOR = FORM.optional("sep", TEXT, "What joins the names. Default: two underscores.");
    }

    /** {@code batch}. */
    public interface BatchKeys {
        BlockGrammar FORM = new BlockGrammar("'batch'");
        BlockKey<SourceToken> MODULE =
                FORM.optional("module", TEXT, "A Java class. Default: the one found by convention.");
        BlockKey<SourceToken> FOO =
                FORM.optional("foo", TEXT, "The name of its static method from a list of rows to another.");
        BlockKey<Long> SIZE = FORM.optional("size", COUNT, "The most rows in one call. Default: 10000.");
        BlockKey<SourceToken> ON_ERROR = FORM.optional(
                "on_error",
                words("quarantine", "passthrough", "fail"),
                "What becomes of a batch when the method fails. Default: quarantine.");
    }
}
