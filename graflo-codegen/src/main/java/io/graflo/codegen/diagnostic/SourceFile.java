package io.graflo.codegen.diagnostic;

/** The text of a manifest. */
public final class SourceFile {
    private final String path;
    private final String text;

    /** A manifest whose diagnostics start with {@code path}. */
    public SourceFile(String path, String text) {
        this.path = path;
        this.text = text;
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

    /** The whole text. */
    public String text() {
        return text;
    }
}
