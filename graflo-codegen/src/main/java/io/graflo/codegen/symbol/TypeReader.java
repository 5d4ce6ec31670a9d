package io.graflo.codegen.symbol;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Turns javac's classes and types into plain values. It asks for kinds, since one mirror implements several interfaces. */
final class TypeReader {
    /** Ends the walk through a type that holds itself, such as a tree that is a list of trees. */
    private static final int MAX_DEPTH = 8;

    private static final Set<String> HOLDERS =
            Set.of("java.lang.Iterable", "java.util.Collection", "java.util.Map", "java.util.Optional");

    private final Elements elements;
    private final Types types;
    private final Map<TypeElement, JavaClass> classes = new HashMap<>();
    private final Map<TypeName, DeclaredType> mirrors = new HashMap<>();

    TypeReader(Elements elements, Types types) {
        this.elements = elements;
        this.types = types;
    }

    JavaClass classOf(TypeElement element) {
        return classes.computeIfAbsent(element, this::read);
    }

    JavaType typeOf(TypeMirror mirror) {
        return typeOf(mirror, 0);
    }

    /** The type from which the class's members are seen. */
    DeclaredType mirrorOf(JavaClass type) {
        return (DeclaredType)
                (type.applied() == null
                        ? elements.getTypeElement(type.name().canonicalName()).asType()
                        : types.capture(mirrors.get(type.applied())));
    }

    /** The type that text such as {@code shop.Page<shop.Item>} names, or null. It takes the tokens that it reads. */
    @Nullable
    DeclaredType parse(Deque<String> tokens) {
        TypeElement element = tokens.isEmpty() ? null : elements.getTypeElement(tokens.remove());
        if (element == null || !"<".equals(tokens.peek())) {
            return element == null ? null : types.getDeclaredType(element);
        }
        List<TypeMirror> arguments = new ArrayList<>();
        for (TypeParameterElement parameter : element.getTypeParameters()) {
            DeclaredType argument = (arguments.isEmpty() ? "<" : ",").equals(tokens.poll()) ? parse(tokens) : null;
            if (argument == null
                    || !parameter.getBounds().stream()
                            .allMatch(bound -> types.isAssignable(argument, types.erasure(bound)))) {
                return null;
            }
            arguments.add(argument);
        }
        return ">".equals(tokens.poll()) ? types.getDeclaredType(element, arguments.toArray(TypeMirror[]::new)) : null;
    }

    /** The warnings that using the element gives, for itself and for the classes around it. */
    Set<String> deprecations(Element element) {
        Set<String> keys = new TreeSet<>();
        for (Element part : withEnclosing(element)) {
            if (elements.isDeprecated(part)) {
                keys.add(
                        "true".equals(AnnotationReader.value(part, Deprecated.class, "forRemoval"))
                                ? "removal"
                                : "deprecation");
            }
        }
        return keys;
    }

    private static List<Element> withEnclosing(Element element) {
        return Stream.iterate(element, part -> part.getKind() != ElementKind.PACKAGE, Element::getEnclosingElement)
                .toList();
    }

    private JavaClass read(TypeElement element) {
        List<? extends Element> constants = element.getEnclosedElements().stream()
                .filter(member -> member.getKind() == ElementKind.ENUM_CONSTANT)
                .toList();
        Set<String> deprecations = deprecations(element);
        constants.forEach(constant -> deprecations.addAll(deprecations(constant)));
        return new JavaClass(
                ClassName.get(element),
                category(element),
                !elements.getModuleOf(element).isUnnamed(),
                element.getTypeParameters().size(),
                supertypes(element.asType(), new LinkedHashMap<>()).keySet(),
                constants.stream()
                        .map(constant -> constant.getSimpleName().toString())
                        .toList(),
                barrier(element),
                deprecations,
                null);
    }

    private static JavaClass.Category category(TypeElement element) {
        return switch (element.getKind()) {
            case ENUM -> JavaClass.Category.ENUM;
            case RECORD -> JavaClass.Category.RECORD;
            case CLASS ->
                element.getModifiers().contains(Modifier.FINAL)
                        ? JavaClass.Category.FINAL_CLASS
                        : JavaClass.Category.CLASS;
            default -> JavaClass.Category.INTERFACE;
        };
    }

    private @Nullable String barrier(TypeElement element) {
        PackageElement home = elements.getPackageOf(element);
        if (home.isUnnamed()) {
            return "is in the unnamed package";
        }
        for (Element part : withEnclosing(element)) {
            if (!part.getModifiers().contains(Modifier.PUBLIC)) {
                return part.equals(element)
                        ? "is not public"
                        : "is inside " + part.getSimpleName() + ", which is not public";
            }
        }
        ModuleElement module = elements.getModuleOf(element);
        boolean exported = module.isUnnamed()
                || ElementFilter.exportsIn(module.getDirectives()).stream()
                        .anyMatch(exports -> exports.getPackage().equals(home) && exports.getTargetModules() == null);
        return exported ? null : "is not exported by module " + module.getQualifiedName();
    }

