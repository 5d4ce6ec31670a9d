package io.graflo.runtime.binding;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An endpoint of a REST API, which is read once for each combination of {@code values} and record of {@code parent}.
 *
 * @param annotations constants beneath each record's own fields
 * @param values a list for each name
 */
public record Api(
        Request request,
        Transport transport,
        @Nullable Pagination pagination,
        Map<String, ?> annotations,
        Map<String, ?> values,
        @Nullable Parent parent,
        @Nullable Watermark watermark)
        implements Origin {
    /** A name of {@code values} or of the parent's fields, where a request is to have its value. */
    public static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)}");

    /** An endpoint that is read once, from its start. */
    public Api(Request request, Transport transport, @Nullable Pagination pagination) {
        this(request, transport, pagination, Map.of(), Map.of(), null, null);
    }

    /**
     * What is sent for every page.
     *
     * @param body text, which is sent as it is; a map or a list, which is sent as JSON; or null
     */
    public record Request(
            String method,
            String path,
            Map<String, ?> params,
            Map<String, ?> headers,
            @Nullable Object body) {
        /** A request without more than a path. */
        public Request(String method, String path) {
            this(method, path, Map.of(), Map.of(), null);
        }
    }

    /**
     * How requests are made.
     *
     * @param timeout the seconds for which the server may be silent
     * @param backoff the seconds before the first retry, which double with each
     * @param verify whether the server's certificate is checked
     */
    public record Transport(double timeout, long retries, double backoff, List<Long> retriedStatuses, boolean verify) {
        /** That of a manifest that says nothing. */
        public Transport() {
            this(60, 5, 0.1, List.of(429L, 500L, 502L, 503L, 504L), true);
        }
    }

    /** What tells the server which page is meant. */
    public enum Strategy {
        /** The number of records before it. */
        OFFSET,
        /** Its number. */
        PAGE,
        /** A token from the page before. */
        CURSOR,
        /** An address from the page before. */
        LINK
    }

    /**
     * How pages are asked for, and what their bodies hold.
     *
     * @param positionParam the parameter of the offset, page number or cursor
     * @param start its first value, if it has one
     * @param sizeParam the parameter of {@code pageSize}, if that is sent
     * @param paths the paths of {@code pagination.response} by their keys, such as {@code records_path}
     * @param carried for each parameter, the path of a value that is sent with the next page
     * @param metadata for each field, the path of a value that all records of the page get
     */
    public record Pagination(
            Strategy strategy,
            @Nullable String positionParam,
            @Nullable String start,
            @Nullable String sizeParam,
            long pageSize,
            Map<String, ?> paths,
            boolean autoDetect,
            Map<String, ?> carried,
            Map<String, ?> metadata) {}

    /**
     * The API connector for each of whose records the endpoint is read.
     *
     * @param fields for each name, its path in those records
     */
    public record Parent(Connector connector, Map<String, ?> fields) {}

    /**
     * The field whose highest value the next run sends as a parameter.
     *
     * @param template the parameter's text, in which {@code {value}} stands for that value
     * @param format {@code iso}, {@code epoch_s}, {@code epoch_ms} or a date pattern; or null to send it as it came
     */
    public record Watermark(
            String field,
            String param,
            String template,
            @Nullable String format) {}
}
