/** Drafts a manifest from a database's catalog or from all rows of some files, for the plugin's goal {@code init}. */
@NullMarked
package io.graflo.draft;

import org.jspecify.annotations.NullMarked;
