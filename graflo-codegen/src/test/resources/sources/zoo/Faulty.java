package zoo;

import io.graflo.runtime.Default;
import java.util.Map;
import java.util.Optional;

/** Binding must not run this class. */
public final class Faulty {
    static {
        if (true) {
            throw new IllegalStateException("loaded");
        }
    }

    record Secret(String a, String b) {}

    static final class Hidden {
        public static String same(String text) { return text; }
    }

    private Faulty() {}

    static String shy(String text) { return text; }
    public String instance(String text) { return text; }
    public static void nothing(String text) {}
    public static String risky(String text) throws Throwable { return text; }
    public static String optional(Optional<String> text) { return ""; }
    public static String primitives(int[] numbers) { return ""; }
    public static String keyed(Map<Integer, String> map) { return ""; }
    public static String badDefault(String text, @Default("many") int count) { return text; }
    public static String takesSecret(Secret secret) { return ""; }
    public static Secret secret(String text) { return new Secret(text, text); }
    public static String constant() { return ""; }
}
