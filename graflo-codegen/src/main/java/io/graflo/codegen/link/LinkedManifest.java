package io.graflo.codegen.link;

import io.graflo.codegen.model.ManifestModel;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/**
 * A manifest with its edges worked out.
 *
 * @param vertices the declared types; without a schema, those that steps name
 */
public record LinkedManifest(
        ManifestModel model, List<VertexType> vertices, List<EdgeKind> edges, List<LinkedResource> resources) {}
