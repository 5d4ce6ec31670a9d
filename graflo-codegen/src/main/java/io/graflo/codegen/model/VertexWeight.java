package io.graflo.codegen.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An entry of {@code vertex_weights}.
 *
 * @param copies for each edge property, the property of the vertex that is copied to it
 * @param filter the values, as written, that properties of the vertex must equal
 */
public record VertexWeight(SourceToken type, Map<String, String> copies, Map<String, @Nullable Object> filter) {}
