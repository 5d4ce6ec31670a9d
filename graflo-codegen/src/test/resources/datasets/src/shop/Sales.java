package shop;

import com.acme.graph.example.*;
import io.graflo.runtime.Name;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

public final class Sales {
    private Sales() {}

    public enum Size { SMALL, LARGE }

    public record Region(String code, String fullName, int rank) {}

    public record Total(String region, @Name("order_count") int orders, Size size, List<Long> ids) {}

    public record Split(Stream<com.acme.graph.example.OrdersRow> firstOrders, List<Map<String, Size>> counts) {}

    public static List<? extends Map<String, ?>> scrub(List<Map<String, Object>> rows) throws IOException {
        if (rows.isEmpty()) {
            return null;
        }
        Map<String, Object> row = rows.get(0);
        if (!(row.get("user") instanceof Map<?, ?> user)) {
            throw new IOException("no user");
        }
        user.clear();
        ((List<?>) row.get("tags")).clear();
        row.put("size", Size.LARGE);
        rows.add(Map.of("added", true));
        return rows;
    }

    public static Stream<Total> byRegion(Stream<OrdersRow> orders, List<Region> knownRegions) {
        List<OrdersRow> all = orders.toList();
        return knownRegions.stream().map(region -> {
            List<Long> ids = all.stream().filter(order -> region.code().equals(order.class_())).map(OrdersRow::id).toList();
            return new Total(region.fullName(), ids.size(), ids.size() > 1 ? Size.LARGE : Size.SMALL, ids);
        });
    }

    @Deprecated
    public static Split split(List<? extends Total> tables) {
        return new Split(
                tables.stream().map(total -> new OrdersRow(total.ids().get(0), total.region(), null, null, null)),
                tables.stream().map(total -> Map.of("size", total.size(), "debug", Size.SMALL)).toList());
    }

    public static Dataset<Row> join(SparkSession spark, Dataset<Row> sizes, List<Map<String, ?>> regions) {
        return new Dataset<>(spark.name() + " " + sizes + " " + regions.get(0).get("code"));
    }
}