    private Map<String, DeclaredType> supertypes(TypeMirror mirror, Map<String, DeclaredType> found) {
        if (mirror.getKind() == TypeKind.DECLARED) {
            DeclaredType type = (DeclaredType) mirror;
            if (found.putIfAbsent(
                            ((TypeElement) type.asElement()).getQualifiedName().toString(), type)
                    == null) {
                types.directSupertypes(type).forEach(parent -> supertypes(parent, found));
            }
        }
        return found;
    }

    private JavaType typeOf(TypeMirror mirror, int depth) {
        if (depth > MAX_DEPTH) {
            return object(null);
        }
        return switch (mirror.getKind()) {
            case DECLARED -> declared((DeclaredType) mirror, depth);
            case ERROR ->
                object(((DeclaredType) mirror).asElement().getSimpleName().toString());
            case TYPEVAR -> bounded(((TypeVariable) mirror).getUpperBound(), depth);
            case WILDCARD -> {
                WildcardType wildcard = (WildcardType) mirror;
                TypeMirror bound = wildcard.getExtendsBound();
                yield bound == null ? object(null) : typeOf(bound, depth);
            }
            case ARRAY -> {
                JavaType item = typeOf(((ArrayType) mirror).getComponentType(), depth + 1);
                yield new JavaType(
                        ArrayTypeName.of(item.name()), null, item.erased(), List.of(), null, item, null, List.of());
            }
            default -> new JavaType(TypeName.get(mirror), null, false, List.of(), null, null, null, List.of());
        };
    }

    private JavaType object(@Nullable String missing) {
        JavaClass object = classOf(elements.getTypeElement(Object.class.getName()));
        return new JavaType(object.name(), object, false, List.of(), null, null, missing, List.of());
    }

    private JavaType bounded(TypeMirror bound, int depth) {
        if (bound.getKind() != TypeKind.INTERSECTION) {
            return typeOf(bound, depth + 1);
        }
        List<JavaType> bounds = ((IntersectionType) bound)
                .getBounds().stream().map(each -> typeOf(each, depth + 1)).toList();
        JavaType first = bounds.get(0);
        List<TypeName> others = bounds.stream().skip(1).map(JavaType::raw).toList();
        return new JavaType(
                first.raw(),
                first.declaration(),
                true,
                others,
                first.key(),
                first.item(),
                first.missing(),
                first.arguments());
    }

    private JavaType declared(DeclaredType mirror, int depth) {
        JavaClass declaration = classOf((TypeElement) mirror.asElement());
        boolean erased = declaration.typeParameters() > 0
                && (mirror.getTypeArguments().isEmpty()
                        || !mirror.getTypeArguments().stream().allMatch(this::isWritable));
        TypeName name = erased || declaration.typeParameters() == 0 ? declaration.name() : TypeName.get(mirror);
        mirrors.put(name, mirror);
        // A class that is merely iterable, such as Path, is no list.
        DeclaredType holder = supertypes(mirror, new LinkedHashMap<>()).entrySet().stream()
                .filter(entry -> HOLDERS.contains(entry.getKey()))
                .filter(entry -> !entry.getKey().equals("java.lang.Iterable")
                        || declaration.name().equals(ClassName.get(Iterable.class)))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
        List<JavaType> held = (holder == null ? mirror : holder)
                .getTypeArguments().stream()
                        .map(each -> typeOf(each, depth + 1))
                        .toList();
        if (holder == null) {
            return new JavaType(name, declaration, erased, List.of(), null, null, null, held);
        }
        JavaType first = held.isEmpty() ? object(null) : held.get(0);
        JavaType last = held.isEmpty() ? first : held.get(held.size() - 1);
        return new JavaType(
                name, declaration, erased, List.of(), declaration.isA(Map.class) ? first : null, last, null, held);
    }

    /** Whether generated code can write the type argument as it stands, and gets no warning for that. */
    private boolean isWritable(@Nullable TypeMirror mirror) {
        if (mirror == null) {
            return true;
        }
        return switch (mirror.getKind()) {
            case DECLARED -> {
                DeclaredType type = (DeclaredType) mirror;
                JavaClass declaration = classOf((TypeElement) type.asElement());
                yield declaration.barrier() == null
                        && declaration.deprecations().isEmpty()
                        && declaration.typeParameters()
                                == type.getTypeArguments().size()
                        && type.getTypeArguments().stream().allMatch(this::isWritable);
            }
            case WILDCARD ->
                isWritable(((WildcardType) mirror).getExtendsBound())
                        && isWritable(((WildcardType) mirror).getSuperBound());
            case ARRAY -> isWritable(((ArrayType) mirror).getComponentType());
            default -> mirror.getKind().isPrimitive();
        };
    }
}
