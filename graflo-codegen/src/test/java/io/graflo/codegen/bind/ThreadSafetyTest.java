package io.graflo.codegen.bind;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreadSafetyTest {
    @TempDir
    Path sources;

    private String diagnostics(String members, String inherited) {
        String imports = "package my; import java.text.*; import java.util.*; import java.util.concurrent.*;\n";
        return Project.of("resources: [{name: r, pipeline: [{call: {module: my.Own, foo: same, input: a}}]}]")
                .source(sources, "my.Base", imports + "public class Base { " + inherited + " }")
                .source(
                        sources,
                        "my.Own",
                        imports + "public class Own extends Base { " + members
                                + " public static String same(String a) { return a; } }")
                .diagnostics();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "DateFormat",
                "DecimalFormat[]",
                "Map<String, List<GregorianCalendar>>",
                "java.security.MessageDigest"
            })
    void sharedObjectThatChangesIsRefused(String type) {
        assertThat(diagnostics("private static " + type + " shared;", ""))
                .contains("[not-thread-safe]", "Own.shared (", "Own.java:2)", "public static synchronized String same");
    }

    @Test
    void soIsASuperclassesField() {
        assertThat(diagnostics("", "static SimpleDateFormat shared;")).contains("[not-thread-safe]", "Base.shared");
    }

    @Test
    void safeFieldsRaiseNoAlarm() {
        assertThat(diagnostics("""
                static ThreadLocal<SimpleDateFormat> own;
                static Map<String, ThreadLocal<DateFormat>> ownByPattern;
                static java.util.function.Supplier<NumberFormat> fresh;
                static BlockingQueue<SimpleDateFormat> pool;
                static java.time.format.DateTimeFormatter immutable;
                static HashMap<String, String> lookup;
                static Unknown<Missing> generated;
                SimpleDateFormat ofAnInstance;
                """, "")).isEmpty();
    }
}
