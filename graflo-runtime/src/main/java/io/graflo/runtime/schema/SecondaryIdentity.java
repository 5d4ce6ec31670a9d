package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;

/** Properties by which an edge can find a stored vertex. Vertices are never merged by them. */
public record SecondaryIdentity(String name, List<String> fields) implements Serializable {}
