package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.CONSTANTS;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.numberIn;
import static io.graflo.codegen.read.ValueSyntaxes.wholeNumberIn;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import java.util.List;

/** The keys of a connector that reads a REST API. */
public final class ApiGrammar {
    private static final int DAY_IN_SECONDS = 86_400;

    private ApiGrammar() {}

    /** The connector. */
    public interface ApiKeys {
        BlockGrammar FORM = new BlockGrammar("API");
        BlockKey<SourceToken> PATH =
                FORM.optional("path", TEXT, "What is added to the URL of the connection. Makes this an API connector.");
        BlockKey<SourceToken> METHOD = FORM.optional("method", TEXT, "The HTTP method: GET (default) or POST.");
        BlockKey<List<NamedEntry<YamlConstant>>> PARAMS =
                FORM.optional("params", CONSTANTS, "The query parameters. A list repeats its parameter.");
        BlockKey<List<NamedEntry<YamlConstant>>> HEADERS =
                FORM.optional("headers", CONSTANTS, "The request headers, other than those of the login.");
        BlockKey<YamlConstant> BODY = FORM.optional(
                "body",
                new ValueSyntaxes.Budgeted<>(new ConstantShape()),
                "The body of a POST. A map or a list is sent as JSON.");
        BlockKey<Number> TIMEOUT = FORM.optional(
                "timeout", numberIn(0.001, DAY_IN_SECONDS), "Seconds for which the server may be silent. Default: 60.");
        BlockKey<Number> RETRIES =
                FORM.optional("retries", wholeNumberIn(0, 1000), "How often a request is tried again. Default: 5.");
        BlockKey<Number> BACKOFF = FORM.optional(
                "retry_backoff_factor",
                numberIn(0, DAY_IN_SECONDS),
                "Seconds before the first retry, which double with each. Default: 0.1.");
        BlockKey<List<Number>> RETRIED = FORM.optional(
                "retry_status_forcelist",
                listOf(wholeNumberIn(100, 599)),
                "The statuses after which a request is tried again. Default: 429, 500, 502, 503 and 504.");
        BlockKey<Boolean> VERIFY =
                FORM.optional("verify", FLAG, "Whether the server's certificate is checked. Default: true.");
        BlockKey<YamlBlock> PAGINATION =
                FORM.optional("pagination", PaginationKeys.FORM, "How pages are fetched. Default: one request.");
        BlockKey<List<NamedEntry<YamlConstant>>> VALUES = FORM.optional(
                "values",
                CONSTANTS,
                "A list for each name. Each combination is read, with {name} filled in path, params and body.");
        BlockKey<YamlBlock> PARENT = FORM.optional(
                "parent", ParentKeys.FORM, "Another API connector, for each of whose records this one is read.");
        BlockKey<YamlBlock> WATERMARK =
                FORM.optional("watermark", WatermarkKeys.FORM, "Asks only for what changed since the last run.");
    }

    /** {@code parent}. */
    public interface ParentKeys {
        BlockGrammar FORM = new BlockGrammar("'parent'");
        BlockKey<SourceToken> CONNECTOR = FORM.required("connector", TEXT, "The name of an API connector.");
        BlockKey<List<NamedEntry<SourceToken>>> FIELDS =
                FORM.required("fields", NAME_MAP, "For each {name} to fill in, its path in the parent's records.");
    }

    /** {@code watermark}. */
    public interface WatermarkKeys {
        BlockGrammar FORM = new BlockGrammar("'watermark'");
        BlockKey<SourceToken> FIELD =
                FORM.required("field", TEXT, "The path of a time or number that grows when a record changes.");
        BlockKey<SourceToken> PARAM =
                FORM.required("param", TEXT, "The parameter in which the next run sends the highest value.");
        BlockKey<SourceToken> TEMPLATE =
                FORM.optional("template", TEXT, "The parameter's text, such as 'updated>={value}'.");
        BlockKey<SourceToken> FORMAT = FORM.optional(
                "format",
                TEXT,
                "How a time is sent: iso, epoch_s, epoch_ms or a pattern such as yyyy-MM-dd. Default: as it came.");
    }

