package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaSymbols;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** Finds the methods that {@code module} and {@code foo} name. */
final class FunctionFinder {
    private final JavaSymbols symbols;
    private final Diagnostics diagnostics;
    private final Function<MethodSignature, @Nullable String> obstacle;
    private final Map<List<String>, List<MethodSignature>> found = new HashMap<>();

    /** {@code obstacle} says why a method is of no use to the caller, or gives null. */
    FunctionFinder(JavaSymbols symbols, Diagnostics diagnostics, Function<MethodSignature, @Nullable String> obstacle) {
        this.obstacle = obstacle;
        this.symbols = symbols;
        this.diagnostics = diagnostics;
    }

    /** The overloads that generated code can call. If there is none, the reason is reported. */
    List<MethodSignature> find(FunctionRef function) {
        List<String> key = List.of(function.module().text(), function.foo().text());
        List<MethodSignature> overloads = found.getOrDefault(key, List.of());
        if (overloads.isEmpty()) {
            JavaClass owner = module(function.module());
            overloads = owner == null ? List.of() : overloads(owner, function);
            found.put(key, overloads);
        }
        return overloads;
    }

    private @Nullable JavaClass module(SourceToken module) {
        String name = module.text();
        String mapped = ShippedFunctions.modules()
                .getOrDefault(name, symbols.options().modules().get(name));
        int last = name.lastIndexOf('.') + 1;
        String conventional = name.substring(0, last) + JavaNames.type(name.substring(last));
        JavaClass owner = symbols.find(mapped != null ? mapped : name);
        if (owner == null && mapped == null && SourceVersion.isIdentifier(name.substring(last))) {
            owner = symbols.find(conventional);
        }
        if (owner == null) {
            if (!reportSyntaxError(module, mapped != null ? mapped : name)
                    && !reportSyntaxError(module, conventional)) {
                diagnostics.report(mapped != null ? notMapped(module, mapped) : unknown(module, conventional));
            }
        } else if (owner.barrier() != null) {
            diagnostics.report(
                    DiagnosticCode.UNUSABLE_FUNCTION,
                    module.span(),
                    "generated code cannot call module '" + name + "': class " + owner.name() + " " + owner.barrier());
            return null;
        }
        return owner;
    }

    /**
     * Reports a syntax error in the class's source, in place of a finding that may only follow from it. Where all fits,
     * it is left to the real compiler, which may know a newer Java.
     */
    boolean reportSyntaxError(SourceToken module, String className) {
        String error = symbols.syntaxError(className);
        if (error != null) {
            diagnostics.report(
                    DiagnosticCode.UNUSABLE_FUNCTION,
                    module.span(),
                    "module '" + module.text() + "' has a syntax error: " + error);
        }
        return error != null;
    }

    private Diagnostic notMapped(SourceToken module, String className) {
        String message = "module '" + module.text() + "' stands for class " + className + ", which cannot be found";
        return new Diagnostic(DiagnosticCode.UNKNOWN_MODULE, module.span(), message)
                .withHint(
                        ShippedFunctions.modules().containsKey(module.text())
                                ? "add io.graflo:graflo-runtime to the project's dependencies"
                                : nearClass(symbols, className));
    }

    private Diagnostic unknown(SourceToken module, String conventional) {
        Set<String> modules = new TreeSet<>(ShippedFunctions.modules().keySet());
        modules.addAll(symbols.options().modules().keySet());
        String hint = NameSuggestions.didYouMean(module.text(), modules);
        if (hint == null) {
            hint = nearClass(symbols, module.text());
        }
        if (hint == null) {
            hint = "name a Java class"
                    + (conventional.contains(".") ? ", write class " + conventional : "")
                    + ", map the module to a class in the plugin's <modules>, or use one of "
                    + String.join(", ", modules);
        }
        return new Diagnostic(
                        DiagnosticCode.UNKNOWN_MODULE,
                        module.span(),
                        "there is no module or class '" + module.text() + "'")
                .withHint(hint);
    }

