/** Describes a manifest as one HTML page, from what the other phases found out. */
@NullMarked
package io.graflo.codegen.report;

import org.jspecify.annotations.NullMarked;
