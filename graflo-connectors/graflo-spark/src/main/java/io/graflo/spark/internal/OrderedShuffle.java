package io.graflo.spark.internal;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.Cursors;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.spark.Partitioner;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/**
 * A shuffle of bytes that keeps their order. A task gathers what it has for each address, so Spark sorts and sends a few
 * large parcels and no single records.
 */
public final class OrderedShuffle {
    private static final long OUTBOX_BYTES = 8 << 20;

    /** Bytes for an address. */
    @SuppressWarnings("ArrayRecordComponent") // Parcels are only passed on, never compared.
    public record Parcel(long address, byte[] bytes) {}

    /** All that came for one address, in the order in which it was sent. Read it before asking for the next group. */
    public record Group(long address, Iterator<byte[]> parcels) {
        /** The number that the address has within its partition. */
        public int number() {
            return (int) address;
        }
    }

    /** Sorts an item's content by address. */
    public interface Packer<T> extends Serializable {
        /** Appends to the buffers of the addresses, and says about how many bytes that was. */
        long pack(T item, Function<Long, JsonBuffer> buffers);
    }

    private OrderedShuffle() {}

    /** An address in that partition. Groups come in the order of their numbers, which are not negative. */
    public static long address(int partition, int number) {
        return (long) partition << Integer.SIZE | number;
    }

    /** Packs the items into parcels. */
    public static <T> JavaRDD<Parcel> pack(JavaRDD<T> items, Packer<T> packer) {
        return items.mapPartitions(rest -> Cursors.iterator(() -> rest.hasNext() ? fill(rest, packer) : null))
                .flatMap(List::iterator);
    }

    private static <T> List<Parcel> fill(Iterator<T> items, Packer<T> packer) {
        Map<Long, JsonBuffer> outbox = new LinkedHashMap<>();
        for (long size = 0; size < OUTBOX_BYTES && items.hasNext(); ) {
            size += packer.pack(items.next(), address -> outbox.computeIfAbsent(address, unused -> new JsonBuffer()));
        }
        List<Parcel> parcels = new ArrayList<>();
        outbox.forEach((address, buffer) -> parcels.add(new Parcel(address, buffer.toBytes())));
        return parcels;
    }

    /** Sends the parcels to that many partitions. */
    public static JavaRDD<Group> send(JavaRDD<Parcel> parcels, int partitions) {
        return JavaPairRDD.fromJavaRDD(parcels.mapPartitionsWithIndex(OrderedShuffle::numbered, false))
                .repartitionAndSortWithinPartitions(new ByAddress(partitions), new ByAddress(partitions))
                .mapPartitions(sorted -> Cursors.iterator(new Grouping(sorted)::nextGroup));
    }

    /** The key of a parcel is its address and its place among all parcels. */
    private static Iterator<Tuple2<Tuple2<Long, Long>, byte[]>> numbered(int sender, Iterator<Parcel> parcels) {
        int[] sent = {0};
        return Cursors.iterator(() -> {
            Parcel parcel = parcels.hasNext() ? parcels.next() : null;
            return parcel == null
                    ? null
                    : new Tuple2<>(new Tuple2<>(parcel.address(), address(sender, sent[0]++)), parcel.bytes());
        });
    }

    private static final class ByAddress extends Partitioner implements Comparator<Tuple2<Long, Long>> {
        @Serial
        private static final long serialVersionUID = 1L;

        private final int partitions;

        ByAddress(int partitions) {
            this.partitions = partitions;
        }

        @Override
        public int numPartitions() {
            return partitions;
        }

        @Override
        public int getPartition(Object key) {
            return (int) ((Long) ((Tuple2<?, ?>) key)._1() >>> Integer.SIZE);
        }

        @Override
        public int compare(Tuple2<Long, Long> a, Tuple2<Long, Long> b) {
            int order = a._1().compareTo(b._1());
            return order != 0 ? order : a._2().compareTo(b._2());
        }
    }

    private static final class Grouping {
        private final Iterator<Tuple2<Tuple2<Long, Long>, byte[]>> sorted;
        private @Nullable Tuple2<Tuple2<Long, Long>, byte[]> ahead;

        Grouping(Iterator<Tuple2<Tuple2<Long, Long>, byte[]>> sorted) {
            this.sorted = sorted;
            ahead = sorted.hasNext() ? sorted.next() : null;
        }

        @Nullable
        Group nextGroup() {
            if (ahead == null) {
                return null;
            }
            long address = ahead._1()._1();
            return new Group(address, Cursors.iterator(() -> nextParcel(address)));
        }

        private byte @Nullable [] nextParcel(long address) {
            if (ahead == null || ahead._1()._1() != address) {
                return null;
            }
            byte[] bytes = ahead._2();
            ahead = sorted.hasNext() ? sorted.next() : null;
            return bytes;
        }
    }
}
