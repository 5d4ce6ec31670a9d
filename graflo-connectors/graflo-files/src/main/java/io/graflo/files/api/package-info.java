/** REST APIs as sources, on the JDK's HTTP client. */
@NullMarked
package io.graflo.files.api;

import org.jspecify.annotations.NullMarked;
