package io.graflo.codegen.java;

import com.palantir.javapoet.AnnotationSpec;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Keeps javac quiet about what a user's deprecated or generic code makes generated code do. */
public final class WarningSuppressions {
    private WarningSuppressions() {}

    /** The annotation that suppresses the warnings, if there are any. */
    public static List<AnnotationSpec> of(Set<String> warnings) {
        AnnotationSpec.Builder annotation = AnnotationSpec.builder(SuppressWarnings.class);
        new TreeSet<>(warnings).forEach(key -> annotation.addMember("value", "$S", key));
        return warnings.isEmpty() ? List.of() : List.of(annotation.build());
    }
}
