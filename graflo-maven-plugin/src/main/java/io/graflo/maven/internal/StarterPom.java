package io.graflo.maven.internal;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/**
 * What a project needs in its pom to run a drafted manifest.
 *
 * @param dependencies each as {@code group:artifact:version}
 */
record StarterPom(String version, List<String> dependencies) {
    /** A whole pom. The compiler plugin that Maven 3.8 picks by default ignores {@code release}. */
    String text(String artifactId) {
        String properties = leaf("maven.compiler.source", "17")
                + leaf("maven.compiler.target", "17")
                + leaf("project.build.sourceEncoding", "UTF-8");
        String body = String.join(
                "\n",
                leaf("modelVersion", "4.0.0"),
                coordinates("com.example:" + artifactId + ":1.0-SNAPSHOT"),
                element("properties", properties),
                element("dependencies", elements(dependencies)),
                element("build", element("plugins", plugin())));
        return "<project xmlns=\"http://maven.apache.org/POM/4.0.0\">\n"
                + body.indent(2).replace("\n  \n", "\n\n") + "</project>\n";
    }

    /** What that project lacks, with where to put it; or empty text. */
    String additions(MavenProject project) {
        Set<String> present = project.getDependencies().stream()
                .map(dependency -> dependency.getGroupId() + ":" + dependency.getArtifactId())
                .collect(Collectors.toSet());
        String lacking = elements(dependencies.stream()
                .filter(dependency -> !present.contains(dependency.substring(0, dependency.lastIndexOf(':'))))
                .toList());
        Plugin plugin = project.getPlugin("io.graflo:graflo-maven-plugin");
        boolean generates = plugin != null
                && plugin.getExecutions().stream()
                        .anyMatch(execution -> execution.getGoals().contains("generate"));
        return (lacking.isEmpty() ? "" : "\nAdd to the <dependencies> of pom.xml:\n" + lacking.indent(2))
                + (generates ? "" : "\nAdd to the <plugins> of its <build>:\n" + plugin().indent(2));
    }

    private String plugin() {
        String executions = element("executions", element("execution", leaf("goals", "<goal>generate</goal>")));
        return element("plugin", coordinates("io.graflo:graflo-maven-plugin:" + version) + executions);
    }

    private static String elements(List<String> dependencies) {
        return dependencies.stream()
                .map(dependency -> element("dependency", coordinates(dependency)))
                .collect(Collectors.joining());
    }

    private static String coordinates(String joined) {
        String[] parts = joined.split(":", 3);
        return leaf("groupId", parts[0]) + leaf("artifactId", parts[1]) + leaf("version", parts[2]);
    }

    private static String element(String name, String lines) {
        return leaf(name, "\n" + lines.indent(2));
    }

    private static String leaf(String name, String text) {
        return "<" + name + ">" + text + "</" + name + ">\n";
    }
}
