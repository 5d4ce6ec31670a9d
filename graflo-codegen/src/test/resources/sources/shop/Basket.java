package shop;

import io.graflo.runtime.Name;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import java.util.Set;

public record Basket(
        int basketId,
        @Name("e-mail") String email,
        DayOfWeek day,
        char grade,
        Optional<String> note,
        Set<String> tags,
        Entry[] entries,
        Optional<Owner> owner,
        List<Basket> earlier) {
    /** Its name is also that of a class which every map inherits. */
    public record Entry(String sku, double unitCost) {}

    public static String ownerName(Owner owner) { return owner.getFullName(); }
}