    /** The hint for a class that does not exist. Only simple names are compared, or every short one would be close. */
    static @Nullable String nearClass(JavaSymbols symbols, String name) {
        int last = name.lastIndexOf('.') + 1;
        List<String> beside = symbols.classesBeside(name).stream()
                .map(other -> other.substring(last))
                .toList();
        String simple = name.substring(last);
        return NameSuggestions.nearest(simple, beside)
                .map(near -> name.substring(0, last) + near)
                .or(() -> simple.matches("\\p{Lu}.+") ? elsewhere(symbols, name, simple) : Optional.empty())
                .map(near -> "did you mean '" + near + "'?")
                .orElse(null);
    }

    /** A class of that simple name in the project or the JDK, or else one of the project's with a longer name. */
    private static Optional<String> elsewhere(JavaSymbols symbols, String name, String simple) {
        List<String> own = symbols.ownClasses();
        return Stream.of(
                        own.stream().filter(other -> other.endsWith("." + simple)),
                        Stream.of("java.lang.", "java.util.", "java.time.", "java.math.")
                                .map(prefix -> prefix + name)
                                .filter(other -> symbols.find(other) != null),
                        own.stream().filter(other -> other.startsWith(name)))
                .flatMap(Function.identity())
                .filter(other -> !other.equals(name))
                .findFirst();
    }

    private List<MethodSignature> overloads(JavaClass owner, FunctionRef function) {
        SourceToken foo = function.foo();
        List<MethodSignature> all = symbols.methods(owner).stream()
                .filter(method -> !ShippedFunctions.includes(owner) || method.isPublic())
                .filter(method -> !ShippedFunctions.isTextOverload(owner, method))
                .map(method -> new MethodSignature(owner, method))
                .toList();
        List<MethodSignature> named =
                all.stream().filter(signature -> signature.isNamed(foo.text())).toList();
        List<MethodSignature> usable = named.stream()
                .filter(signature -> obstacle.apply(signature) == null)
                .toList();
        if (usable.isEmpty()
                && reportSyntaxError(function.module(), owner.name().canonicalName())) {
            return usable;
        } else if (named.isEmpty()) {
            String message = "module '" + function.module().text() + "' has no function '" + foo.text() + "'";
            diagnostics.report(DiagnosticCode.UNKNOWN_FUNCTION, foo.span(), message, nearFunction(foo.text(), all));
        } else if (usable.isEmpty()) {
            MethodSignature first = named.get(0);
            String place = symbols.locate(owner, first.method());
            diagnostics.report(
                    DiagnosticCode.UNUSABLE_FUNCTION,
                    foo.span(),
                    "'" + foo.text() + "' names " + owner.name().simpleName() + "." + first
                            + ", which cannot be called: " + obstacle.apply(first),
                    place == null ? null : "it is declared at " + place);
        }
        List<MethodSignature> exact = usable.stream()
                .filter(signature -> signature.name().equals(foo.text()))
                .toList();
        return exact.isEmpty() ? usable : exact;
    }

    private String nearFunction(String written, List<MethodSignature> all) {
        List<String> names = all.stream()
                .filter(signature ->
                        signature.method().isPublic() && signature.method().isStatic())
                .map(signature -> written.contains("_") && signature.method().alias() == null
                        ? NameMapping.snake(signature.name())
                        : signature.name())
                .toList();
        String hint = NameSuggestions.didYouMean(written, names);
        if (hint != null) {
            return hint;
        }
        if (written.contains(".")) {
            return "foo is a plain name, without dots";
        }
        for (Map.Entry<String, String> module : ShippedFunctions.modules().entrySet()) {
            JavaClass other = symbols.find(module.getValue());
            if (other != null
                    && symbols.methods(other).stream()
                            .anyMatch(method ->
                                    method.isPublic() && new MethodSignature(other, method).isNamed(written))) {
                return "module '" + module.getKey() + "' has one";
            }
        }
        return names.stream()
                .filter(name -> written.length() > 3 && name.startsWith(written))
                .findFirst()
                .map(name -> "did you mean '" + name + "'?")
                .orElse(
                        names.isEmpty()
                                ? "it has no public static method"
                                : "its functions are " + MessageText.allOf(new TreeSet<>(names)));
    }
}
