package io.graflo.cli;

import java.util.HexFormat;

/** Text for people. {@code String.format} is not used, as loading it is a tenth of a short run. */
final class TerminalText {
    private TerminalText() {}

    /** The count with commas between thousands. */
    static String count(long count) {
        StringBuilder text = new StringBuilder(Long.toString(count));
        for (int at = text.length() - 3; at > 0; at -= 3) {
            text.insert(at, ',');
        }
        return text.toString();
    }

    /** The text with its control characters, other than line feeds, spelled out. Data must not steer a terminal. */
    static String safe(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\n' && Character.isISOControl(c)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** As {@link #safe}, on one line. */
    static String safeLine(String text) {
        return safe(text).replace("\n", "\\n");
    }
}
