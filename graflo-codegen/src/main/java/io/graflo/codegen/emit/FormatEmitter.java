package io.graflo.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.StaticFields;
import io.graflo.runtime.binding.Format;

/** Writes the {@code format} method of a resource or a dataset. */
public final class FormatEmitter {
    private FormatEmitter() {}

    /** Adds the method, unless the inherited one gives that format. */
    public static void addTo(TypeSpec.Builder type, Format format, StaticFields constants) {
        if (!format.equals(Format.DEFAULT)) {
            type.addMethod(SingletonClass.getter(
                    "format", ClassName.get(Format.class), new DescriptorWriter(constants).of(format)));
        }
    }
}
