package my_pkg;

public final class Transforms {
    private Transforms() {}

    public static String shout(String text) { return text + "!"; }
}
