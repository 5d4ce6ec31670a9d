package io.graflo.codegen.diagnostic;

import java.util.Locale;

/** The sizes past which a manifest is refused with {@link DiagnosticCode#TOO_LARGE}. */
public final class ManifestLimits {
    /** Characters in a file. */
    public static final int FILE = 8_000_000;

    /** Characters in a line. The YAML scanner's time is quadratic in the length of a word or a comment. */
    public static final int LINE = 500_000;

    /** Values that aliases may stand for, all told. */
    public static final int ALIASED_VALUES = 1_000_000;

    /** Characters that aliases may stand for, all told. */
    public static final int ALIASED_TEXT = 16_000_000;

    /** Lists and maps inside one another. */
    public static final int DEPTH = 100;

    /** Entries of one list or map, and so edge types and resources. */
    public static final int ENTRIES = 5_000;

    /** Vertex types. */
    public static final int VERTEX_TYPES = 2_000;

    /** Properties of one type. */
    public static final int PROPERTIES = 4_000;

    /** Steps of one resource, at all levels. */
    public static final int STEPS = 5_000;

    /** Descend steps inside one another. */
    public static final int DESCENDS = 20;

    /** Steps of one dataset. Each lays a view over the row, and a read goes down through them all. */
    public static final int ROW_STEPS = 500;

    /** Entries of one {@code exclude}, {@code ignore}, {@code members} or {@code outputs}, which one method handles. */
    public static final int ROW_PATHS = 200;

    /** Values in one {@code params} or {@code filters}, which one Java method of 64 KB has to build. */
    public static final int CONSTANTS = 4_000;

    private ManifestLimits() {}

    /** The finding that {@code subject} has more than {@code limit} of {@code things}. */
    public static Diagnostic exceeded(SourceSpan span, String subject, int limit, String things) {
        return new Diagnostic(
                DiagnosticCode.TOO_LARGE,
                span,
                String.format(Locale.ROOT, "%s has more than %,d %s", subject, limit, things));
    }
}
