package io.graflo.codegen.symbol;

import io.graflo.runtime.Name;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Reads annotations from their mirrors, which also works when a value names something that does not exist yet. */
final class AnnotationReader {
    private AnnotationReader() {}

    /** What is written for that member, an array giving its items; null if the annotation is absent. */
    static @Nullable List<String> values(Element element, Class<? extends Annotation> type, String member) {
        for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
            TypeElement declaration = (TypeElement) mirror.getAnnotationType().asElement();
            if (declaration.getQualifiedName().contentEquals(type.getName())) {
                return mirror.getElementValues().entrySet().stream()
                        .filter(entry -> entry.getKey().getSimpleName().contentEquals(member))
                        .flatMap(entry -> texts(entry.getValue()))
                        .toList();
            }
        }
        return null;
    }

    /** The value of a member that is no array, or null if it is not written. */
    static @Nullable String value(Element element, Class<? extends Annotation> type, String member) {
        List<String> values = values(element, type, member);
        return values == null || values.isEmpty() ? null : values.get(0);
    }

    /** The enum constants that the annotation's value lists. */
    static <E extends Enum<E>> List<E> constants(Element element, Class<? extends Annotation> type, E[] all) {
        List<String> names = values(element, type, "value");
        return Stream.of(all)
                .filter(constant -> names != null && names.contains(constant.name()))
                .toList();
    }

    static @Nullable String alias(Element element) {
        return value(element, Name.class, "value");
    }

    private static Stream<String> texts(AnnotationValue value) {
        if (value.getValue() instanceof List<?> items) {
            return items.stream().flatMap(item -> texts((AnnotationValue) item));
        }
        return Stream.of(value.getValue().toString());
    }
}
