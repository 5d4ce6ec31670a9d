package io.graflo.codegen.symbol;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type in a signature. A type variable or a wildcard stands as its bound.
 *
 * @param name how generated code writes it
 * @param declaration null for a primitive, an array and {@code void}
 * @param erased whether {@code name} leaves something out, so that passing a value of it is unchecked
 * @param otherBounds the further bounds of a type variable
 * @param key that of a map
 * @param item what an array, collection or optional holds, or a map's values
 * @param missing the name of the class if javac cannot find it; the type then stands as {@code Object}
 * @param arguments its type arguments; those of a collection, map or optional are what it holds
 */
public record JavaType(
        TypeName name,
        @Nullable JavaClass declaration,
        boolean erased,
        List<TypeName> otherBounds,
        @Nullable JavaType key,
        @Nullable JavaType item,
        @Nullable String missing,
        List<JavaType> arguments) {
    /** Says that its class is not there. javac keeps no name for a missing class that has type arguments. */
    public String notFound() {
        return "<any>".equals(missing)
                ? "a class with type arguments cannot be found; is a dependency or an import missing?"
                : "class " + this + " cannot be found";
    }

    /** Whether it is exactly that class, or the primitive that it boxes, whatever its type arguments. */
    public boolean is(Class<?> type) {
        TypeName plain = declaration != null ? declaration.name() : name.box();
        return plain instanceof ClassName named && named.canonicalName().equals(type.getName());
    }

    /** Whether it is that class or a subtype of it. */
    public boolean isA(Class<?> type) {
        return declaration != null && declaration.isA(type);
    }

    /** Whether its class is of that category. */
    public boolean isOf(JavaClass.Category category) {
        return declaration != null && declaration.category() == category;
    }

    /** Whether it is an array. */
    public boolean isArray() {
        return name instanceof ArrayTypeName;
    }

    /** Its name without type arguments. */
    public TypeName raw() {
        if (declaration != null) {
            return declaration.name();
        }
        return item == null ? name : ArrayTypeName.of(item.raw());
    }

    /** What an array, collection, map or optional holds. */
    public JavaType requireItem() {
        return Objects.requireNonNull(item);
    }

    /** The class of a type that is neither primitive nor an array. */
    public JavaClass requireClass() {
        return Objects.requireNonNull(declaration);
    }

    /** It, what it holds, what that holds, and so on. */
    public Stream<JavaType> withItems() {
        return Stream.iterate(this, Objects::nonNull, JavaType::item);
    }

    /** The last of {@link #withItems}. */
    public JavaType leaf() {
        return item == null ? this : item.leaf();
    }

    /** Its name without packages, for messages. */
    @Override
    public String toString() {
        if (erased && arguments.stream().anyMatch(argument -> argument.missing != null)) {
            return arguments.stream()
                    .map(JavaType::toString)
                    .collect(Collectors.joining(", ", requireClass().name().simpleName() + "<", ">"));
        }
        return missing != null ? missing : name.toString().replaceAll("\\b(?:[a-z_]\\w*\\.)+", "");
    }
}
