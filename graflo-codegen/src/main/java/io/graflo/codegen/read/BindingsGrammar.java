package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.ANYTHING;
import static io.graflo.codegen.read.Shapes.ANY_MAP;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.INTEGER;
import static io.graflo.codegen.read.Shapes.NUMBER;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.mapOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.TableGrammar.TableKeys;
import io.graflo.codegen.read.TableGrammar.TimeFilterKeys;
import io.graflo.codegen.yaml.Node;
import java.util.List;

/** The keys of the {@code bindings} block. */
public final class BindingsGrammar {
    private BindingsGrammar() {}

    /** {@code bindings}. */
    public interface BindingsKeys {
        Form FORM = new Form("'bindings'");
        Key<List<Block>> CONNECTORS =
                FORM.optional("connectors", listOf(ConnectorKeys.FORM), "The places that records come from.");
        Key<List<Block>> TEMPLATES = FORM.optional(
                "connector_templates", listOf(TemplateKeys.FORM), "Keys that connectors share through 'base'.");
        Key<List<Block>> FEEDS =
                FORM.optional("resource_connector", listOf(FeedKeys.FORM), "Which resource reads which connector.");
        Key<List<Block>> CONNECTIONS = FORM.optional(
                "connector_connection", listOf(ConnectionKeys.FORM), "The connection proxy of each connector.");
        Key<Token> PROXY = FORM.optional("conn_proxy", TEXT, "The connection proxy of connectors that have no other.");
        Key<List<Block>> STAGING =
                FORM.optional("staging_proxy", listOf(StagingKeys.FORM), "Has no effect, and gives a warning.");
    }

    /** An entry of {@code resource_connector}. */
    public interface FeedKeys {
        Form FORM = new Form("entry of 'resource_connector'");
        Key<Token> RESOURCE = FORM.required("resource", TEXT, "The name of a resource.");
        Key<Token> CONNECTOR = FORM.required("connector", TEXT, "The name of a connector that feeds it.");
    }

    /** An entry of {@code connector_connection}. */
    public interface ConnectionKeys {
        Form FORM = new Form("entry of 'connector_connection'");
        Key<Token> CONNECTOR = FORM.required("connector", TEXT, "The name of a connector.");
        Key<Token> PROXY = FORM.required("conn_proxy", TEXT, "A label that stands for an address and credentials.");
    }

    interface StagingKeys {
        Form FORM = new Form("staging proxy");
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the staging area.");
        Key<Token> PROXY = FORM.required("conn_proxy", TEXT, "A label that stands for an address and credentials.");
    }

    /** What connectors and templates have in common. Which kind a connector is shows only once its template is merged. */
    public interface SourceKeys {
        Form FORM = new Form(
                "source",
                FileKeys.FORM,
                TableKeys.FORM,
                SparqlKeys.FORM,
                ApiKeys.FORM,
                KafkaKeys.FORM,
                SingerKeys.FORM);
        Key<Token> RESOURCE = FORM.optional("resource_name", TEXT, "A resource that reads this connector.");
        Key<Token> PROXY = FORM.optional(
                "conn_proxy",
                TEXT,
                "A label that stands for an address and credentials. A connector may have it only with 'base'.");
        Key<Block> TIME_FILTER =
                FORM.optional("time_filter", TimeFilterKeys.FORM, "Keeps the rows of a table within a period.");
        Key<List<Named<Node>>> ANNOTATIONS = FORM.optional(
                "row_annotations",
                unlessEmpty(mapOf(ANYTHING)),
                "Default fields of each record of an API or Kafka connector.");
    }

    /** An entry of {@code connectors}. */
    public interface ConnectorKeys {
        Form FORM = new Form("connector", SourceKeys.FORM);
        Key<Token> NAME = FORM.optional("name", TEXT, "What other entries call the connector.");
        Key<Token> BASE = FORM.optional("base", TEXT, "A template to start from.");
    }

    /** An entry of {@code connector_templates}. */
    public interface TemplateKeys {
        Form FORM = new Form("template", SourceKeys.FORM);
        Key<Token> NAME = FORM.required("name", TEXT, "What connectors call it in 'base'.");
    }

