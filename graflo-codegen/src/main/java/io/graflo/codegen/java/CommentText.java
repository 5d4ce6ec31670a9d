package io.graflo.codegen.java;

/** Keeps a manifest's text from being anything but text in a comment. */
public final class CommentText {
    private CommentText() {}

    /** The text for Javadoc, with its line breaks. */
    public static String javadoc(String text) {
        StringBuilder safe = new StringBuilder();
        text.strip().replace("\r\n", "\n").codePoints().forEach(c -> {
            if (c == '\n' || (c >= ' ' && c <= '~' && "<>&@\\{}".indexOf(c) < 0)) {
                safe.append((char) c);
            } else if (isPrintable(c)) {
                safe.append("&#").append(c).append(';');
            } else {
                safe.append(' ');
            }
        });
        return safe.toString().replace("*/", "*&#47;");
    }

    /** A name for Javadoc, in code font. */
    public static String code(String name) {
        String safe = javadoc(name).replace('\n', ' ');
        if (safe.isBlank()) {
            return "\"" + safe + "\"";
        }
        return safe.equals(name) ? "{@code " + name + "}" : "<code>" + safe + "</code>";
    }

    /** The text for a line comment. */
    public static String line(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> safe.append(c >= ' ' && c <= '~' && c != '\\' ? (char) c : '?'));
        return safe.toString();
    }

    /** Doclint refuses an entity for a character that the JDK does not know, so none from the later planes gets one. */
    private static boolean isPrintable(int c) {
        return c <= 0xFFFF && !Character.isISOControl(c) && !Character.isSurrogate((char) c) && Character.isDefined(c);
    }
}
