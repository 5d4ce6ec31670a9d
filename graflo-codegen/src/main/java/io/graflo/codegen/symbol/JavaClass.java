package io.graflo.codegen.symbol;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A class, interface, enum or record.
 *
 * @param supertypes canonical names, its own included
 * @param constants those of an enum
 * @param barrier why code in another package cannot name it, such as "is not public"; null if it can
 * @param deprecations the warnings that naming it or one of its constants gives
 * @param applied its name with type arguments, if its accessors are to be seen with them
 */
public record JavaClass(
        ClassName name,
        Category category,
        boolean inJdk,
        int typeParameters,
        Set<String> supertypes,
        List<String> constants,
        @Nullable String barrier,
        Set<String> deprecations,
        @Nullable TypeName applied) {
    JavaClass with(TypeName arguments) {
        return new JavaClass(
                name, category, inJdk, typeParameters, supertypes, constants, barrier, deprecations, arguments);
    }

    /** Whether it is that class or a subtype of it. */
    public boolean isA(Class<?> type) {
        return supertypes.contains(type.getCanonicalName());
    }

    /** Whether one object can be an instance of both. */
    public boolean overlaps(JavaClass other) {
        return supertypes.contains(other.name.canonicalName())
                || other.supertypes.contains(name.canonicalName())
                || (category == Category.INTERFACE && other.isOpen())
                || (other.category == Category.INTERFACE && isOpen());
    }

    /** Its name, with a wildcard for each type parameter unless arguments are applied. */
    public TypeName withWildcards() {
        if (applied != null) {
            return applied;
        }
        TypeName[] wildcards = new TypeName[typeParameters];
        Arrays.fill(wildcards, WildcardTypeName.subtypeOf(Object.class));
        return typeParameters == 0 ? name : ParameterizedTypeName.get(name, wildcards);
    }

    private boolean isOpen() {
        return category == Category.INTERFACE || category == Category.CLASS;
    }

    /** What sort of declaration it is. */
    public enum Category {
        CLASS,
        FINAL_CLASS,
        INTERFACE,
        ENUM,
        RECORD
    }
}
