package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.CONSTANTS;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.wholeNumberIn;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ApiGrammar.ApiKeys;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.TableGrammar.TableKeys;
import io.graflo.codegen.read.TableGrammar.TimeFilterKeys;
import java.util.List;

/** The keys of the {@code bindings} block. */
public final class BindingsGrammar {
    private BindingsGrammar() {}

    /** {@code bindings}. */
    public interface BindingsKeys {
        BlockGrammar FORM = new BlockGrammar("'bindings'");
        BlockKey<List<YamlBlock>> CONNECTORS =
                FORM.optional("connectors", listOf(ConnectorKeys.FORM), "The places that records come from.");
        BlockKey<List<YamlBlock>> TEMPLATES = FORM.optional(
                "connector_templates", listOf(TemplateKeys.FORM), "Keys that connectors share through 'base'.");
        BlockKey<List<YamlBlock>> FEEDS =
                FORM.optional("resource_connector", listOf(FeedKeys.FORM), "Which resource reads which connector.");
        BlockKey<List<YamlBlock>> CONNECTIONS = FORM.optional(
                "connector_connection", listOf(ConnectionKeys.FORM), "The connection proxy of each connector.");
        BlockKey<SourceToken> PROXY =
                FORM.optional("conn_proxy", TEXT, "The connection proxy of connectors that have no other.");
        BlockKey<List<YamlBlock>> STAGING =
                FORM.optional("staging_proxy", listOf(StagingKeys.FORM), "Has no effect, and gives a warning.");
    }

    /** An entry of {@code resource_connector}. */
    public interface FeedKeys {
        BlockGrammar FORM = new BlockGrammar("entry of 'resource_connector'");
        BlockKey<SourceToken> RESOURCE = FORM.required("resource", TEXT, "The name of a resource.");
        BlockKey<SourceToken> CONNECTOR = FORM.required("connector", TEXT, "The name of a connector that feeds it.");
    }

    /** An entry of {@code connector_connection}. */
    public interface ConnectionKeys {
        BlockGrammar FORM = new BlockGrammar("entry of 'connector_connection'");
        BlockKey<SourceToken> CONNECTOR = FORM.required("connector", TEXT, "The name of a connector.");
        BlockKey<SourceToken> PROXY =
                FORM.required("conn_proxy", TEXT, "A label that stands for an address and credentials.");
    }

