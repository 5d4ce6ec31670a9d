package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    @Test
    void appearsOnceARunIsLongAndIsWipedAtItsEnd() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        AtomicLong clock = new AtomicLong();
        String line = "orders.csv [############............] 50% 12,345 records";

        try (ProgressBar bar = new ProgressBar(new PrintStream(terminal, true, StandardCharsets.UTF_8), clock::get)) {
            bar.update("orders.csv", 0.1, 10);
            clock.set(Duration.ofSeconds(1).toNanos());
            bar.update("orders.csv", 0.5, 12_345);
            bar.update("orders.csv", 0.6, 13_000);
        }

        assertThat(terminal.toString(StandardCharsets.UTF_8))
                .isEqualTo("\r" + line + "\r\r" + " ".repeat(line.length()) + "\r");
    }
}
