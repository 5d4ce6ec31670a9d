package io.graflo.codegen.diagnostic;

import java.util.Locale;

/** The catalogue of diagnostics. A code's name in lower case, with dashes, is what users see and search for. */
public enum DiagnosticCode {
    // The file
    INVALID_YAML,
    EMPTY_MANIFEST,
    TOO_LARGE,
    PACKAGE_CLASH,

    // Keys and values
    UNKNOWN_KEY,
    UNSUPPORTED_KEY,
    DUPLICATE_KEY,
    MISSING_KEY,
    CONFLICTING_KEYS,
    WRONG_KIND,
    INVALID_VALUE,
    AMBIGUOUS_SCALAR,
    DUPLICATE_NAME,
    IGNORED_KEY(Severity.WARNING),
    ANNOTATION(Severity.INFO),
    UNUSED_FLAVOR(Severity.INFO),

    // Transforms
    UNKNOWN_TRANSFORM,
    INVALID_CALL,
    DUPLICATE_TARGET,

    // Functions
    UNKNOWN_MODULE,
    UNKNOWN_FUNCTION,
    UNUSABLE_FUNCTION,
    AMBIGUOUS_FUNCTION,
    NOT_THREAD_SAFE,
    WRONG_ARGUMENTS,
    INVALID_PARAMETER,
    RESULT_MISMATCH,
    TYPE_MISMATCH,
    DOUBTFUL_RESULT(Severity.WARNING),
    DOUBTFUL_TYPE(Severity.WARNING),

    // Declared input
    INVALID_INPUT,
    UNKNOWN_FIELD,
    UNFILLABLE_IDENTITY,
    FIELD_GONE(Severity.WARNING),

    // The schema
    UNKNOWN_VERTEX,
    UNKNOWN_PROPERTY,
    UNKNOWN_EDGE,
    CONFLICTING_TYPES,
    INVALID_IDENTITY,
    INVALID_FILTER,
    INVALID_INVERSE,
    IDLE_FILTER,

    // Vertex and edge steps
    INVALID_STEP,
    UNKNOWN_ROLE,
    AMBIGUOUS_RELATION,
    INVALID_SELECTOR,
    NOT_A_PROPERTY(Severity.WARNING),

    EMPTY_DESCEND,
    SHARED_FIELDS,
    UNDECLARED_EDGE(Severity.WARNING),
    UNREACHABLE_END,
    IDLE_EDGE(Severity.WARNING),

    AMBIGUOUS_END,
    SEVERAL_LEVELS(Severity.WARNING),
    INVALID_SYNC,

    // Bindings
    UNKNOWN_REFERENCE,
    INVALID_CONNECTOR,

    // Datasets
    INVALID_PATH,
    UNKNOWN_DATASET,
    DATASET_CYCLE,
    UNKNOWN_COLUMN,
    ROW_TYPE_MISMATCH,
    AMBIGUOUS_SOURCE(Severity.WARNING),
    IDLE_CONVENTION(Severity.WARNING),
    CONVENTION(Severity.INFO);

    private final Severity severity;

    DiagnosticCode() {
        this(Severity.ERROR);
    }

    DiagnosticCode(Severity severity) {
        this.severity = severity;
    }

    /** Whether it fails the build. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** How much it matters. */
    public Severity severity() {
        return severity;
    }

    /** The code as users see it, such as {@code unknown-key}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** How much a finding matters. */
    public enum Severity {
        /** Fails the build. */
        ERROR,
        /** Fails the build if the user asks for that. */
        WARNING,
        /** Tells what the build did, and never fails it. */
        INFO
    }
}
