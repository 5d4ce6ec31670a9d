package io.graflo.codegen.symbol;

import io.graflo.runtime.Default;
import io.graflo.runtime.function.Gives;
import io.graflo.runtime.function.Kind;
import io.graflo.runtime.function.Passed;
import io.graflo.runtime.function.Takes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Turns the members of javac's classes into plain values, in an order that is the same on every JDK. */
record MemberReader(Elements elements, Types types, TypeReader reader) {
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu})(.*)");

    List<JavaMethod> methods(TypeElement owner) {
        List<ExecutableElement> all = ElementFilter.methodsIn(elements.getAllMembers(owner));
        boolean inJdk = reader.classOf(owner).inJdk();
        return all.stream()
                .filter(method -> owner.equals(method.getEnclosingElement()) || isInherited(method, all))
                .map(method -> method(method, inJdk))
                .sorted(Comparator.comparing(JavaMethod::name)
                        .thenComparingInt(method -> method.parameters().size())
                        .thenComparing(method -> method.parameters().stream()
                                .map(parameter -> parameter.type().raw().toString())
                                .collect(Collectors.joining(","))))
                .toList();
    }

    Optional<ExecutableElement> element(TypeElement owner, JavaMethod wanted) {
        return ElementFilter.methodsIn(elements.getAllMembers(owner)).stream()
                .filter(method -> method.getSimpleName().contentEquals(wanted.name()))
                .filter(method -> method(method, reader.classOf(owner).inJdk()).equals(wanted))
                .findFirst();
    }

    List<JavaAccessor> accessors(DeclaredType type) {
        TypeElement owner = (TypeElement) type.asElement();
        return owner.getKind() == ElementKind.RECORD ? components(owner, type) : properties(owner, type);
    }

    private boolean isInherited(ExecutableElement method, List<ExecutableElement> all) {
        return method.getModifiers().contains(Modifier.STATIC)
                && Objects.requireNonNull(method.getEnclosingElement()).getKind() != ElementKind.INTERFACE
                && all.stream().noneMatch(other -> elements.hides(other, method));
    }

    private JavaMethod method(ExecutableElement method, boolean inJdk) {
        String items = AnnotationReader.value(method, Gives.class, "items");
        return new JavaMethod(
                method.getSimpleName().toString(),
                AnnotationReader.alias(method),
                method.getModifiers().contains(Modifier.PUBLIC),
                method.getModifiers().contains(Modifier.STATIC),
                method.getParameters().stream()
                        .map(parameter -> parameter(method, parameter, inJdk))
                        .toList(),
                method.isVarArgs(),
                reader.typeOf(method.getReturnType()),
                AnnotationReader.constants(method, Gives.class, Kind.values()),
                items != null && items.matches("\\d+") ? Integer.parseInt(items) : -1,
                throwsBeyond(method, Exception.class),
                reader.deprecations(method));
    }

    private JavaMethod.Parameter parameter(ExecutableElement method, VariableElement parameter, boolean inJdk) {
        // javac makes up these names for a class file that has none.
        boolean madeUp = IntStream.range(0, method.getParameters().size())
                .allMatch(i -> method.getParameters().get(i).getSimpleName().contentEquals("arg" + i));
        List<Passed.By> passed = AnnotationReader.constants(parameter, Passed.class, Passed.By.values());
        return new JavaMethod.Parameter(
                method.getParameters().indexOf(parameter),
                inJdk || madeUp ? null : parameter.getSimpleName().toString(),
                AnnotationReader.alias(parameter),
                reader.typeOf(parameter.asType()),
                AnnotationReader.values(parameter, Default.class, "value"),
                AnnotationReader.constants(parameter, Takes.class, Kind.values()),
                passed.isEmpty() ? null : passed.get(0));
    }

    /** Whether the method declares something other than errors and exceptions of that class. */
    private boolean throwsBeyond(ExecutableElement method, Class<? extends Exception> allowed) {
        return method.getThrownTypes().stream()
                .filter(thrown -> thrown.getKind() == TypeKind.DECLARED)
                .map(reader::typeOf)
                .anyMatch(thrown -> !thrown.isA(allowed) && !thrown.isA(Error.class));
    }

    private List<JavaAccessor> components(TypeElement owner, DeclaredType seen) {
        Map<String, ExecutableElement> methods = new HashMap<>();
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (method.getParameters().isEmpty()) {
                methods.put(method.getSimpleName().toString(), method);
            }
        }
        List<JavaAccessor> accessors = new ArrayList<>();
        for (Element component : owner.getRecordComponents()) {
            String name = component.getSimpleName().toString();
            Element method = methods.containsKey(name) ? methods.get(name) : component;
            String alias = AnnotationReader.alias(AnnotationReader.alias(method) != null ? method : component);
            TypeMirror type = owner.getTypeParameters().isEmpty() ? component.asType() : types.asMemberOf(seen, method);
            type = type.getKind() == TypeKind.EXECUTABLE ? ((ExecutableType) type).getReturnType() : type;
            accessors.add(new JavaAccessor(name, alias, name + "()", reader.typeOf(type), reader.deprecations(method)));
        }
        return accessors;
    }

    private List<JavaAccessor> properties(TypeElement owner, DeclaredType seen) {
        List<? extends Element> members = elements.getAllMembers(owner);
        Map<String, String> fieldAliases = new HashMap<>();
        Map<String, JavaAccessor> found = new TreeMap<>();
        for (VariableElement field : ElementFilter.fieldsIn(members)) {
            String name = field.getSimpleName().toString();
            String alias = AnnotationReader.alias(field);
            if (alias != null) {
                fieldAliases.put(name, alias);
            }
            if (isReadable(field)) {
                found.put(
                        name,
                        new JavaAccessor(
                                name,
                                alias,
                                name,
                                reader.typeOf(types.asMemberOf(seen, field)),
                                reader.deprecations(field)));
            }
        }
        for (ExecutableElement method : ElementFilter.methodsIn(members)) {
            Matcher getter = GETTER.matcher(method.getSimpleName());
            String alias = AnnotationReader.alias(method);
            if ((getter.matches() || alias != null) && isGetter(method)) {
                String name = getter.matches()
                        ? property(getter)
                        : method.getSimpleName().toString();
                TypeMirror type = ((ExecutableType) types.asMemberOf(seen, method)).getReturnType();
                found.put(
                        name,
                        new JavaAccessor(
                                name,
                                alias != null ? alias : fieldAliases.get(name),
                                method.getSimpleName() + "()",
                                reader.typeOf(type),
                                reader.deprecations(method)));
            }
        }
        return List.copyOf(found.values());
    }

    /** As in JavaBeans, {@code getURL} stays {@code URL}. */
    private static String property(Matcher getter) {
        String rest = getter.group(2);
        boolean acronym = !rest.isEmpty() && Character.isUpperCase(rest.charAt(0));
        return (acronym ? getter.group(1) : getter.group(1).toLowerCase(Locale.ROOT)) + rest;
    }

    private boolean isGetter(ExecutableElement method) {
        return isReadable(method)
                && method.getParameters().isEmpty()
                && method.getReturnType().getKind() != TypeKind.VOID
                && !method.getSimpleName().contentEquals("getClass")
                && !throwsBeyond(method, RuntimeException.class);
    }

    private static boolean isReadable(Element member) {
        return member.getModifiers().contains(Modifier.PUBLIC)
                && !member.getModifiers().contains(Modifier.STATIC);
    }
}
