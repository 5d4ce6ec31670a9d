/** The files that {@code ingest} and {@code build} read: folders, archives, CSV, JSON and the tables on sheets. A reader only cuts its file into chunks, so that any thread can parse them. */
@NullMarked
package io.graflo.files.read;

import org.jspecify.annotations.NullMarked;
