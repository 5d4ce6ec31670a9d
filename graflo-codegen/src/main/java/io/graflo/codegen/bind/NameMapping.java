package io.graflo.codegen.bind;

import java.util.Locale;
import java.util.regex.Pattern;

/** Relates the names of manifests to those of Java. */
final class NameMapping {
    private static final Pattern WORD_START =
            Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern SEPARATED = Pattern.compile("(?<=[\\p{L}\\d])_([\\p{L}\\d])");

    private NameMapping() {}

    /** {@code parseURLPath} as {@code parse_url_path}. */
    static String snake(String javaName) {
        return WORD_START.matcher(javaName).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    /** Whether the written name is the Java name, as it stands or with underscores between its words. */
    static boolean matches(String written, String javaName) {
        return written.equals(javaName)
                || written.equals(snake(javaName))
                || camel(written).equals(javaName);
    }

    /** {@code line_2_text} as {@code line2Text}. */
    static String camel(String written) {
        return SEPARATED.matcher(written).replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
    }
}
