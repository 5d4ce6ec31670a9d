package io.graflo.codegen.check;

/**
 * What the checks of every resource share.
 *
 * @param onAmbiguous the manifest's {@code endpoints_on_ambiguous}
 */
record Context(Findings findings, Catalog catalog, NamedTransforms transforms, String onAmbiguous) {}
