package io.graflo.jdbc;

import io.graflo.spi.Json;
import io.graflo.spi.StoredValues;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Gives out names that every database holds unchanged, and that differ by more than case. */
public final class NamePool {
    /** PostgreSQL cuts a longer name without an error. H2 is held to the same, so that a manifest suits both. */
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
            String digest = StoredValues.sha256(attempt + Json.text(wanted)).substring(0, DIGEST_DIGITS);
            name = cut(UNFIT.matcher(wanted).replaceAll("_"), "_" + digest);
        }
        return names.stored(name);
    }

    /** Whether every database holds that name unchanged. */
    public static boolean fits(String name) {
        return !name.isEmpty()
                && bytes(name) <= LONGEST_BYTES
                && !UNFIT.matcher(name).find();
    }

    /** As much of the name as every database holds before that suffix, and the suffix. */
    public static String cut(String name, String suffix) {
        int end = name.offsetByCodePoints(0, Math.min(LONGEST_BYTES, name.codePointCount(0, name.length())));
        while (bytes(name.substring(0, end) + suffix) > LONGEST_BYTES) {
            end = name.offsetByCodePoints(end, -1);
        }
        return name.substring(0, end) + suffix;
    }

    private static int bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length;
    }
}