    interface StagingKeys {
        BlockGrammar FORM = new BlockGrammar("staging proxy");
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "The name of the staging area.");
        BlockKey<SourceToken> PROXY =
                FORM.required("conn_proxy", TEXT, "A label that stands for an address and credentials.");
    }

    /** What connectors and templates have in common. Which kind a connector is shows only once its template is merged. */
    public interface SourceKeys {
        BlockGrammar FORM = new BlockGrammar(
                        "source",
                        FileKeys.FORM,
                        TableKeys.FORM,
                        SparqlKeys.FORM,
                        ApiKeys.FORM,
                        KafkaKeys.FORM,
                        SingerKeys.FORM)
                .lacking(
                        "kind",
                        "a connector's keys show its kind; for records that your program has, remove the connector, and give them to 'Ingest.records' or 'Graph.load'");
        BlockKey<SourceToken> RESOURCE = FORM.optional("resource_name", TEXT, "A resource that reads this connector.");
        BlockKey<SourceToken> PROXY = FORM.optional(
                "conn_proxy",
                TEXT,
                "A label that stands for an address and credentials. A connector may have it only with 'base'.");
        BlockKey<YamlBlock> TIME_FILTER =
                FORM.optional("time_filter", TimeFilterKeys.FORM, "Keeps the rows of a table within a period.");
        BlockKey<List<NamedEntry<YamlConstant>>> ANNOTATIONS = FORM.optional(
                "row_annotations",
                unlessEmpty(CONSTANTS),
                "Default fields of each record of an API or Kafka connector.");
    }

    /** An entry of {@code connectors}. */
    public interface ConnectorKeys {
        BlockGrammar FORM = new BlockGrammar("connector", SourceKeys.FORM);
        BlockKey<SourceToken> NAME = FORM.optional("name", TEXT, "What other entries call the connector.");
        BlockKey<SourceToken> BASE = FORM.optional("base", TEXT, "A template to start from.");
    }

    /** An entry of {@code connector_templates}. */
    public interface TemplateKeys {
        BlockGrammar FORM = new BlockGrammar("template", SourceKeys.FORM);
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "What connectors call it in 'base'.");
    }

    /** A connector that reads files. */
    public interface FileKeys {
        BlockGrammar FORM = new BlockGrammar("file", ReaderKeys.FORM);
        BlockKey<SourceToken> REGEX = FORM.optional(
                "regex", TEXT, "A regular expression that is found in the names of the files. Default: all files.");
        BlockKey<SourceToken> SUB_PATH = FORM.optional(
                "sub_path", TEXT, "The folder of the files, from the directory of the run. Default: that directory.");
        BlockKey<Boolean> RECURSIVE = FORM.optional(
                "recursive", FLAG, "Whether subfolders are read. One such as year=2031 gives its records a field.");
        BlockKey<SourceToken> FILE_TYPE = FORM.optional(
                "file_type",
                words("csv", "table", "tsv", "json", "jsonl", "xlsx", "parquet"),
                "Another way to write the 'type' of 'format'.");
    }

    /** A connector that runs a Singer tap. */
    public interface SingerKeys {
        BlockGrammar FORM = new BlockGrammar("Singer");
        BlockKey<List<SourceToken>> COMMAND = FORM.optional(
                "command", TEXTS, "The tap and its arguments, one to an entry. Makes this a Singer connector.");
        BlockKey<SourceToken> CONFIG =
                FORM.optional("config", TEXT, "The tap's configuration file, from the directory of the run.");
        BlockKey<SourceToken> CATALOG = FORM.optional(
                "catalog",
                TEXT,
                "The tap's catalog file; or discover, which selects the streams that the manifest reads.");
        BlockKey<SourceToken> STREAM = FORM.optional("stream", TEXT, "The stream of the tap whose records are read.");
    }

    /** A connector that reads an RDF store. */
    public interface SparqlKeys {
        BlockGrammar FORM = new BlockGrammar("SPARQL")
                .lacking(
                        "same_as",
                        "subjects that owl:sameAs joins stay apart, as with 'same_as: keep'; make an edge of the field 'sameAs'",
                        "keep")
                .lacking(
                        "typed_objects",
                        "a record does not say of which class its objects are; select those of one class with 'sparql_query'",
                        "[]");
        BlockKey<SourceToken> ENDPOINT = FORM.optional(
                "endpoint_url", TEXT, "The SPARQL endpoint. Default: the address of the connection proxy.");
        BlockKey<SourceToken> GRAPH = FORM.optional("graph_uri", TEXT, "The only named graph that is read.");
        BlockKey<SourceToken> QUERY = FORM.optional(
                "sparql_query", TEXT, "A SELECT of ?s ?p ?o, in place of all statements about the class.");
        BlockKey<SourceToken> FILE = FORM.optional("rdf_file", TEXT, "An RDF file to read in place of an endpoint.");
        BlockKey<SourceToken> RDF_CLASS = FORM.optional(
                "rdf_class", TEXT, "The class whose instances are the records. Makes this a SPARQL connector.");
    }

    /** A connector that reads Kafka topics. */
    public interface KafkaKeys {
        BlockGrammar FORM =
                new BlockGrammar("Kafka").accepting("value_encoding", words("json"), "The format of the messages.");
        BlockKey<List<SourceToken>> TOPICS =
                FORM.optional("topics", TEXTS, "The topics. Makes this a Kafka connector.");
        BlockKey<SourceToken> GROUP_ID =
                FORM.optional("group_id", TEXT, "The consumer group whose offsets show how far the runs have come.");
        BlockKey<SourceToken> OFFSET_RESET = FORM.optional(
                "auto_offset_reset", words("earliest", "latest"), "Where the first run starts. Default: earliest.");
        BlockKey<Boolean> INCLUDE_HEADERS =
                FORM.optional("include_headers", FLAG, "Whether a message's headers become the field _kafka_headers.");
        BlockKey<Number> IDLE = FORM.optional(
                "idle_ms",
                wholeNumberIn(0, Integer.MAX_VALUE),
                "A run ends after this long without a message; 0 for never. Default: 2000.");
        BlockKey<Number> MAX_WAIT = FORM.optional(
                "max_wait_ms", wholeNumberIn(0, Integer.MAX_VALUE), "A run ends after this long. Default: never.");
        BlockKey<Number> POLL_TIMEOUT = FORM.optional(
                "poll_timeout_ms", wholeNumberIn(1, Integer.MAX_VALUE), "How long one poll waits. Default: 500.");
    }
}
