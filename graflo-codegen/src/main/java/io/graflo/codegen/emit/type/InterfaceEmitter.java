package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.runtime.Edge;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the sealed interfaces over a manifest's records, and the sink with a method for each. */
public final class InterfaceEmitter {
    private InterfaceEmitter() {}

    /** The interfaces. A manifest with no types has none. */
    public static List<TypeSpec> emit(GeneratedTypes types) {
        Map<ClassName, String> vertices = new LinkedHashMap<>();
        Map<ClassName, String> edges = new LinkedHashMap<>();
        types.vertices().forEach(vertex -> vertices.put(vertex.name(), vertex.sinkMethod()));
        types.edges().forEach(edge -> edges.put(edge.name(), edge.sinkMethod()));
        if (vertices.isEmpty()) {
            return List.of();
        }
        TypeSpec.Builder sink = TypeSpec.interfaceBuilder(types.sink())
                .addAnnotations(types.nullness().onApi())
                .addJavadoc("A sink with a method for each type of {@link $T}.\n", types.manifest())
                .addModifiers(Modifier.PUBLIC)
                .addSuperinterface(GraphSink.class);
        List<TypeSpec> interfaces = new ArrayList<>();
        interfaces.add(family(types, types.vertexName(null), Vertex.class, vertices, sink));
        if (edges.isEmpty()) {
            sink.addMethod(dispatch(Edge.class)
                    .addStatement("throw new $T($S)", IllegalArgumentException.class, "the manifest has no edges")
                    .build());
        } else {
            interfaces.add(family(types, types.anyEdge(), Edge.class, edges, sink));
        }
        interfaces.add(sink.build());
        return interfaces;
    }

    /** Gives the sealed interface, and adds its members' methods to the sink. */
    private static TypeSpec family(
            GeneratedTypes types,
            ClassName name,
            Class<?> parent,
            Map<ClassName, String> members,
            TypeSpec.Builder sink) {
        String word = word(parent);
        members.forEach((member, method) -> sink.addMethod(MethodSpec.methodBuilder(method)
                .addJavadoc("Receives one {@link $T}.\n\n@param $L what a record gave\n", member, word)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .addParameter(member, word)
                .build()));
        sink.addMethod(dispatch(parent)
                .addStatement("(($T) $L).sendTo(this)", name, word)
                .build());
        return TypeSpec.interfaceBuilder(name)
                .addAnnotations(types.nullness().onApi())
                .addJavadoc("Any $L of {@link $T}.\n", word, types.manifest())
                .addModifiers(Modifier.PUBLIC, Modifier.SEALED)
                .addSuperinterface(parent)
                .addPermittedSubclasses(members.keySet())
                .addMethod(MethodSpec.methodBuilder("sendTo")
                        .addJavadoc(
                                "Calls the sink's method for this type.\n\n@param sink what receives this $L\n", word)
                        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                        .addParameter(types.sink(), "sink")
                        .build())
                .build();
    }

    private static MethodSpec.Builder dispatch(Class<?> parent) {
        return SingletonClass.override(word(parent), TypeName.VOID)
                .addModifiers(Modifier.DEFAULT)
                .addParameter(parent, word(parent));
    }

    private static String word(Class<?> type) {
        return type.getSimpleName().toLowerCase(Locale.ROOT);
    }
}
