package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAMES;
import static io.graflo.codegen.read.Shapes.NAME_MAP;
import static io.graflo.codegen.read.Shapes.NUMBER;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.blockOrBare;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.mapOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import java.util.List;
import java.util.Objects;

/** The keys of the {@code datasets} block. */
public final class DatasetGrammar {
    private static final Shape<Long> COUNT = new Shapes.Simple<>(
            "a whole number", "integer", Long.class, scalar -> (Long) Objects.requireNonNull(scalar.value()));

    private DatasetGrammar() {}

    /** An entry of {@code outputs}. A dataset has these keys too, for the one table that it stores. */
    public interface OutputKeys {
        Form FORM = new Form("output");
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the dataset, and of its table or folder.");
        Key<Token> ID =
                FORM.optional("id", TEXT, "Identifies the stored table when its name changes. Default: the name.");
        Key<Token> DESCRIPTION = FORM.optional("description", TEXT, "What the table holds.");
        Key<List<Token>> TAGS = FORM.optional("tags", NAMES, "Labels that are stored with the table.");
        Key<Either<Either<Token, Block>, List<Block>>> COLUMNS = FORM.optional(
                "columns",
                either(either(words("learn", "reflect"), ColumnsKeys.FORM), PropertyKeys.LIST),
                "The columns, written like properties; or learn, from every row; or reflect, from the source table. Default: learn.");
        Key<Block> WRITE = FORM.optional("write", WriteKeys.FORM, "How new rows meet the stored ones.");
    }

    /** An entry of {@code datasets}. */
    public interface DatasetKeys {
        Form FORM = new Form("dataset", OutputKeys.FORM, ReaderKeys.FORM)
                .sharing(ResourceKeys.FAIL_FAST, ResourceKeys.TOLERATE);
        Key<Token> FROM = FORM.optional("from", TEXT, "The connector, or the other dataset, that gives the records.");
        Key<List<Block>> PIPELINE = FORM.optional(
                "pipeline/apply",
                listOf(new RowStepShape(), Limits.ROW_STEPS),
                "The steps that each record goes through, in order.");
        Key<Block> CALL = FORM.optional("call", MethodKeys.FORM, "The static method that computes the dataset.");
        Key<List<Named<Block>>> INPUTS = FORM.optional(
                "inputs",
                mapOf(blockOrBare(SourceTableKeys.FORM, SourceTableKeys.DATASET)),
                "For each parameter of the method, the dataset that it gets.");
        Key<List<Block>> OUTPUTS = FORM.optional(
                "outputs",
                unlessEmpty(listOf(blockOrBare(OutputKeys.FORM, OutputKeys.NAME), Limits.ROW_PATHS)),
                "A table for each component of the record that the method returns.");
    }

    /** {@code columns} as a map. */
    public interface ColumnsKeys {
        Form FORM = new Form("'columns'");
        Key<Block> LEARN = FORM.required("learn", LearnKeys.FORM, "How columns are learned from the rows.");
    }

    /** {@code learn}. */
    public interface LearnKeys {
        Form FORM = new Form("'learn'");
        Key<List<Token>> IGNORE = FORM.optional("ignore", NAMES, "Fields, or paths, that become no column.");
        Key<List<Named<Token>>> TYPES = FORM.optional(
                "types", NAME_MAP, "For some columns, the type that they have in place of a learned one.");
        Key<Boolean> LOWERCASE = FORM.optional("lowercase", FLAG, "Puts the names of the columns in lower case.");
    }

    /** {@code write}. */
    public interface WriteKeys {
        Form FORM = new Form("'write'");
        Key<Token> MODE = FORM.optional(
                "mode",
                words("replace", "append", "upsert"),
                "Whether new rows replace the stored ones, join them, or merge with them by key. Default: replace.");
        Key<List<Token>> KEY = FORM.optional("key", unlessEmpty(NAMES), "The columns that tell two rows apart.");
        Key<List<Token>> PARENT_KEY = FORM.optional(
                "parent_key", unlessEmpty(NAMES), "The columns that identify the record that a row was plucked from.");
        Key<Token> CURSOR = FORM.optional("cursor", TEXT, "The column from whose stored maximum a run reads on.");
        Key<Boolean> ALLOW_EMPTY =
                FORM.optional("allow_empty", FLAG, "Lets a run without rows empty the table. Implies allow_shrink.");
        Key<Boolean> ALLOW_SHRINK = FORM.optional(
                "allow_shrink",
                FLAG,
                "Lets a run remove more than half of the stored rows, or bring none of their columns.");
        Key<Long> ALLOW_REJECTED = FORM.optional(
                "allow_rejected",
                COUNT,
                "How many records may fail in a run that replaces or retires stored rows. Default: 0.");
        Key<Boolean> ADOPT =
                FORM.optional("adopt", FLAG, "Lets the dataset write to a database table that it did not create.");
        Key<Either<Token, Token>> LOOKBACK = FORM.optional(
                "lookback",
                either(TEXT, NUMBER),
                "How far below the cursor's maximum a late row is still stored: a duration such as 3d, or a number.");
        Key<Filter> DELETED_WHEN = FORM.optional(
                "deleted_when",
                new Shapes.Budgeted<>(new RowFilterShape()),
                "With upsert, a record that matches this filter deletes the row with its key.");
    }

