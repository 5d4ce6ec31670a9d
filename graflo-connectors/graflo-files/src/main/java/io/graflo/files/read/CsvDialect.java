package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Format.Option;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The signs that structure a text table, and where its rows end. */
final class CsvDialect implements InputBlockReader.Boundaries {
    /** No byte has this value. */
    static final int NONE = 256;

    final String delimiterText;
    final byte[] delimiter;
    final int quote;
    final boolean backslash;

    /** Empty if no line is a comment. */
    final byte[] comment;

    private final Format format;

    /** The format's dialect with that delimiter. */
    CsvDialect(String delimiter, Format format) {
        this.format = format;
        delimiterText = delimiter;
        this.delimiter = delimiter.getBytes(StandardCharsets.UTF_8);
        String mark = Objects.requireNonNullElse(format.text(Option.QUOTE), "\"");
        quote = mark.equals(Format.NO_QUOTE) ? NONE : mark.charAt(0);
        backslash = format.has(Option.ESCAPE);
        comment = Objects.requireNonNullElse(format.text(Option.COMMENT), "").getBytes(StandardCharsets.UTF_8);
    }

    CsvDialect withoutQuotes() {
        return new CsvDialect(delimiterText, format.with(Option.QUOTE, Format.NO_QUOTE));
    }

    /** Whether the byte is dropped around a cell. */
    boolean isPadding(byte b) {
        return b <= ' ' && (b == ' ' || b == '\t') && b != delimiter[0];
    }

    @Override
    public int lastEnd(byte[] bytes, int from, int to) {
        if (backslash || comment.length > 0 || delimiter.length > 1 || quote == NONE) {
            return lastEndByRows(bytes, from, to);
        }
        int found = -1;
        for (int at = from; at >= 0 && at < to; ) {
            int opening = ByteWords.indexOf(bytes, quote, at, to);
            // With the quote in the range, a CR just before it is known to have no LF.
            found = Math.max(found, InputBlock.lastLineEnd(bytes, at, Math.min(opening + 1, to)));
            at = opening < to ? afterQuote(bytes, from, opening, to) : to;
        }
        return found;
    }

    @Override
    public String remedy() {
        return quote == NONE ? "" : "; if quotes are text, " + ReadRequest.add("quote: none");
    }

    private int lastEndByRows(byte[] bytes, int from, int to) {
        int found = -1;
        for (CsvTokenizer rows = new CsvTokenizer(this, bytes, from, to); rows.nextOrBlank(); ) {
            found = rows.isEnded() ? rows.position() : found;
        }
        return found;
    }

    /** The offset after the quoted cell that starts here, or after this quote if it is inside a cell; -1 if unclosed. */
    private int afterQuote(byte[] bytes, int from, int opening, int to) {
        for (int at = opening - 1; at >= from && bytes[at] != delimiter[0] && !InputBlock.isBreak(bytes[at]); at--) {
            if (!isPadding(bytes[at])) {
                return opening + 1;
            }
        }
        int close = ByteWords.indexOf(bytes, quote, opening + 1, to);
        while (close + 1 < to && bytes[close + 1] == quote) {
            close = ByteWords.indexOf(bytes, quote, close + 2, to);
        }
        return close < to ? close + 1 : -1;
    }
}
