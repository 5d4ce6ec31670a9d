package com.acme;

import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Functions that share a format which is not thread-safe. */
@SuppressWarnings({"DateFormatConstant", "JavaUtilDate"})
public final class Stamps {
    private static final SimpleDateFormat DAY = new SimpleDateFormat("dd.MM.yyyy", Locale.ROOT);

    private Stamps() {}

    public static long millis(String text) throws ParseException {
        return DAY.parse(text).getTime();
    }

    public static synchronized long guardedMillis(String text) throws ParseException {
        return millis(text);
    }

    public static List<Map<String, Object>> all(List<Map<String, Object>> rows) {
        return rows;
    }
}
