package io.graflo.codegen.diagnostic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Turns a finding into the text that users read. */
public final class DiagnosticRenderer {
    private static final int MAX_SHOWN = 140;
    private static final int SHOWN_BEFORE = 60;
    private static final String CUT = "...";

    /** First and last code points of the blocks that terminals draw two cells wide. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private DiagnosticRenderer() {}

    /** The heading, the source line with carets, each note with its line, and the hint; no line break ends it. */
    public static String render(Diagnostic diagnostic) {
        SourceSpan span = diagnostic.span();
        int lastLine =
                diagnostic.notes().stream().mapToInt(note -> note.span().line()).reduce(span.line(), Math::max);
        int gutter = Math.max(5, Integer.toString(lastLine).length() + 1);
        List<String> lines = new ArrayList<>();
        String severity = diagnostic.code().severity().name().toLowerCase(Locale.ROOT);
        lines.add(visible(
                position(span) + ": " + severity + " [" + diagnostic.code().id() + "] " + diagnostic.message()));
        excerpt(span, gutter, lines);
        for (Diagnostic.Note note : diagnostic.notes()) {
            String where = note.span().file().equals(span.file()) ? "" : position(note.span()) + ": ";
            lines.add("   note: " + visible(where + note.message()));
            excerpt(note.span(), gutter, lines);
        }
        if (diagnostic.hint() != null) {
            lines.add("   hint: " + visible(diagnostic.hint()));
        }
        return String.join("\n", lines);
    }

    private static String position(SourceSpan span) {
        return span.file().path() + ":" + span.line() + ":" + span.column();
    }

    private static void excerpt(SourceSpan span, int gutter, List<String> lines) {
        List<String> source = span.file().lines();
        String line = span.line() <= source.size() ? source.get(span.line() - 1) : "";
        if (line.isEmpty()) {
            return;
        }
        int length = line.codePointCount(0, line.length());
        int start = Math.min(span.column() - 1, length);
        int from = length <= MAX_SHOWN || start <= SHOWN_BEFORE + CUT.length() ? 0 : start - SHOWN_BEFORE;
        int to = Math.min(length, from + MAX_SHOWN);
        int end = start + Math.min(span.length(), to - start);
        String before = (from > 0 ? CUT : "") + slice(line, from, start);
        String token = slice(line, start, end);
        String after = slice(line, end, to) + (to < length ? CUT : "");
        String number = Integer.toString(span.line());
        lines.add((" ".repeat(gutter - number.length()) + number + " | " + before + token + after).stripTrailing());
        lines.add(" ".repeat(gutter) + " | " + " ".repeat(width(before)) + "^".repeat(Math.max(1, width(token))));
    }

    private static String slice(String line, int from, int to) {
        int start = line.offsetByCodePoints(0, from);
        return visible(
                line.substring(start, line.offsetByCodePoints(start, to - from)).replace("\t", "    "));
    }

    /** Escapes what a terminal would obey or hide, so that a manifest cannot forge or garble a log. */
    private static String visible(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(point -> {
            switch (Character.getType(point)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                    shown.append(point == '\n' ? "\\n" : String.format(Locale.ROOT, "\\u%04x", point));
                default -> shown.appendCodePoint(point);
            }
        });
        return shown.toString();
    }

    private static int width(String text) {
        return text.codePoints().map(DiagnosticRenderer::cells).sum();
    }

    private static int cells(int point) {
        int type = Character.getType(point);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
            return 0;
        }
        return Arrays.stream(WIDE).anyMatch(block -> point >= block[0] && point <= block[1]) ? 2 : 1;
    }
}
