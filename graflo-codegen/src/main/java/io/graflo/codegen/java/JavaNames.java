package io.graflo.codegen.java;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/** Turns any text into a Java identifier of the usual style. A {@link NameAllocator} then keeps it apart from others. */
public final class JavaNames {
    private static final int MAX_LENGTH = 60;
    private static final Pattern ACCENT = Pattern.compile("(?<=\\p{ASCII})\\p{M}+");
    private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+|[^\\p{ASCII}]");

    private JavaNames() {}

    /** {@code unit_cost} as {@code unitCost}. */
    public static String member(String text) {
        List<String> words = words(text, "field");
        return identifier(words.get(0) + capitalized(words.subList(1, words.size())));
    }

    /** {@code unit_cost} as {@code UnitCost}. */
    public static String type(String text) {
        return identifier(capitalized(words(text, "unnamed")));
    }

    /** {@code unitCost} as {@code UNIT_COST}. */
    public static String constant(String text) {
        return identifier(String.join("_", words(text, "value")).toUpperCase(Locale.ROOT));
    }

    /** {@code Unit-Cost} as {@code unit_cost}. */
    public static String packagePart(String text) {
        String name = identifier(String.join("_", words(text.toLowerCase(Locale.ROOT), "manifest")));
        return SourceVersion.isKeyword(name) ? name + "_" : name;
    }

    /** {@code lines} as {@code line}, and {@code parties} as {@code party}. Text that is no plain plural stays as it is. */
    public static String singular(String text) {
        return text.replaceFirst("(?<=\\w[^aeiou])(?<!mov|ser|spec|cook)ies$", "y")
                .replaceFirst("(?<=ss|x|ch|sh)es$|(?<=\\w\\w[^sui])(?<!alia|serie|specie|new)s$", "");
    }

    /** Lower-case ASCII words, since class files with other names do not survive every file system and locale. */
    private static List<String> words(String text, String fallback) {
        String plain =
                ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll("");
        List<String> words = new ArrayList<>();
        Matcher matcher =
                WORD.matcher(Normalizer.normalize(plain, Normalizer.Form.NFC).replace("ß", "ss"));
        while (matcher.find()) {
            int first = matcher.group().codePointAt(0);
            if (first < 128) {
                words.add(matcher.group().toLowerCase(Locale.ROOT));
            } else if (Character.isLetterOrDigit(first)) {
                words.add("u" + Integer.toHexString(first));
            }
        }
        return words.isEmpty() ? List.of(fallback) : words;
    }

    private static String capitalized(List<String> words) {
        return words.stream()
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining());
    }

    private static String identifier(String name) {
        String cut = name.substring(0, Math.min(name.length(), MAX_LENGTH));
        return Character.isDigit(cut.charAt(0)) ? "_" + cut : cut;
    }
}
