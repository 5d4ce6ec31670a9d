/** What every command's run has: options, threads, the error file and the summary. */
@NullMarked
package io.graflo.run;

import org.jspecify.annotations.NullMarked;
