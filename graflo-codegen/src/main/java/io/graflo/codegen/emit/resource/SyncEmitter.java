package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.model.SyncModel;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.runtime.cast.PropertyMapping;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Sync;
import io.graflo.runtime.value.Values;
import java.util.List;

/** Writes the methods of a resource that has {@code sync}. */
final class SyncEmitter {
    private SyncEmitter() {}

    static void addTo(TypeSpec.Builder type, SyncModel model, LevelPlan top, ClassMembers members) {
        ClassName sync = ClassName.get(Sync.class);
        CodeBlock described = new DescriptorWriter(members.descriptions).of(model.sync());
        type.addMethod(SingletonClass.getter("sync", sync, members.descriptions.add(sync, "sync", described)));
        Condition deletedWhen = model.deletedWhen();
        if (deletedWhen != null) {
            List<Property> fields = model.fields().stream()
                    .map(name -> new Property(name, PropertyType.ANY))
                    .toList();
            CodeSnippet holds = new FilterEmitter(members, false)
                    .holds(
                            deletedWhen,
                            fields,
                            index -> CodeSnippet.of(
                                    "$T.normalize($L)",
                                    Values.class,
                                    read(model.fields().get(index), top)));
            type.addMethod(SingletonClass.override("deletes", TypeName.BOOLEAN)
                    .addParameter(ClassMembers.RECORD)
                    .addStatement("return $L", holds.code())
                    .build());
        }
    }

    private static CodeBlock read(String name, LevelPlan top) {
        CodeBlock field = CodeBlock.of("record.get($L)", JavaLiterals.string(name));
        String javaName = top.javaName(name);
        return javaName == null
                ? field
                : CodeBlock.of("$T.either($L, $L)", PropertyMapping.class, field, read(javaName, top));
    }
}
