package io.graflo.jdbc;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.StoredValues;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Gives out names that every database holds unchanged, and that differ by more than case. */
public final class NamePool {
    /** PostgreSQL cuts a longer name without an error. */
    private static final int LONGEST_BYTES = 63;

    private static final int DIGEST_DIGITS = 8;
    private static final Pattern UNFIT = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    private final SqlNames names;
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** A pool from which those names are gone. */
    public NamePool(SqlNames names, Collection<String> taken) {
        this.names = names;
        this.taken.addAll(taken);
    }

    /** The wanted name if it is free and fits, and else its start with a digest. */
    public String take(String wanted) {
        String name = wanted;
        for (int attempt = 0; !fits(name) || !taken.add(name); attempt++) {
            String digest =
                    StoredValues.sha256(attempt + JsonBuffer.text(wanted)).substring(0, DIGEST_DIGITS);
            name = start(wanted) + "_" + digest;
        }
        // A name in lower case should work without quotes, also where SQL reads it as upper case.
        return name.equals(name.toLowerCase(Locale.ROOT)) ? names.fold(name) : name;
    }

    /** Whether every database holds that name unchanged. */
    public static boolean fits(String name) {
        return !name.isEmpty()
                && bytes(name) <= LONGEST_BYTES
                && !UNFIT.matcher(name).find();
    }

    private static String start(String name) {
        String clean = UNFIT.matcher(name).replaceAll("_");
        int end = clean.offsetByCodePoints(0, Math.min(LONGEST_BYTES, clean.codePointCount(0, clean.length())));
        while (bytes(clean.substring(0, end)) >= LONGEST_BYTES - DIGEST_DIGITS) {
            end = clean.offsetByCodePoints(end, -1);
        }
        return clean.substring(0, end);
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
