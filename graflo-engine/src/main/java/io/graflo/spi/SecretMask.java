package io.graflo.spi;

import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Masks secrets in what another program says, whichever of their characters it escapes for a URL, JSON or HTML. */
public final class SecretMask {
    private static final int SHORTEST = 4;

    /** The longest first, since it may hold a shorter one. */
    private final Map<String, Spellings> spellings =
            new TreeMap<>(Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** @param plain a part of the secret that no spelling escapes, and that is quick to search for */
    private record Spellings(String plain, Pattern all) {}

    /** Knows no secret yet. */
    public SecretMask() {}

    /** Learns a secret, unless it is too short to be told from other text. */
    public void add(String secret) {
        add(secret, "", "");
    }

    /** Learns a secret that counts only where it is the whole value of a URL's parameter, or of a bearer header. */
    public void addAsValue(String secret) {
        add(secret, "(?<=\\w=|Bearer )", "(?![\\w%+/-])");
    }

    private void add(String secret, String before, String after) {
        if (secret.length() >= SHORTEST && !spellings.containsKey(secret)) {
            String plain = Stream.of(secret.split("[^A-Za-z0-9]", -1))
                    .max(Comparator.comparingInt(String::length))
                    .orElse("");
            String all = secret.codePoints().mapToObj(SecretMask::spellingsOf).collect(Collectors.joining());
            spellings.put(secret, new Spellings(plain, Pattern.compile(before + all + after)));
        }
    }

    private static String spellingsOf(int point) {
        String plain = Character.toString(point);
        if (point < 0x80 && Character.isLetterOrDigit(point)) {
            return plain;
        }
        // A message may quote a message, which escapes the escapes.
        String percent = HexFormat.of().withPrefix("%(?:25)?").formatHex(plain.getBytes(StandardCharsets.UTF_8));
        String unicode = plain.chars()
                .mapToObj(unit -> "\\\\{1,2}u" + HexFormat.of().toHexDigits((char) unit))
                .collect(Collectors.joining());
        String other = point == ' ' ? "|\\+" : point < ' ' ? "|\\\\{1,2}[bfnrt]" : "";
        return "(?:(?i:" + percent + "|" + unicode + ")|&#?\\w{1,8};|\\\\{0,3}" + Pattern.quote(plain) + other + ")";
    }

    /** The text with stars for each secret. */
    public String mask(String text) {
        String masked = text;
        for (Spellings secret : spellings.values()) {
            masked = masked.contains(secret.plain) ? secret.all.matcher(masked).replaceAll("***") : masked;
        }
        return masked;
    }
}
