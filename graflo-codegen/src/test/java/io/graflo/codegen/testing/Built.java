package io.graflo.codegen.testing;

import io.graflo.codegen.Compilation;
import io.graflo.codegen.GeneratedFile;
import io.graflo.codegen.java.JavaNames;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaFileObject;

/** A project's classes, compiled and ready to run. */
public final class Built extends URLClassLoader {
    private final Compilation generated;
    private final Map<String, byte[]> classes = new TreeMap<>();

    Built(Compilation generated, List<JavaFileObject> classFiles, List<Path> dependencies) {
        super(dependencies.stream().map(Built::url).toArray(URL[]::new), Built.class.getClassLoader());
        this.generated = generated;
        for (JavaFileObject file : classFiles) {
            try (InputStream in = file.openInputStream()) {
                String path = file.toUri().getPath();
                classes.put(path.replaceAll("^/CLASS_OUTPUT/|\\.class$", "").replace('/', '.'), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** What the manifest compiler gave. */
    public Compilation generated() {
        return generated;
    }

    /** The class files, by binary name. */
    public Map<String, byte[]> classes() {
        return classes;
    }

    /** The generated source of the class with that simple name. */
    public String source(String simpleName) {
        return generated.sources().stream()
                .filter(file -> file.path().endsWith("/" + simpleName + ".java"))
                .findFirst()
                .orElseThrow()
                .content();
    }

    /** The manifest that {@link Project#of} was given. */
    public Manifest manifest() {
        return manifest("example");
    }

    /** Its first resource. */
    public Resource resource() {
        return manifest().resources().get(0);
    }

    /** The manifest of that file name. */
    public Manifest manifest(String name) {
        String prefix = Project.PACKAGE + "." + JavaNames.packagePart(name) + ".";
        GeneratedFile file = generated.sources().stream()
                .filter(source ->
                        className(source).startsWith(prefix) && source.content().contains("Resource> resources()"))
                .findFirst()
                .orElseThrow();
        try {
            return (Manifest) loadClass(className(file)).getField("INSTANCE").get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
    }

    static String className(GeneratedFile file) {
        return file.path().replaceFirst("\\.java$", "").replace('/', '.');
    }

    private static URL url(Path path) {
        try {
            return path.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
