package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BindingsGrammar.FileKeys;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.FormatGrammar.FormatKeys;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import io.graflo.runtime.function.TextLocale;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks what a resource, a dataset or a connector says of its files. */
final class FormatChecker {
    /** Skipped lines are held in memory while the table's start or end is looked for. */
    private static final int MAX_LINES = 100_000;

    private final YamlBlock reader;
    private final YamlBlock block;
    private final String owner;
    private final ErrorReporter findings;

    /** The key that set each option. */
    private final Map<Option, SourceToken> keys = new EnumMap<>(Option.class);

    private Format format = Format.DEFAULT;

    private FormatChecker(YamlBlock reader, String owner, ErrorReporter findings) {
        this.reader = reader;
        this.owner = owner;
        this.findings = findings;
        block = reader.block(ReaderKeys.FORMAT);
    }

    static Format check(YamlBlock reader, String owner, ErrorReporter findings) {
        FormatChecker checker = new FormatChecker(reader, owner, findings);
        checker.checkType();
        checker.checkEncoding(reader);
        checker.checkEncoding(checker.block);
        checker.checkDialect();
        checker.checkTable();
        checker.checkValues();
        checker.checkPlaceOfRecords();
        checker.checkKeysAgree();
        if (reader.has(ResourceKeys.FROM)) {
            warnOfIdleKeys(reader, owner, findings);
        }
        return checker.format;
    }

    /** Reports what is said of files by a resource or a dataset that reads none. */
    static void warnOfIdleKeys(YamlBlock reader, String owner, ErrorReporter findings) {
        for (BlockKey<?> key : ReaderKeys.FORM.keys()) {
            if (reader.has(key)) {
                findings.report(
                        DiagnosticCode.IGNORED_KEY,
                        reader.key(key).span(),
                        quote(key.name()) + " has no effect, since " + owner + " reads no files",
                        "remove it");
            }
        }
    }

    private void checkType() {
        copy(Option.TYPE, FormatKeys.TYPE);
        String fileType = reader.text(FileKeys.FILE_TYPE);
        if (fileType != null) {
            boolean tabs = fileType.equals("tsv");
            set(Option.TYPE, reader.key(FileKeys.FILE_TYPE), tabs || fileType.equals("table") ? "csv" : fileType);
            if (tabs) {
                set(Option.DELIMITER, reader.key(FileKeys.FILE_TYPE), "\t");
            }
        }
    }