    /** A connector that reads files. */
    public interface FileKeys {
        Form FORM = new Form("file", ReaderKeys.FORM);
        Key<Token> REGEX = FORM.optional(
                "regex", TEXT, "A regular expression that is found in the names of the files. Default: all files.");
        Key<Token> SUB_PATH = FORM.optional(
                "sub_path", TEXT, "The folder of the files, from the directory of the run. Default: that directory.");
        Key<Boolean> RECURSIVE = FORM.optional(
                "recursive", FLAG, "Whether subfolders are read. One such as year=2031 gives its records a field.");
        Key<Token> FILE_TYPE = FORM.optional(
                "file_type",
                words("csv", "table", "tsv", "json", "jsonl", "xlsx", "parquet"),
                "Another way to write the 'type' of 'format'.");
    }

    /** A connector that runs a Singer tap. */
    public interface SingerKeys {
        Form FORM = new Form("Singer");
        Key<List<Token>> COMMAND = FORM.optional(
                "command", TEXTS, "The tap and its arguments, one to an entry. Makes this a Singer connector.");
        Key<Token> CONFIG =
                FORM.optional("config", TEXT, "The tap's configuration file, from the directory of the run.");
        Key<Token> CATALOG = FORM.optional(
                "catalog",
                TEXT,
                "The tap's catalog file; or discover, which selects the streams that the manifest reads.");
        Key<Token> STREAM = FORM.optional("stream", TEXT, "The stream of the tap whose records are read.");
    }

    /** A connector that reads an RDF store. */
    public interface SparqlKeys {
        Form FORM = new Form("SPARQL")
                .accepting("endpoint_url", TEXT, "The SPARQL endpoint.")
                .accepting("graph_uri", TEXT, "The named graph.")
                .accepting("sparql_query", TEXT, "A query that replaces the default one.")
                .accepting("rdf_file", TEXT, "An RDF file to read in place of an endpoint.");
        Key<Token> RDF_CLASS = FORM.optional(
                "rdf_class", TEXT, "The class whose instances are the records. Makes this a SPARQL connector.");
    }

    /** A connector that reads a web API. */
    public interface ApiKeys {
        Form FORM = new Form("API")
                .accepting("method", TEXT, "The HTTP method.")
                .accepting("params", ANY_MAP, "The query parameters.")
                .accepting("headers", ANY_MAP, "The request headers.")
                .accepting("timeout", NUMBER, "Seconds to wait for a response.")
                .accepting("retries", INTEGER, "How often a request is tried again.")
                .accepting("retry_backoff_factor", NUMBER, "How fast the pauses between tries grow.")
                .accepting(
                        "retry_status_forcelist", listOf(INTEGER), "The statuses after which a request is tried again.")
                .accepting("verify", FLAG, "Whether the server's certificate is checked.")
                .accepting(
                        "pagination",
                        new Form("'pagination'")
                                .accepting("request", ANY_MAP, "How the next page is asked for.")
                                .accepting("response", ANY_MAP, "Where a response holds its records."),
                        "How pages are fetched.");
        Key<Token> PATH = FORM.optional("path", TEXT, "The path of the request. Makes this an API connector.");
    }

    /** A connector that reads Kafka topics. */
    public interface KafkaKeys {
        Form FORM = new Form("Kafka")
                .accepting("auto_offset_reset", words("earliest", "latest"), "Where a new consumer group starts.")
                .accepting("value_encoding", words("json"), "The format of the messages.")
                .accepting("include_headers", FLAG, "Whether message headers become fields.")
                .accepting("idle_ms", INTEGER, "Stops after this long without a message.")
                .accepting("max_wait_ms", INTEGER, "Stops after this long.")
                .accepting("poll_timeout_ms", INTEGER, "How long one poll waits.");
        Key<List<Token>> TOPICS = FORM.optional("topics", TEXTS, "The topics. Makes this a Kafka connector.");
        Key<Token> GROUP_ID = FORM.optional("group_id", TEXT, "The consumer group.");
    }
}
