/** Records from RDF files and SPARQL endpoints. Nothing here is API. */
@NullMarked
package io.graflo.rdf.internal;

import org.jspecify.annotations.NullMarked;
