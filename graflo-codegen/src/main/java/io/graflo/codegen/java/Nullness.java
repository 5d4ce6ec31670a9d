package io.graflo.codegen.java;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import io.graflo.runtime.Generated;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes JSpecify's annotations, in a project whose code can use them. */
public record Nullness(boolean annotated) {
    private static final String PACKAGE = "org.jspecify.annotations";

    /** Annotates if JSpecify is on the class path, and is required by the module if there is one. */
    public static Nullness of(List<Path> classPath, List<Path> moduleInfos) {
        try {
            for (Path module : moduleInfos) {
                String text = Files.readString(module, StandardCharsets.ISO_8859_1);
                if (!Pattern.compile("(?m)^[^/*\n]*requires[a-z\\s]+org\\.jspecify\\s*;")
                        .matcher(text)
                        .find()) {
                    return new Nullness(false);
                }
            }
            URL[] urls = new URL[classPath.size()];
            for (int i = 0; i < urls.length; i++) {
                urls[i] = classPath.get(i).toUri().toURL();
            }
            try (URLClassLoader classes = new URLClassLoader(urls, null)) {
                return new Nullness(classes.findResource("org/jspecify/annotations/NullUnmarked.class") != null);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The type of a value that can be absent. */
    public TypeName nullable(TypeName type) {
        return type.annotated(annotation("Nullable"));
    }

    /** The annotations of a type that users call, in which whatever can be null says so. */
    public List<AnnotationSpec> onApi() {
        return Stream.concat(
                        Stream.of(AnnotationSpec.builder(Generated.class).build()), annotation("NullMarked").stream())
                .toList();
    }

    /** For code that users do not call, where a null checker has nothing to tell them. */
    public List<AnnotationSpec> unmarked() {
        return annotation("NullUnmarked");
    }

    private List<AnnotationSpec> annotation(String name) {
        return annotated
                ? List.of(AnnotationSpec.builder(ClassName.get(PACKAGE, name)).build())
                : List.of();
    }
}
