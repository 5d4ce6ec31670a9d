package io.graflo.codegen.check;

/**
 * What the checks of every resource share.
 *
 * @param onAmbiguous the manifest's {@code endpoints_on_ambiguous}
 */
record CheckContext(ErrorReporter findings, SchemaLookup catalog, NamedTransforms transforms, String onAmbiguous) {}
