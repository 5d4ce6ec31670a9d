package io.graflo.spi;

import io.graflo.runtime.value.Digest;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** What the stored formats of all databases have in common. A change here is a new layout of each. */
public final class StoredValues {
    /** Three keys of this length, at three bytes a character, fit in an entry of a PostgreSQL index. */
    private static final int LONGEST_KEY = 256;

    private StoredValues() {}

    /** A key as an index can hold it: itself, or {@code sha256:} and its digest if it is long. */
    public static String shortKey(String key) {
        return key.length() <= LONGEST_KEY ? key : "sha256:" + sha256(key);
    }

    /** The SHA-256 of the text's UTF-8, in hexadecimal. */
    public static String sha256(String text) {
        return HexFormat.of().formatHex(Digest.sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Whether the text has a UTF-8 form, which half of a surrogate pair does not. */
    public static boolean isUnicode(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                return StandardCharsets.UTF_8.newEncoder().canEncode(text);
            }
        }
        return true;
    }

    /**
     * Checks the version of a database's layout.
     *
     * @throws RunStoppedException if it is newer than the one that this code knows
     */
    public static void checkLayout(long stored, int known) {
        if (stored > known) {
            throw new RunStoppedException("the graph in this database has layout " + stored
                    + ", but this version of GraFlo writes layout " + known + "; use a newer GraFlo");
        }
    }
}
