package io.graflo.codegen.diagnostic;

import java.util.List;
import java.util.regex.Pattern;

/** The text of a manifest. */
public final class SourceFile {
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n|[\\n\\r\\x85\\u2028\\u2029]");

    private final String path;
    private final String text;
    private final List<String> lines;

    /** A manifest whose diagnostics start with {@code path}. */
    public SourceFile(String path, String text) {
        this.path = path;
        this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        this.lines = List.of(LINE_BREAK.split(this.text, -1));
    }

    /** The path as diagnostics show it. */
    public String path() {
        return path;
    }

    /** The file's name, without folders. */
    public String name() {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** The file's name, without folders or extension. */
    public String stem() {
        return name().replaceFirst("\\.[^.]*$", "");
    }

    /** The place of what concerns the whole file. */
    public SourceSpan start() {
        return new SourceSpan(this, 1, 1, 1);
    }

    /** The lines, split where YAML splits them. */
    public List<String> lines() {
        return lines;
    }

    /** The whole text, less a byte-order mark. */
    public String text() {
        return text;
    }
}
