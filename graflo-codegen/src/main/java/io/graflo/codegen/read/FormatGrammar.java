package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.INTEGER;
import static io.graflo.codegen.read.ValueSyntaxes.NAMES;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import java.util.List;

/** The keys that describe files. */
public final class FormatGrammar {
    private FormatGrammar() {}

    /** What a resource, a dataset or a file connector says of its files. */
    public interface ReaderKeys {
        BlockGrammar FORM = new BlockGrammar("reader of files").sharing(FormatKeys.ENCODING);
        BlockKey<YamlBlock> FORMAT = FORM.optional(
                "format", FormatKeys.FORM, "How the files are written. A connector's keys win over its reader's.");
    }

    /** {@code format}. */
    public interface FormatKeys {
        BlockGrammar FORM = new BlockGrammar("'format'")
                .refusing("sep", "write 'delimiter'", "delimiter")
                .refusing("separator", "write 'delimiter'", "delimiter")
                .refusing("decimal", "write 'locale', such as de for 1.234,5", "locale");
        BlockKey<SourceToken> TYPE = FORM.optional(
                "type",
                words("csv", "json", "jsonl", "xlsx", "parquet"),
                "The type of the files, whatever their extension.");
        BlockKey<SourceToken> ENCODING = FORM.optional(
                "encoding",
                TEXT,
                "The charset of text without a byte-order mark, such as windows-1252. Default: utf-8.");
        BlockKey<SourceToken> DELIMITER = FORM.optional("delimiter", TEXT, "What separates the cells.");
        BlockKey<SourceToken> QUOTE = FORM.optional("quote", TEXT, "The character that encloses a cell, or none.");
        BlockKey<SourceToken> ESCAPE =
                FORM.optional("escape", words("backslash"), "A backslash makes the next character a part of the cell.");
        BlockKey<SourceToken> COMMENT = FORM.optional("comment", TEXT, "What the lines that are comments start with.");
        BlockKey<Either<SourceToken, Boolean>> HEADER = FORM.optional(
                "header", either(INTEGER, FLAG), "The line of the header, from 1; or false if there is none.");
        BlockKey<List<SourceToken>> COLUMNS = FORM.optional("columns", TEXTS, "The names of the columns, in order.");
        BlockKey<SourceToken> SKIP_ROWS =
                FORM.optional("skip_rows", INTEGER, "How many rows below the header are no records.");
        BlockKey<SourceToken> SKIP_FOOTER =
                FORM.optional("skip_footer", INTEGER, "How many lines at the end are no records.");
        BlockKey<List<SourceToken>> NULLS =
                FORM.optional("nulls", NAMES, "The markers that stand for null, such as NULL.");
        BlockKey<SourceToken> LOCALE =
                FORM.optional("locale", TEXT, "How numbers are written, such as de for 1.234,5.");
        BlockKey<SourceToken> SHEET = FORM.optional(
                "sheet", ValueSyntaxes.anyOf(TEXT, INTEGER), "The name of a workbook's sheet, or its number from 1.");
        BlockKey<SourceToken> RECORDS = FORM.optional(
                "records", TEXT, "The path of the list of records in a JSON envelope, such as result.items.");
    }
}
