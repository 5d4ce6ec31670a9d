package io.graflo.maven.internal;

import io.graflo.codegen.CompilerOptions;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.plugin.MojoFailureException;
import org.jspecify.annotations.Nullable;

/** Finds the generated classes that stand for whole manifests. */
final class ManifestClasses {
    static final String INTERFACE = "io.graflo.runtime.Manifest";

    private ManifestClasses() {}

    /** The names of those among the generated classes, sorted. No class is initialised. */
    static List<String> among(Collection<String> generated, List<String> classPath)
            throws IOException, ClassNotFoundException {
        List<URL> urls = new ArrayList<>();
        for (String entry : classPath) {
            urls.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Class<?> manifest = loader.loadClass(INTERFACE);
            List<String> names = new ArrayList<>();
            for (String name : new TreeSet<>(generated)) {
                if (manifest.isAssignableFrom(loader.loadClass(name))) {
                    names.add(name);
                }
            }
            return names;
        }
    }

    /** The one that a file's name or a class's name picks, or the only one. */
    static String choose(List<String> classes, @Nullable String choice) throws MojoFailureException {
        List<String> chosen = classes.stream()
                .filter(name -> choice == null
                        || name.equals(choice)
                        || packagePart(name).equals(packagePartOfFile(choice)))
                .toList();
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        String problem = chosen.isEmpty() ? "There is no manifest '" + choice + "'" : "There are several manifests";
        List<String> parts = classes.stream().map(ManifestClasses::packagePart).toList();
        List<String> choices = Set.copyOf(parts).size() == parts.size() ? parts : classes;
        throw new MojoFailureException(problem + ". Give -Dgraflo.manifest one of: " + String.join(", ", choices));
    }

    static String packagePart(String className) {
        String packageName = className.substring(0, className.lastIndexOf('.'));
        return packageName.substring(packageName.lastIndexOf('.') + 1);
    }

    static String packagePartOfFile(String path) {
        return CompilerOptions.packagePart(path.replaceFirst(".*[/\\\\]", "").replaceFirst("\\.ya?ml$", ""));
    }
}
