package io.graflo.codegen.check;

import io.graflo.codegen.model.GraphModel;

/**
 * The schema, as steps look things up in it.
 *
 * @param absent whether the manifest surely has no schema
 */
record SchemaLookup(boolean absent, VertexTypes vertices, DeclaredEdges edges, GraphModel graph) {}
