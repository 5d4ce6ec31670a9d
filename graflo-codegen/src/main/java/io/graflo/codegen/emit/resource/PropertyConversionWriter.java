package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.runtime.cast.Mapping;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Writes the conversions of the fields that one step reads into the properties of one type. */
final class PropertyConversionWriter {
    private final ClassMembers members;
    private final String place;
    private final String type;
    private final List<String> properties;
    private final List<String> fields;

    /** {@code fields} has the name of the field for each of the properties. */
    PropertyConversionWriter(
            ClassMembers members, String place, String type, List<String> properties, List<String> fields) {
        this.members = members;
        this.place = place;
        this.type = type;
        this.properties = properties;
        this.fields = fields;
    }

    /** The {@code Mapping} constant, which is written only if something asks for it. */
    CodeBlock constant() {
        List<CodeBlock> arguments = new ArrayList<>(List.of(
                members.name(),
                JavaLiterals.string(place),
                JavaLiterals.string(type),
                members.constants.strings(type, properties)));
        if (!fields.equals(properties)) {
            arguments.add(members.constants.strings(type, fields));
        }
        return members.constants.add(
                ClassName.get(Mapping.class),
                type.replace("->", " to "),
                CodeBlock.of("new $T($L)", Mapping.class, CodeBlock.join(arguments, ",$W")));
    }

    /** The position of a property in the constant. */
    int indexOf(Property property) {
        return properties.indexOf(property.name());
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
            return CodeSnippet.of("$T.untyped($L)", Mapping.class, field);
        }
        CodeBlock itemType = property.itemType() == null
                ? CodeBlock.of("")
                : CodeBlock.of("$T.$L, ", PropertyType.class, property.itemType());
        return CodeSnippet.of("$L.$L($L$L, $L, cast)", constant(), method, itemType, indexOf(property), field);
    }
}
