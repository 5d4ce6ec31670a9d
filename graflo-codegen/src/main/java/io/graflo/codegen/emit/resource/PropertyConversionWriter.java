package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.runtime.Drop;
import io.graflo.runtime.cast.PropertyMapping;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Writes the conversions of the fields that one step reads into the properties of one type.
 *
 * @param hint words to name its constant after
 * @param renamed the field of each property that reads one of another name
 */
record PropertyConversionWriter(
        ClassMembers members, String hint, String place, String type, Map<String, String> renamed) {
    /** The {@code PropertyMapping} constant, which is written only if something asks for it. */
    CodeBlock constant() {
        List<CodeBlock> arguments =
                new ArrayList<>(List.of(members.name(), JavaLiterals.string(place), JavaLiterals.string(type)));
        if (!renamed.isEmpty()) {
            arguments.add(members.constants.strings(type, renamed.keySet()));
            arguments.add(members.constants.strings(type, renamed.values()));
        }
        return members.constants.add(
                ClassName.get(PropertyMapping.class),
                hint.replace(" -> ", " to "),
                CodeBlock.of("new $T($L)", PropertyMapping.class, CodeBlock.join(arguments, ",$W")));
    }

    /** The call that rejects the record unless the property's value passes one of the tests of {@code PropertyMapping}. */
    CodeSnippet require(String test, Property property, CodeSnippet value) {
        return CodeSnippet.of("$L.$L($L, $L)", constant(), test, JavaLiterals.string(property.name()), value);
    }

    /** The call that notes that the vertex or edge is left out. */
    CodeSnippet drop(Drop.Cause cause) {
        return CodeSnippet.of("$L.drop($T.$L, cast)", constant(), Drop.Cause.class, cause);
    }

    /** The field as a value of the property's type. */
    CodeSnippet of(Property property, CodeSnippet field) {
        if (ObjectShape.fits(field.type(), property)) {
            return field;
        }
        String method = switch (property.type()) {
            case ANY -> null;
            case INT -> "toInt";
            case UINT -> "toUint";
            case FLOAT, DOUBLE -> "toFloat";
            case DECIMAL -> "toDecimal";
            case BOOL -> "toBool";
            case STRING -> "toText";
            case DATE -> "toDate";
            case DATETIME -> "toDateTime";
            case UUID -> "toUuid";
            case LIST -> "toList";
        };
        if (method == null) {
            return CodeSnippet.of("$T.untyped($L)", PropertyMapping.class, field);
        }
        CodeBlock itemType = property.itemType() == null
                ? CodeBlock.of("")
                : CodeBlock.of("$T.$L, ", PropertyType.class, property.itemType());
        return CodeSnippet.of(
                "$L.$L($L, $L$L, cast)", constant(), method, JavaLiterals.string(property.name()), itemType, field);
    }
}
