package io.graflo.codegen.diagnostic;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the name that was probably meant. */
public final class NameSuggestions {
    private static final int MAX_EDITS = 2;

    private NameSuggestions() {}

    /** The hint {@code did you mean 'x'?}, or null if no candidate is close. */
    public static @Nullable String didYouMean(String written, Collection<String> candidates) {
        return nearest(written, candidates)
                .map(name -> "did you mean '" + name + "'?")
                .orElse(null);
    }

    /** The closest candidate, if one is close. Letter case, underscores and dashes count for nothing. */
    public static Optional<String> nearest(String written, Collection<String> candidates) {
        String wanted = fold(written);
        int best = Math.min(MAX_EDITS, wanted.length() / 3) + 1;
        String nearest = null;
        for (String candidate : candidates) {
            String folded = fold(candidate);
            if (!candidate.equals(written) && Math.abs(folded.length() - wanted.length()) < best) {
                int edits = edits(wanted, folded);
                if (edits < best) {
                    best = edits;
                    nearest = candidate;
                }
            }
        }
        return Optional.ofNullable(nearest);
    }

    /**
     * Whether one name looks like a slip for the other. This is stricter than {@link #nearest}, since both may be
     * right: names that differ at an end, as {@code user_id} and {@code user_ip} do, or in a digit, are no slips.
     */
    public static boolean isSlip(String written, String meant) {
        String a = fold(written);
        String b = fold(meant);
        if (a.equals(b)) {
            return !written.startsWith("_") && !meant.startsWith("_");
        } else if (Math.min(a.length(), b.length()) < 4 || a.charAt(0) != b.charAt(0) || edits(a, b) != 1) {
            return false;
        }
        boolean sameLetters = Arrays.equals(
                a.chars().distinct().sorted().toArray(),
                b.chars().distinct().sorted().toArray());
        boolean inside = Math.max(a.length(), b.length()) > 4 && a.charAt(a.length() - 1) == b.charAt(b.length() - 1);
        return a.replaceAll("\\D", "").equals(b.replaceAll("\\D", "")) && (sameLetters || inside) && !b.equals(a + "s");
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
    }

    /** Insertions, deletions, replacements and swaps of neighbours; only a band around the diagonal can matter. */
    private static int edits(String a, String b) {
        return edits(a, 0, b, 0, MAX_EDITS);
    }

    private static int edits(String a, int fromA, String b, int fromB, int budget) {
        int i = fromA;
        int j = fromB;
        while (i < a.length() && j < b.length() && a.charAt(i) == b.charAt(j)) {
            i++;
            j++;
        }
        if (i == a.length() || j == b.length()) {
            return a.length() - i + b.length() - j;
        }
        if (budget == 0) {
            return MAX_EDITS + 1;
        }
        int rest = Math.min(
                edits(a, i + 1, b, j + 1, budget - 1),
                Math.min(edits(a, i + 1, b, j, budget - 1), edits(a, i, b, j + 1, budget - 1)));
        if (i + 1 < a.length()
                && j + 1 < b.length()
                && a.charAt(i) == b.charAt(j + 1)
                && a.charAt(i + 1) == b.charAt(j)) {
            rest = Math.min(rest, edits(a, i + 2, b, j + 2, budget - 1));
        }
        return rest + 1;
    }
}
