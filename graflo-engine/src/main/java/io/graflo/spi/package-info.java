/**
 * What other modules implement to add a graph store, a file format or a reader of tables. {@link
 * io.graflo.spi.GraphStoreProvider}, {@link io.graflo.spi.FileFormat} and {@link io.graflo.spi.TableReader} are found
 * through {@link java.util.ServiceLoader}.
 *
 * <p>An implementation reports what users can mend by throwing {@link io.graflo.spi.RunStoppedException}.
 */
@NullMarked
package io.graflo.spi;

import org.jspecify.annotations.NullMarked;
