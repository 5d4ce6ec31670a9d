package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.ANY_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BindingsGrammar.BindingsKeys;
import io.graflo.codegen.read.DatasetGrammar.DatasetKeys;
import io.graflo.codegen.read.FormatGrammar.ReaderKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.SchemaGrammar.SchemaKeys;
import io.graflo.codegen.read.StepGrammar.LinkKeys;
import io.graflo.codegen.read.StepGrammar.WeightKeys;
import io.graflo.codegen.read.TransformGrammar.NamedTransformKeys;
import java.util.List;

/** The keys of a manifest and of its resources. */
public final class ManifestGrammar {
    private ManifestGrammar() {}

    /** The top-level map. */
    public interface ManifestKeys {
        BlockGrammar FORM = new BlockGrammar("manifest", PartKeys.FORM)
                .refusing("general", "'general' is an old key; 'metadata' under 'schema' replaced it", "schema")
                .refusing("graph", "'graph' belongs under 'schema'", "schema")
                .refusing(
                        "core_schema",
                        "'core_schema' belongs under 'schema', unless the file is a schema alone",
                        "schema")
                .refusing("vertex_config", "'vertex_config' belongs under 'graph' in 'schema'", "schema")
                .refusing("edge_config", "'edge_config' belongs under 'graph' in 'schema'", "schema")
                .annotating("metadata", ANY_MAP, "Notes of your own; the compiler does not read them.");
        BlockKey<YamlBlock> SCHEMA =
                FORM.optional("schema/graph_schema", SchemaKeys.FORM, "The vertex and edge types of the graph.");
        BlockKey<YamlBlock> INGESTION =
                FORM.optional("ingestion_model", IngestionKeys.FORM, "How records become vertices and edges.");
        BlockKey<YamlBlock> BINDINGS =
                FORM.optional("bindings", BindingsKeys.FORM, "Where the records of each resource come from.");
        BlockKey<List<YamlBlock>> DATASETS =
                FORM.optional("datasets", listOf(DatasetKeys.FORM), "How records become tables.");
    }

    /** What may stand at top level or in {@code ingestion_model}. */
    public interface PartKeys {
        BlockGrammar FORM = new BlockGrammar("part");
        BlockKey<List<YamlBlock>> RESOURCES =
                FORM.optional("resources", listOf(ResourceKeys.FORM), "One pipeline for each kind of record.");
        BlockKey<List<YamlBlock>> TRANSFORMS =
                FORM.optional("transforms", listOf(NamedTransformKeys.FORM), "Calls that steps refer to with 'use'.");
    }

    /** {@code ingestion_model}. */
    public interface IngestionKeys {
        BlockGrammar FORM = new BlockGrammar("'ingestion_model'", PartKeys.FORM);
        BlockKey<SourceToken> ON_DUPLICATE = FORM.optional(
                "edges_on_duplicate",
                words("ignore", "upsert"),
                "What a store does with an edge that it already holds. Default: upsert.");
        BlockKey<SourceToken> ON_AMBIGUOUS = FORM.optional(
                "endpoints_on_ambiguous",
                LinkKeys.ON_AMBIGUOUS.shape,
                "What a store does when a secondary identity finds several vertices. Default: all.");
    }

