package io.graflo.maven.internal;

import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Fails before javac would, where the project compiles for a Java that is too old for generated code. */
enum CompilerLevel {
    MAIN("compile", "release", "source"),
    TEST("testCompile", "testRelease", "release", "testSource", "source");

    private static final int NEEDED = 17;

    private final String goal;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
    private final List<String> parameters;

    /** {@code parameters} are those of maven-compiler-plugin that set the level, the strongest first. */
    CompilerLevel(String goal, String... parameters) {
        this.goal = goal;
        this.parameters = List.of(parameters);
    }

    /** One execution that is new enough will do, since the others may leave out the generated sources. */
    void require(@Nullable Plugin compiler, Properties properties) throws MojoFailureException {
        List<String> faults = Stream.ofNullable(compiler)
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains(goal))
                .map(execution -> fault(execution, properties))
                .toList();
        if (!faults.isEmpty() && !faults.contains("")) {
            throw new MojoFailureException("Generated code needs Java " + NEEDED + " or newer, but " + faults.get(0)
                    + " this to the pom's <properties>:\n" + property("source") + property("target"));
        }
    }

    /** The compiler plugin that Maven 3.8 picks by default ignores {@code release}, so the advice does not use it. */
    private static String property(String name) {
        return "<maven.compiler." + name + ">" + NEEDED + "</maven.compiler." + name + ">\n";
    }

    /** What is wrong, up to the verb of the remedy; empty if the level is high enough or cannot be told. */
    private String fault(PluginExecution execution, Properties properties) {
        Xpp3Dom configuration =
                Objects.requireNonNullElse((Xpp3Dom) execution.getConfiguration(), new Xpp3Dom("configuration"));
        if (String.valueOf(configuration.getChild("compilerArgs")).matches("(?s).*>--?(release|source)\\b.*")) {
            return "";
        }
        for (String parameter : parameters) {
            Xpp3Dom child = configuration.getChild(parameter);
            String configured = child == null ? "" : Objects.requireNonNullElse(child.getValue(), "");
            String property = "maven.compiler." + parameter;
            String level = (configured.isBlank() ? properties.getProperty(property, "") : configured).strip();
            if (level.isEmpty()) {
                continue;
            } else if (!level.matches("(1\\.)?\\d\\d?") || Integer.parseInt(level.replace("1.", "")) >= NEEDED) {
                return "";
            }
            return configured.isBlank()
                    ? property + " is " + level + ". In its place, add"
                    : "maven-compiler-plugin's <" + parameter + "> is " + level + ". Remove that, and add";
        }
        return "no level is set, which means Java 8 or older. Add";
    }
}
