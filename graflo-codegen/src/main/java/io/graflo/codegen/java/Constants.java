package io.graflo.codegen.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.TypeName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The static fields of one generated class. Asking twice for the same value gives one field. */
public final class Constants {
    private final Scope names;
    private final Map<String, FieldSpec> fields = new LinkedHashMap<>();

    /** Constants whose names are taken from that scope. */
    public Constants(Scope names) {
        this.names = names;
    }

    /** A reference to a constant with that initializer, named after {@code hint}, which is any text. */
    public CodeBlock add(TypeName type, String hint, CodeBlock initializer) {
        FieldSpec field = fields.computeIfAbsent(
                // Without the line end, JavaPoet would leave out what follows the last place to wrap.
                CodeBlock.of("$T $L\n", type, initializer).toString(),
                text -> FieldSpec.builder(
                                type,
                                names.claim(JavaNames.constant(hint)),
                                Modifier.PRIVATE,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer(initializer)
                        .build());
        return CodeBlock.of("$N", field);
    }

    /** The fields, in the order of their first use. */
    public List<FieldSpec> fields() {
        return List.copyOf(fields.values());
    }
}
