package io.graflo.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import javax.lang.model.element.Modifier;

/** The frame of a generated class with one instance, which stays one through serialization. */
public final class SingletonClass {
    /** The field that a serializable class has. */
    public static final FieldSpec SERIAL_VERSION = FieldSpec.builder(
                    long.class, "serialVersionUID", Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .initializer("1L")
            .build();

    private SingletonClass() {}

    /** Starts such a class. Its constants come after {@code INSTANCE}, whose constructor does nothing. */
    public static TypeSpec.Builder begin(ClassName name, TypeName implemented) {
        return TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addSuperinterface(implemented)
                .addField(FieldSpec.builder(name, "INSTANCE", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .addJavadoc("The only instance.\n")
                        .initializer("new $T()", name)
                        .build())
                .addField(SERIAL_VERSION)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
    }

    /** Starts a public method of the implemented interface. */
    public static MethodSpec.Builder override(String name, TypeName result) {
        return MethodSpec.methodBuilder(name)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(result);
    }

    /** A method of the implemented interface that returns an expression. */
    public static MethodSpec getter(String name, TypeName result, CodeBlock value) {
        return override(name, result).addStatement("return $L", value).build();
    }

    /** Ends the class. */
    public static TypeSpec end(TypeSpec.Builder type) {
        return type.addMethod(MethodSpec.methodBuilder("readResolve")
                        .addJavadoc("{@return the only instance, in place of a deserialized one}\n")
                        .addModifiers(Modifier.PRIVATE)
                        .returns(Object.class)
                        .addStatement("return INSTANCE")
                        .build())
                .build();
    }
}
