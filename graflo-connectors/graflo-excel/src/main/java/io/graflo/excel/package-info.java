/** Reads the cells of Excel workbooks. */
@NullMarked
package io.graflo.excel;

import org.jspecify.annotations.NullMarked;
