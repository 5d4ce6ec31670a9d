package io.graflo.codegen.symbol;

import java.util.Collections;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds static fields of the types that change when they are used. A map or a list may only be read, and is none. */
record UnsafeFieldFinder(JavacSession javac, TypeReader reader) {
    /** With their subtypes. {@code java.text.Format} is not among them, since some libraries' formats are safe. */
    private static final Set<String> NOT_THREAD_SAFE = Set.of(
            "java.lang.StringBuilder",
            "java.nio.charset.CharsetDecoder",
            "java.nio.charset.CharsetEncoder",
            "java.security.MessageDigest",
            "java.security.Signature",
            "java.text.BreakIterator",
            "java.text.DateFormat",
            "java.text.MessageFormat",
            "java.text.NumberFormat",
            "java.text.ParsePosition",
            "java.util.Calendar",
            "java.util.Formatter",
            "java.util.Scanner",
            "java.util.SplittableRandom",
            "java.util.regex.Matcher",
            "java.util.zip.Checksum",
            "java.util.zip.Deflater",
            "java.util.zip.Inflater",
            "javax.crypto.Cipher",
            "javax.crypto.Mac",
            "javax.xml.parsers.DocumentBuilder",
            "javax.xml.parsers.SAXParser",
            "javax.xml.transform.Transformer",
            "javax.xml.validation.Validator",
            "javax.xml.xpath.XPath",
            "javax.xml.xpath.XPathExpression");

    /** The first such field of the class or its superclasses, outside the JDK. */
    @Nullable
    UnsafeField find(TypeElement owner) {
        if (reader.classOf(owner).inJdk()) {
            return null;
        }
        for (VariableElement field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
            if (!field.getModifiers().contains(Modifier.STATIC)) {
                continue;
            }
            JavaType type = reader.typeOf(field.asType());
            // A queue is a pool, from which a thread takes an instance for itself.
            Optional<JavaType> unsafe = type.withItems()
                    .takeWhile(part -> !part.isA(Queue.class))
                    .filter(UnsafeFieldFinder::isUnsafe)
                    .findFirst();
            if (unsafe.isPresent()) {
                return new UnsafeField(
                        owner.getSimpleName().toString(),
                        field.getSimpleName().toString(),
                        type,
                        unsafe.orElseThrow(),
                        javac.locate(field));
            }
        }
        return owner.getSuperclass().getKind() == TypeKind.DECLARED
                ? find((TypeElement) ((DeclaredType) owner.getSuperclass()).asElement())
                : null;
    }

    private static boolean isUnsafe(JavaType type) {
        JavaClass declaration = type.declaration();
        return declaration != null && !Collections.disjoint(declaration.supertypes(), NOT_THREAD_SAFE);
    }
}