    /** {@code pagination}. */
    public interface PaginationKeys {
        BlockGrammar FORM = new BlockGrammar("'pagination'");
        BlockKey<YamlBlock> REQUEST = FORM.optional("request", PageRequestKeys.FORM, "How a page is asked for.");
        BlockKey<YamlBlock> RESPONSE =
                FORM.optional("response", PageResponseKeys.FORM, "The paths of what a page holds.");
    }

    /** {@code pagination.request}. */
    public interface PageRequestKeys {
        BlockGrammar FORM = new BlockGrammar("'pagination.request'");
        BlockKey<SourceToken> STRATEGY = FORM.optional(
                "strategy", words("offset", "page", "cursor", "link"), "What names a page. Default: offset.");
        BlockKey<Number> PAGE_SIZE = FORM.optional(
                "page_size", wholeNumberIn(1, Integer.MAX_VALUE), "How many records to ask for. Default: 100.");
        BlockKey<SourceToken> OFFSET_PARAM =
                FORM.optional("offset_param", TEXT, "The parameter of the offset. Default: offset.");
        BlockKey<SourceToken> LIMIT_PARAM = FORM.nullable(
                "limit_param", TEXT, "The parameter of the page size, or null to send none. Default: limit.");
        BlockKey<Number> INITIAL_OFFSET =
                FORM.optional("initial_offset", wholeNumberIn(0, Integer.MAX_VALUE), "The first offset. Default: 0.");
        BlockKey<SourceToken> PAGE_PARAM =
                FORM.optional("page_param", TEXT, "The parameter of the page number. Default: page.");
        BlockKey<SourceToken> PER_PAGE_PARAM = FORM.nullable(
                "per_page_param",
                TEXT,
                "The parameter of the size of a numbered page, or null to send none. Default: per_page.");
        BlockKey<Number> INITIAL_PAGE = FORM.optional(
                "initial_page", wholeNumberIn(0, Integer.MAX_VALUE), "The number of the first page. Default: 1.");
        BlockKey<SourceToken> CURSOR_PARAM =
                FORM.optional("cursor_param", TEXT, "The parameter of the cursor. Default: cursor.");
        BlockKey<SourceToken> INITIAL_CURSOR =
                FORM.optional("initial_cursor", TEXT, "The cursor of the first request. Default: none.");
        BlockKey<List<NamedEntry<SourceToken>>> CARRY_PARAMS = FORM.optional(
                "carry_params", NAME_MAP, "For each parameter, the path of a value to send with the next page.");
    }

    /** The keys of {@code pagination.response} that are one path each. */
    public interface PagePathKeys {
        BlockGrammar FORM = new BlockGrammar("paths")
                .accepting("records_path", TEXT, "The list of records. Default: the body.")
                .accepting("has_more_path", TEXT, "Whether another page follows.")
                .accepting("next_offset_path", TEXT, "The offset of the next page, or null after the last.")
                .accepting("total_count_path", TEXT, "How many records all pages have.")
                .accepting("offset_path", TEXT, "The offset of this page.")
                .accepting("ok_path", TEXT, "A value that must be true.")
                .accepting("error_path", TEXT, "A value that must be empty.");
        BlockKey<SourceToken> CURSOR = FORM.optional("cursor_path", TEXT, "The cursor of the next page.");
        BlockKey<SourceToken> NEXT_URL =
                FORM.optional("next_url_path", TEXT, "The address of the next page. Default: the Link header.");
    }

    /** {@code pagination.response}. */
    public interface PageResponseKeys {
        BlockGrammar FORM = new BlockGrammar("'pagination.response'", PagePathKeys.FORM);
        BlockKey<List<NamedEntry<SourceToken>>> METADATA = FORM.optional(
                "batch_metadata_paths", NAME_MAP, "For each field, the path of a value that the page's records get.");
        BlockKey<Boolean> AUTO_DETECT =
                FORM.optional("auto_detect", FLAG, "Fills unset paths from the usual names in the first body.");
    }
}
