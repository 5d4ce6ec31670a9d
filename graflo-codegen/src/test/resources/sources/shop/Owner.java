package shop;

import io.graflo.runtime.Name;

public final class Owner {
    public final int age = 40;

    @Name("site")
    private final String homePage = "example";

    public Owner() {}

    public String getFullName() { return "Ada King"; }
    public boolean isActive() { return true; }
    public String getHomePage() { return homePage; }
    @Deprecated public String getURL() { return null; }
    public String getSecret() throws Exception { throw new Exception(); }
}
