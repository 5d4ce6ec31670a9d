/** The format of the error file: how entries are stored, and how they are read for a replay. */
@NullMarked
package io.graflo.errorfile;

import org.jspecify.annotations.NullMarked;
