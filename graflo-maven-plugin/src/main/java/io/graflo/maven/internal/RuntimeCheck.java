package io.graflo.maven.internal;

import java.util.Collection;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.versioning.ArtifactVersion;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.plugin.MojoFailureException;

/** Checks that a project has the libraries that a goal needs. */
final class RuntimeCheck {
    private RuntimeCheck() {}

    /**
     * Requires a GraFlo library with the plugin's major and minor version, and no older than the plugin.
     *
     * @param user what needs it, as the subject of a sentence
     */
    static void require(String artifactId, String user, Collection<Artifact> dependencies, String pluginVersion)
            throws MojoFailureException {
        String dependency = String.join(
                "\n",
                "<dependency>",
                "  <groupId>io.graflo</groupId>",
                "  <artifactId>" + artifactId + "</artifactId>",
                "  <version>" + pluginVersion + "</version>",
                "</dependency>\n");
        String version = dependencies.stream()
                .filter(artifact -> artifact.getGroupId().equals("io.graflo")
                        && artifact.getArtifactId().equals(artifactId))
                .findFirst()
                .orElseThrow(() -> new MojoFailureException(
                        user + " needs " + artifactId + " " + pluginVersion + ". Add this dependency:\n" + dependency))
                .getBaseVersion();
        if (!compatible(version, pluginVersion)) {
            throw new MojoFailureException(artifactId + " " + version + " does not go with graflo-maven-plugin "
                    + pluginVersion + ". Give both the same version:\n" + dependency);
        }
    }

    static boolean compatible(String libraryVersion, String pluginVersion) {
        ArtifactVersion library = new DefaultArtifactVersion(libraryVersion);
        ArtifactVersion plugin = new DefaultArtifactVersion(pluginVersion);
        return library.getMajorVersion() == plugin.getMajorVersion()
                && library.getMinorVersion() == plugin.getMinorVersion()
                && library.compareTo(plugin) >= 0;
    }
}