    /** An entry of {@code resources}. */
    public interface ResourceKeys {
        BlockGrammar FORM = new BlockGrammar("resource", ReaderKeys.FORM).replacing("resource_name", "name");
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "The name of the resource.");
        BlockKey<List<YamlBlock>> PIPELINE = FORM.required(
                "pipeline/apply",
                listOf(new StepShape(), ManifestLimits.STEPS),
                "The steps that each record goes through.");
        BlockKey<SourceToken> FROM =
                FORM.optional("from", TEXT, "The dataset whose rows are the records, in place of a connector.");
        BlockKey<Either<SourceToken, List<YamlBlock>>> INPUT = FORM.optional(
                "input",
                either(TEXT, InputFieldKeys.FIELDS.shape),
                "The fields of a record, or the name of a Java record or bean. Every field that a step reads is checked against it.");
        BlockKey<List<NamedEntry<SourceToken>>> TYPES = FORM.optional(
                "types", NAME_MAP, "Fields to convert first, each to int, float, str, bool, list, tuple or dict.");
        BlockKey<Boolean> DROP_TRIVIAL = FORM.optional(
                "drop_trivial_input_fields", FLAG, "Removes top-level fields that hold null or empty text.");
        BlockKey<Boolean> FAIL_FAST =
                FORM.optional("fail_fast", FLAG, "Rejects a record that lacks an input of a transform.");
        BlockKey<Boolean> TOLERATE = FORM.optional(
                "tolerate_transform_errors", FLAG, "Whether a record goes on after a call fails. Default: true.");
        BlockKey<Boolean> INFER_EDGES = FORM.optional(
                "infer_edges", FLAG, "Whether declared edges are made without an edge step. Default: true.");
        BlockKey<List<YamlBlock>> INFER_ONLY = FORM.optional(
                "infer_edge_only", unlessEmpty(listOf(EdgeNameKeys.FORM)), "The only edges that are inferred.");
        BlockKey<List<YamlBlock>> INFER_EXCEPT = FORM.optional(
                "infer_edge_except", unlessEmpty(listOf(EdgeNameKeys.FORM)), "Edges that are not inferred.");
        BlockKey<List<YamlBlock>> EXTRA_WEIGHTS = FORM.optional(
                "extra_weights", listOf(ExtraWeightKeys.FORM), "Vertex properties to copy onto every edge of a type.");

        BlockKey<YamlBlock> SYNC =
                FORM.optional("sync", SyncKeys.FORM, "What each record owns, and so replaces in the stored graph.");
        BlockKey<List<SourceToken>> MERGE_COLLECTIONS = FORM.optional(
                "merge_collections", TEXTS, "Vertex types; without effect, since vertices always merge by identity.");
    }

    /** A resource's {@code sync}. */
    public interface SyncKeys {
        BlockGrammar FORM = new BlockGrammar("'sync'");
        BlockKey<SourceToken> OWNS = FORM.required("owns", TEXT, "The vertex type whose properties a record replaces.");
        BlockKey<List<YamlBlock>> EDGES =
                FORM.optional("edges", listOf(OwnedEdgeKeys.FORM), "The edges that such a vertex owns.");
        BlockKey<FilterDeclaration> DELETED_WHEN = FORM.optional(
                "deleted_when",
                new ValueSyntaxes.Budgeted<>(new RowFilterShape()),
                "A record that matches this filter deletes its vertex, with all its edges.");
    }

    /** An entry of {@code sync.edges}, which also has the keys that name an edge type. */
    public interface OwnedEdgeKeys {
        BlockGrammar FORM = new BlockGrammar("owned edge", EdgeNameKeys.FORM);
        BlockKey<SourceToken> OWNER_FIELD = FORM.optional(
                "owner_field",
                TEXT,
                "If neither end is the owner, the edge's property that holds the owner's identity.");
    }

    /** A field of a resource's {@code input}, which also has the keys of a property. */
    public interface InputFieldKeys {
        BlockGrammar FORM = new BlockGrammar("field", PropertyKeys.FORM);
        BlockKey<List<YamlBlock>> FIELDS = FORM.optional(
                "fields",
                listOf(ValueSyntaxes.blockOrBare(FORM, PropertyKeys.NAME), ManifestLimits.PROPERTIES),
                "The fields of a nested map, or with type LIST of each map in the list.");
    }

    /** An entry of {@code extra_weights}. The keys of an edge stand in it, or under {@code edge}. */
    public interface ExtraWeightKeys {
        BlockGrammar FORM = new BlockGrammar("entry of 'extra_weights'", EdgeKeys.DETAILS);
        BlockKey<SourceToken> SOURCE = FORM.optional("source", TEXT, "The vertex type that the edges start at.");
        BlockKey<SourceToken> TARGET = FORM.optional("target", TEXT, "The vertex type that the edges end at.");
        BlockKey<SourceToken> RELATION = FORM.optional("relation", TEXT, "The relation of the edges. Default: any.");
        BlockKey<YamlBlock> EDGE = FORM.optional("edge", EdgeKeys.FORM, "The edges that get the properties.");
        BlockKey<List<YamlBlock>> WEIGHTS =
                FORM.optional("vertex_weights", listOf(WeightKeys.FORM), "Vertex properties to copy onto the edges.");
    }
}
