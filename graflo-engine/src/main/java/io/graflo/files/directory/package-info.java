/** The graph directory: its layout, its lock, and a commit that happens whole or not at all. */
@NullMarked
package io.graflo.files.directory;

import org.jspecify.annotations.NullMarked;
