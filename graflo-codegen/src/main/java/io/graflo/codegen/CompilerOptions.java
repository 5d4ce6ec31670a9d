package io.graflo.codegen;

import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.java.JavaNames;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a compilation needs besides the manifests.
 *
 * @param packageName each manifest gets a package under this one
 * @param modules the Java class that stands for each Python module
 * @param sourcePath the roots of the project's own, uncompiled sources
 * @param classPath its dependencies, among them the runtime
 * @param sourceEncoding the encoding of the files on {@code sourcePath}
 */
public record CompilerOptions(
        String packageName,
        Map<String, String> modules,
        List<Path> sourcePath,
        List<Path> classPath,
        Charset sourceEncoding) {
    /** The package of the classes that are generated for a manifest. */
    public String packageOf(SourceFile manifest) {
        return packageName + "." + packagePart(manifest.stem());
    }

    /** Any text, such as the name of a manifest's file without its extension, as one part of a package's name. */
    public static String packagePart(String text) {
        return JavaNames.packagePart(text);
    }
}
