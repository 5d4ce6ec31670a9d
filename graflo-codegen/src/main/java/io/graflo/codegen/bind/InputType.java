package io.graflo.codegen.bind;

import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resource's declared input, resolved. */
public sealed interface InputType {
    /** A list of fields, for which a class is generated. */
    record Listed(List<DeclaredInput.Field> fields) implements InputType {}

    /**
     * The user's own class.
     *
     * @param classes that class, and then every record or bean that its fields lead to
     */
    record Own(List<OwnClass> classes) implements InputType {}

    /** A record or bean that is read as a map. */
    record OwnClass(JavaClass type, List<OwnField> fields) {}

    /**
     * One of its accessors.
     *
     * @param names the fields that it serves: one, unless the manifest reads it in two spellings
     * @param nested the record or bean that it gives, perhaps inside optionals, lists and maps; or null
     */
    record OwnField(
            List<String> names,
            JavaAccessor accessor,
            @Nullable JavaClass nested) {}
}