    /** A dataset's {@code call}. */
    public interface MethodKeys {
        Form FORM = new Form("'call' of a dataset");
        Key<Token> MODULE = FORM.required("module", TEXT, "A Java class.");
        Key<Token> FOO = FORM.required("foo", TEXT, "The name of its static method.");
    }

    /** An entry of {@code inputs}. */
    public interface SourceTableKeys {
        Form FORM = new Form("input");
        Key<Token> DATASET = FORM.required("dataset", TEXT, "The dataset, or the output, that the parameter gets.");
        Key<Boolean> RUN_UPSTREAM = FORM.optional("run_upstream", FLAG, "Runs that dataset first, unless it is fresh.");
        Key<Either<Token, Token>> FRESHNESS = FORM.optional(
                "freshness_duration",
                either(TEXT, NUMBER),
                "For how long its last run is fresh, with a unit, such as 30m. Default: 0s.");
    }

    /** A step of a dataset that is no transform. It has one of these keys. */
    public interface RowStepKeys {
        Form FORM = new Form("dataset step")
                .refusing("vertex", "a dataset makes rows; make vertices in a resource with 'from'", null)
                .refusing("edge", "a dataset makes rows; make edges in a resource with 'from'", null)
                .refusing("descend", "to make a row of each item of a list, write 'pluck'", "pluck");
        Key<List<Token>> EXCLUDE = FORM.optional("exclude", NAMES, "Drops these fields, or paths that start with $.");
        Key<Filter> FILTER = FORM.optional(
                "filter",
                new Shapes.Budgeted<>(new RowFilterShape()),
                "Keeps the rows that match {field, in}, or an expression as in a vertex filter.");
        Key<Block> SLICE = FORM.optional("slice", SliceKeys.FORM, "Keeps a range of each file's rows.");
        Key<Block> PLUCK = FORM.optional("pluck", PluckKeys.FORM, "Makes one row of each element under a path.");
        Key<Block> FLATTEN = FORM.optional("flatten", FlattenKeys.FORM, "Turns nested maps into columns.");
        Key<Block> BATCH = FORM.optional("batch", BatchKeys.FORM, "Passes lists of rows to a static method.");
    }

    /** {@code slice}. */
    public interface SliceKeys {
        Form FORM = new Form("'slice'");
        Key<Long> START = FORM.optional("start", COUNT, "The first row to keep, from 0; from the end if negative.");
        Key<Long> STOP = FORM.optional("stop", COUNT, "The first row to drop; from the end if negative.");
    }

    /** {@code pluck}. */
    public interface PluckKeys {
        Form FORM = new Form("'pluck'");
        Key<Token> PATH = FORM.required("path", TEXT, "Where the elements are, such as $.lines[*].");
        Key<List<Named<Token>>> MEMBERS =
                FORM.optional("members", NAME_MAP, "For a field of each new row, its path in the enclosing record.");
    }

    /** {@code flatten}. */
    public interface FlattenKeys {
        Form FORM = new Form("'flatten'");
        Key<Token> SEPARATOR = FORM.optional("sep", TEXT, "What joins the names. Default: two underscores.");
    }

    /** {@code batch}. */
    public interface BatchKeys {
        Form FORM = new Form("'batch'");
        Key<Token> MODULE = FORM.optional("module", TEXT, "A Java class. Default: the one found by convention.");
        Key<Token> FOO = FORM.optional("foo", TEXT, "The name of its static method from a list of rows to another.");
        Key<Long> SIZE = FORM.optional("size", COUNT, "The most rows in one call. Default: 10000.");
        Key<Token> ON_ERROR = FORM.optional(
                "on_error",
                words("quarantine", "passthrough", "fail"),
                "What becomes of a batch when the method fails. Default: quarantine.");
    }
}
