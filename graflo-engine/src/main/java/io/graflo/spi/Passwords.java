package io.graflo.spi;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the passwords in a URL, however badly it is written, and masks them in a message. */
final class Passwords {
    private static final String MASK = "***";

    /** A password before the host. A colon that is followed by a port and then by parameters starts none. */
    private static final List<Pattern> LOGINS = List.of(
            Pattern.compile("(?s)//[^/:?;]*:(?!\\d+(?:/[^@]*)?[?;]\\w+=)(.+)@"),
            Pattern.compile("(?s)^(?!.*(?://|jdbc:))[^/:]+:(.+)@"),
            Pattern.compile("(?s)jdbc:oracle:\\w+:[^/@]+/(.+)@"));

    /** A parameter's name, and then all the rest: an unescaped separator hides where its password ends. */
    private static final Pattern PARAMETER =
            Pattern.compile("(?is)(?:password|passwd|pwd|secret|token)\\w*\\s*=\\s*(?=(.+))");

    private static final Pattern NEXT_PARAMETER = Pattern.compile("[&;\\s][\\w.]+=");

    /** A driver that takes a password apart at its punctuation can quote such a piece of it. */
    private static final Pattern PIECE = Pattern.compile("[\\p{L}\\p{N}]{3,}");

    private final String text;
    private final BitSet hidden = new BitSet();

    private Passwords(String text) {
        this.text = text;
    }

    /** The text without that password and without those in the URL. */
    static String mask(String text, String url, @Nullable String password) {
        Passwords passwords = new Passwords(text);
        if (password != null) {
            passwords.hide(password);
        }
        for (Pattern login : LOGINS) {
            login.matcher(url).results().forEach(match -> passwords.hideInAnyForm(match.group(1)));
        }
        PARAMETER.matcher(url).results().forEach(match -> {
            passwords.hide(match.group(1));
            passwords.hideInAnyForm(NEXT_PARAMETER.split(match.group(1), 2)[0]);
        });
        return passwords.masked();
    }

    private void hideInAnyForm(String secret) {
        hide(secret);
        hide(URLDecoder.decode(secret.replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8));
        List<String> pieces =
                PIECE.matcher(secret).results().map(piece -> piece.group()).toList();
        for (Matcher word = PIECE.matcher(text); word.find(); ) {
            if (pieces.stream().anyMatch(word.group()::equalsIgnoreCase)) {
                hidden.set(word.start(), word.end());
            }
        }
    }

    private void hide(String secret) {
        if (!secret.isEmpty()) {
            for (int at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + 1)) {
                hidden.set(at, at + secret.length());
            }
        }
    }

    /** Secrets that overlap share one mask, so that no part of either shows. */
    private String masked() {
        StringBuilder shown = new StringBuilder();
        int copied = 0;
        for (int secret = hidden.nextSetBit(0); secret >= 0; secret = hidden.nextSetBit(copied)) {
            shown.append(text, copied, secret).append(MASK);
            copied = hidden.nextClearBit(secret);
        }
        return shown.append(text, copied, text.length()).toString();
    }
}
