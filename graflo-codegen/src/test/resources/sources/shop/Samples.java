package shop;

import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import java.util.Set;

public final class Samples {
    private Samples() {}

    public static Basket basket() {
        Basket.Entry[] entries = {new Basket.Entry("a", 1.5), null, new Basket.Entry("b", 2)};
        Basket earlier = new Basket(6, null, null, 'B', Optional.empty(), null, null, Optional.empty(), List.of());
        return new Basket(7, "ada@example.org", DayOfWeek.MONDAY, 'A', Optional.of("ring"), Set.of("gift"), entries,
                Optional.of(new Owner()), List.of(earlier));
    }
}
