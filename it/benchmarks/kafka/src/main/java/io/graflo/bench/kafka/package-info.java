/** The benchmark that needs a Kafka broker. */
@NullMarked
package io.graflo.bench.kafka;

import org.jspecify.annotations.NullMarked;
