package io.graflo.codegen.plan;

import io.graflo.codegen.bind.InputType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the classes of a declared input say of maps that stand for their objects, as the records of a file do.
 *
 * @param javaNames for a field that steps read as {@code unit_cost}, the {@code unitCost} that a serializer writes
 * @param required the fields that are primitive wherever they occur, and so are not optional
 */
record InputClassFields(Map<String, String> javaNames, Set<String> required) {
    static InputClassFields of(@Nullable InputType input) {
        Map<String, String> javaNames = new HashMap<>();
        Set<String> required = new HashSet<>();
        Set<String> optional = new HashSet<>();
        Set<String> asDeclared = new HashSet<>();
        if (input instanceof InputType.Own own) {
            own.classes().stream().flatMap(type -> type.fields().stream()).forEach(field -> {
                (field.accessor().type().name().isPrimitive() ? required : optional).addAll(field.names());
                for (String name : field.names()) {
                    if (field.accessor().alias() != null
                            || name.equals(field.accessor().property())) {
                        asDeclared.add(name);
                    } else {
                        javaNames.put(name, field.accessor().property());
                    }
                }
            });
        }
        // A class can have both userId and user_id, and then neither stands for the other.
        javaNames.keySet().removeAll(asDeclared);
        required.removeAll(optional);
        return new InputClassFields(javaNames, required);
    }
}
