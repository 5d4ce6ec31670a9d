/** Kafka topics as sources. */
@NullMarked
package io.graflo.kafka.internal;

import org.jspecify.annotations.NullMarked;