    private void checkEncoding(YamlBlock holder) {
        SourceToken name = holder.get(FormatKeys.ENCODING);
        if (name == null) {
            return;
        }
        try {
            set(
                    Option.ENCODING,
                    holder.key(FormatKeys.ENCODING),
                    Charset.forName(name.text()).name());
        } catch (IllegalArgumentException unknown) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    name.span(),
                    "'encoding' must be a charset that Java knows, not " + quote(name.text()),
                    "usual ones are utf-8, windows-1252, ISO-8859-1, UTF-16LE and Shift_JIS");
        }
    }

    private void checkDialect() {
        SourceToken delimiter = block.get(FormatKeys.DELIMITER);
        if (delimiter != null) {
            String text = List.of("tab", "\\t").contains(delimiter.text()) ? "\t" : delimiter.text();
            require(
                    Option.DELIMITER,
                    FormatKeys.DELIMITER,
                    text,
                    text.matches("[^\\r\\n\\x00]|[^\\r\\n\\x00\\p{L}\\p{N}]{2,8}"),
                    "a character, a few signs, or tab");
        }
        String mark = block.text(FormatKeys.QUOTE, "");
        require(
                Option.QUOTE,
                FormatKeys.QUOTE,
                mark,
                mark.matches("none|[\\p{Punct}&&[^\\\\]]"),
                "one ASCII sign, or none");
        String comment = block.text(FormatKeys.COMMENT, "");
        require(
                Option.COMMENT,
                FormatKeys.COMMENT,
                comment,
                comment.matches("\\S.*"),
                "the start of a line, such as '#'");
        copy(Option.ESCAPE, FormatKeys.ESCAPE);
    }

    private void checkTable() {
        Either<SourceToken, Boolean> header = block.get(FormatKeys.HEADER);
        if (header != null && header.first() != null) {
            checkLines(Option.HEADER, FormatKeys.HEADER, header.first(), 1);
        } else if (header != null) {
            set(
                    Option.HEADER,
                    block.key(FormatKeys.HEADER),
                    Boolean.TRUE.equals(header.second()) ? "1" : Format.NO_HEADER);
        }
        checkLines(Option.SKIP_ROWS, FormatKeys.SKIP_ROWS, block.get(FormatKeys.SKIP_ROWS), 0);
        checkLines(Option.SKIP_FOOTER, FormatKeys.SKIP_FOOTER, block.get(FormatKeys.SKIP_FOOTER), 0);
        List<SourceToken> columns = block.get(FormatKeys.COLUMNS);
        if (columns != null && columns.isEmpty() && block.isSound(FormatKeys.COLUMNS)) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE, block.valueSpan(FormatKeys.COLUMNS), "'columns' must name a column");
        } else if (columns != null) {
            Map<String, SourceSpan> seen = new HashMap<>();
            columns.forEach(name -> findings.isNew(seen, name, "column " + quote(name.text())));
            set(Option.COLUMNS, block.key(FormatKeys.COLUMNS), texts(columns));
        }
    }

    private void checkLines(Option option, BlockKey<?> key, @Nullable SourceToken number, int least) {
        if (number != null) {
            String text = number.text();
            boolean valid =
                    text.matches("\\d{1,6}") && Integer.parseInt(text) >= least && Integer.parseInt(text) <= MAX_LINES;
            require(option, key, text, valid, "from " + least + " to 100,000" + (least > 0 ? ", or false" : ""));
        }
    }

    private void checkValues() {
        if (!block.list(FormatKeys.NULLS).isEmpty()) {
            set(Option.NULLS, block.key(FormatKeys.NULLS), texts(block.list(FormatKeys.NULLS)));
        }
        SourceToken locale = block.get(FormatKeys.LOCALE);
        if (locale != null) {
            try {
                set(
                        Option.LOCALE,
                        block.key(FormatKeys.LOCALE),
                        TextLocale.of(locale.text()).toString());
            } catch (IllegalArgumentException unknown) {
                findings.report(DiagnosticCode.INVALID_VALUE, locale.span(), String.valueOf(unknown.getMessage()));
            }
        }
    }

    private void checkPlaceOfRecords() {
        String sheet = block.text(FormatKeys.SHEET, "");
        require(Option.SHEET, FormatKeys.SHEET, sheet, !sheet.isBlank(), "a name, or a number from 1");
        String path =
                block.text(FormatKeys.RECORDS, "").replaceFirst("^\\$\\.", "").replaceAll("\\[\\*?]", "");
        boolean valid =
                !path.equals("$") && Stream.of(path.split("\\.", -1)).allMatch(key -> key.matches("[^\\[\\]]+"));
        require(Option.RECORDS, FormatKeys.RECORDS, path, valid, "keys joined by points, such as result.items");
    }

    /** Reports keys that no one type of file has, and signs of the dialect that have two meanings. */
    private void checkKeysAgree() {
        Format.Type type = format.type();
        List<Format.Type> possible = type == null ? List.of(Format.Type.values()) : List.of(type);
        Option narrowing = Option.TYPE;
        for (Option option : keys.keySet()) {
            List<Format.Type> left = possible.stream().filter(option::appliesTo).toList();
            if (left.isEmpty() && option != Option.ENCODING) {
                conflict(
                        narrowing,
                        option,
                        type != null
                                ? quote(option.key()) + " says nothing of " + type.key() + " files"
                                : "they describe different types of file; give each type a connector of its own");
            } else if (!left.isEmpty() && left.size() < possible.size()) {
                possible = left;
                narrowing = option;
            }
        }
        String delimiter = Objects.requireNonNullElse(format.text(Option.DELIMITER), "");
        String mark = Objects.requireNonNullElse(format.text(Option.QUOTE), "\"");
        if (delimiter.contains(mark) || (format.has(Option.ESCAPE) && delimiter.contains("\\"))) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    block.valueSpan(FormatKeys.DELIMITER),
                    "'delimiter' of " + owner + " must not hold the sign that quotes or escapes");
        }
    }

    private void conflict(Option one, Option other, String hint) {
        findings.conflict(owner, Objects.requireNonNull(keys.get(one)), Objects.requireNonNull(keys.get(other)), hint);
    }

    private void copy(Option option, BlockKey<SourceToken> key) {
        require(option, key, block.text(key, ""), true, "");
    }

    /** Sets the option if the key is written and its value valid. */
    private void require(Option option, BlockKey<?> key, String value, boolean valid, String expected) {
        if (block.get(key) == null) {
            return;
        }
        if (valid) {
            set(option, block.key(key), value);
        } else {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    block.valueSpan(key),
                    quote(key.name()) + " must be " + expected + ", not " + quote(value));
        }
    }

    private void set(Option option, SourceToken key, String... values) {
        SourceToken earlier = keys.putIfAbsent(option, key);
        if (earlier != null && !format.list(option).equals(List.of(values))) {
            findings.report(new Diagnostic(
                            DiagnosticCode.CONFLICTING_KEYS,
                            key.span(),
                            owner + " gives its files a second " + quote(option.key()) + ", " + quote(values[0]))
                    .withNote(
                            earlier.span(),
                            "they already have " + quote(format.list(option).get(0))));
        } else {
            format = format.with(option, values);
        }
    }

    private static String[] texts(List<SourceToken> tokens) {
        return tokens.stream().map(SourceToken::text).toArray(String[]::new);
    }
}
