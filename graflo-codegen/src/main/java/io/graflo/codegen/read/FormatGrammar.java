package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.INTEGER;
import static io.graflo.codegen.read.Shapes.NAMES;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import java.util.List;

/** The keys that describe files. */
public final class FormatGrammar {
    private FormatGrammar() {}

    /** What a resource, a dataset or a file connector says of its files. */
    public interface ReaderKeys {
        Form FORM = new Form("reader of files").sharing(FormatKeys.ENCODING);
        Key<Block> FORMAT = FORM.optional(
                "format", FormatKeys.FORM, "How the files are written. A connector's keys win over its reader's.");
    }

    /** {@code format}. */
    public interface FormatKeys {
        Form FORM = new Form("'format'")
                .refusing("sep", "write 'delimiter'", "delimiter")
                .refusing("separator", "write 'delimiter'", "delimiter")
                .refusing("decimal", "write 'locale', such as de for 1.234,5", "locale");
        Key<Token> TYPE = FORM.optional(
                "type",
                words("csv", "json", "jsonl", "xlsx", "parquet"),
                "The type of the files, whatever their extension.");
        Key<Token> ENCODING = FORM.optional(
                "encoding",
                TEXT,
                "The charset of text without a byte-order mark, such as windows-1252. Default: utf-8.");
        Key<Token> DELIMITER = FORM.optional("delimiter", TEXT, "What separates the cells.");
        Key<Token> QUOTE = FORM.optional("quote", TEXT, "The character that encloses a cell, or none.");
        Key<Token> ESCAPE =
                FORM.optional("escape", words("backslash"), "A backslash makes the next character a part of the cell.");
        Key<Token> COMMENT = FORM.optional("comment", TEXT, "What the lines that are comments start with.");
        Key<Either<Token, Boolean>> HEADER = FORM.optional(
                "header", either(INTEGER, FLAG), "The line of the header, from 1; or false if there is none.");
        Key<List<Token>> COLUMNS = FORM.optional("columns", TEXTS, "The names of the columns, in order.");
        Key<Token> SKIP_ROWS = FORM.optional("skip_rows", INTEGER, "How many rows below the header are no records.");
        Key<Token> SKIP_FOOTER = FORM.optional("skip_footer", INTEGER, "How many lines at the end are no records.");
        Key<List<Token>> NULLS = FORM.optional("nulls", NAMES, "The markers that stand for null, such as NULL.");
        Key<Token> LOCALE = FORM.optional("locale", TEXT, "How numbers are written, such as de for 1.234,5.");
        Key<Either<Token, Token>> SHEET =
                FORM.optional("sheet", either(TEXT, INTEGER), "The name of a workbook's sheet, or its number from 1.");
        Key<Token> RECORDS = FORM.optional(
                "records", TEXT, "The path of the list of records in a JSON envelope, such as result.items.");
    }
}
