package io.graflo.codegen.plan;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.runtime.schema.Property;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The class of a level's items in a typed input, whose fields are read by calling its accessors.
 *
 * @param adapter the class that shows such an object as a map, for the steps that need a whole view; null for a scalar
 * @param members gives the member that serves a field, or null if there is none; for no name, the item if it is bare
 */
public record ObjectShape(
        TypeName type, @Nullable ClassName adapter, Function<@Nullable String, @Nullable Member> members) {
    /** Whether every value of that Java type is, as it stands, a value of the property. */
    public static boolean fits(@Nullable TypeName type, Property property) {
        return type != null
                && switch (property.type()) {
                    case ANY -> type instanceof ClassName;
                    case DECIMAL, UINT, LIST -> false;
                    default -> type.equals(ClassName.get(property.type().javaType()));
                };
    }

    /**
     * One accessor.
     *
     * @param call what follows the dot; empty for a bare item
     * @param toValue turns a call of it into a value of the view
     * @param type the type of that value, if it is a scalar or a list of scalars
     * @param primitive the type that the call gives, if it is one
     * @param items the shape of the object that it gives, or of the items of its list; or null
     * @param list whether it gives a list of those
     */
    public record Member(
            String call,
            UnaryOperator<CodeBlock> toValue,
            @Nullable TypeName type,
            @Nullable TypeName primitive,
            @Nullable Supplier<ObjectShape> items,
            boolean list) {
        /** One that a descend reads as it would a map's field. */
        public Member(String call, UnaryOperator<CodeBlock> toValue, @Nullable TypeName type) {
            this(call, toValue, type, null, null, false);
        }

        /** This member, as one that gives a list of that class, each of whose items {@code bare} turns into a scalar. */
        public Member listing(TypeName item, Member bare) {
            return new Member(
                    call,
                    toValue,
                    type,
                    null,
                    () -> new ObjectShape(item, null, name -> name == null ? bare : null),
                    true);
        }

        /** The member as its class gives it, for a descend. */
        Member raw() {
            return new Member(call, UnaryOperator.identity(), null, null, items, list);
        }
    }
}
