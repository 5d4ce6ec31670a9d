package io.graflo.codegen.symbol;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.CompilerOptions;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The Java classes that manifests can name. One instance serves a whole run, on one thread. */
public final class JavaSymbols implements AutoCloseable {
    private static final int MAX_NESTING = 5;
    private static final int MAX_TOKENS = 100;

    private final CompilerOptions options;
    private final Map<ClassName, List<JavaMethod>> methods = new HashMap<>();
    private final Map<JavaClass, List<JavaAccessor>> accessors = new HashMap<>();
    private @Nullable Session session;

    /** The classes on the options' paths and in the JDK. javac starts at the first lookup. */
    public JavaSymbols(CompilerOptions options) {
        this.options = options;
    }

    /** The options of the build. */
    public CompilerOptions options() {
        return options;
    }

    /** The class of that canonical name, or null. */
    public @Nullable JavaClass find(String name) {
        TypeElement element = session().elements().getTypeElement(name);
        return element == null ? null : session().types().classOf(element);
    }

    /** As {@link #find}, for a name that may have type arguments. */
    public @Nullable JavaClass findApplied(String name) {
        Deque<String> tokens = new ArrayDeque<>(List.of(name.strip().split("\\s*(?=[<,>])|(?<=[<,>])\\s*")));
        tokens.removeIf(String::isEmpty);
        DeclaredType type =
                tokens.size() > MAX_TOKENS ? null : session().types().parse(tokens);
        return type == null || !tokens.isEmpty()
                ? null
                : applied(session().types().typeOf(type));
    }

    /** The type's class, with those type arguments that generated code can write; null if it has no class. */
    public @Nullable JavaClass applied(JavaType type) {
        // A class that holds itself with longer arguments would give ever more of them.
        return type.name() instanceof ParameterizedTypeName name
                        && name.toString().split("<", -1).length <= MAX_NESTING
                ? type.requireClass().with(name)
                : type.declaration();
    }

    /** The methods that the class declares, and the static ones that it inherits. */
    public List<JavaMethod> methods(JavaClass owner) {
        return methods.computeIfAbsent(owner.name(), name -> session().members().methods(element(name)));
    }

    /** A record's components in their order, or a bean's properties by name. */
    public List<JavaAccessor> accessors(JavaClass owner) {
        return accessors.computeIfAbsent(
                owner, type -> session().members().accessors(session().types().mirrorOf(type)));
    }

    /** The names of the top-level classes in the package that a class of this name would be in. */
    public List<String> classesBeside(String name) {
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        return SourceVersion.isName(packageName) ? session().javac().classesIn(packageName) : List.of();
    }

    /** The names of the top-level classes in the project's sources. */
    public List<String> ownClasses() {
        return session().javac().ownClasses();
    }

    /** The first syntax error, as {@code file:line: message}, in the source of a class that was looked up; or null. */
    public @Nullable String syntaxError(String className) {
        return session().javac().syntaxError(className);
    }

    /** Where one of a class's methods is declared, as {@code file:line}; null if not in the project's sources. */
    public @Nullable String locate(JavaClass owner, JavaMethod method) {
        return session()
                .members()
                .element(element(owner.name()), method)
                .map(session().javac()::locate)
                .orElse(null);
    }

    /** A static field of the class that is not thread-safe, unless the method is synchronized; or null. */
    public @Nullable UnsafeField unguardedField(JavaClass owner, JavaMethod method) {
        TypeElement element = element(owner.name());
        UnsafeField field = new UnsafeFieldFinder(session().javac(), session().types()).find(element);
        boolean guarded = field == null
                || session().members().element(element, method).stream()
                        .anyMatch(found -> found.getModifiers().contains(Modifier.SYNCHRONIZED));
        return guarded ? null : field;
    }

    /** The project's source files that lookups have read, sorted. */
    public List<Path> sourcesRead() {
        return session == null ? List.of() : session.javac().sourcesRead();
    }

    @Override
    public void close() {
        if (session != null) {
            session.javac().close();
        }
    }

    private TypeElement element(ClassName name) {
        return session().elements().getTypeElement(name.canonicalName());
    }

    private Session session() {
        if (session == null) {
            JavacSession javac = new JavacSession(options);
            Elements elements = javac.task().getElements();
            Types types = javac.task().getTypes();
            TypeReader reader = new TypeReader(elements, types);
            session = new Session(javac, elements, reader, new MemberReader(elements, types, reader));
        }
        return session;
    }

    private record Session(JavacSession javac, Elements elements, TypeReader types, MemberReader members) {}
}
