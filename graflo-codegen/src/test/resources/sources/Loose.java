public final class Loose {
    private Loose() {}

    public static String same(String text) { return text; }
}
