/**
 * Runs the local engine's code in Spark's tasks. Nothing here is API. It is one package, since javac warns of
 * serializable lambdas in any package below one named {@code internal}.
 *
 * <p>In {@link GraphLoad}, tasks cast their share of the records into lines. A shuffle brings the lines of one key
 * together, in record order, and the local engine's tables merge them. In {@link TableBuild}, a first pass takes the
 * rows through the steps and learns their columns. Once the driver has put that together, a second writes the rows.
 *
 * <p>Two rules hold throughout. The order of an RDD's partitions, and of the items in each, is the order of the records.
 * And whatever Spark stores or sends is a large array of bytes, so its choice of serializer makes no difference.
 */
@NullMarked
package io.graflo.spark.internal;

import org.jspecify.annotations.NullMarked;
