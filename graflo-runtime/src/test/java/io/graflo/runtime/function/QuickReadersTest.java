package io.graflo.runtime.function;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The short ways to read an integer and a date give what general readers give. */
class QuickReadersTest {
    private static final String STRAY = "-+_ ./:٣";

    @Property(tries = 3_000, seed = "1")
    void integersReadAsInBaseTen(@ForAll Random random) {
        String text = spoiled(Long.toString(random.nextLong() >> random.nextInt(Long.SIZE)), random);

        assertThat(NumberText.toInt(text)).as("%s", text).isEqualTo(NumberText.toInt(text, 10));
    }

    @Property(tries = 3_000, seed = "2")
    void paddedDatesReadAsTheJdkReadsThem(@ForAll Random random) {
        String text = spoiled(
                String.format(
                        Locale.ROOT,
                        "%04d-%02d-%02d",
                        1 + random.nextInt(9999),
                        random.nextInt(14),
                        random.nextInt(33)),
                random);

        int date = FixedDateForms.dashed(text);

        assertThat(date < 0 ? Optional.<LocalDate>empty() : Optional.of(FixedDateForms.toLocalDate(date)))
                .as("%s", text)
                .isEqualTo(parsed(text));
    }

    private static Optional<LocalDate> parsed(String text) {
        try {
            return Optional.of(LocalDate.parse(text));
        } catch (DateTimeParseException noDate) {
            return Optional.empty();
        }
    }

    private static String spoiled(String text, Random random) {
        char[] chars = text.toCharArray();
        if (random.nextInt(3) == 0) {
            chars[random.nextInt(chars.length)] = STRAY.charAt(random.nextInt(STRAY.length()));
        }
        return new String(chars);
    }
}
