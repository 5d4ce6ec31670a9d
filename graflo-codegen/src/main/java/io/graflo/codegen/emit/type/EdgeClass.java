package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import io.graflo.codegen.link.EdgeKind;
import io.graflo.runtime.schema.EdgeType;
import java.util.List;

/**
 * The record of an edge type. Its components are the ends, the relation and the lookups where it carries them, and
 * the properties.
 *
 * @param access the class through which connectors read it
 * @param accessors one per property
 * @param sinkMethod its method in the typed sink
 */
public record EdgeClass(
        EdgeKind kind, EdgeType type, ClassName name, ClassName access, List<String> accessors, String sinkMethod) {}
