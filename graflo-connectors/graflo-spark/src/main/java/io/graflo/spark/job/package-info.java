/**
 * What every command needs of Spark: a session, tasks that read their share of the input, and shuffles.
 *
 * <p>Two rules hold throughout. The order of an RDD's partitions, and of the items in each, is the order of the records.
 * And whatever Spark stores or sends is a large array of bytes, so its choice of serializer makes no difference.
 */
@NullMarked
package io.graflo.spark.job;

import org.jspecify.annotations.NullMarked;
