package io.graflo.codegen.model;

import io.graflo.runtime.schema.Schema;
import java.util.Map;

/**
 * The {@code schema} block.
 *
 * @param schema its edges are the declared ones, whose properties include the tokens of their identities
 * @param inverses each relation of an {@code inverses} entry, in both directions
 * @param relationFromData whether the flavour is one where an edge declared without a relation reads {@code relation}
 */
public record GraphModel(Schema schema, Map<String, String> inverses, boolean relationFromData) {}
