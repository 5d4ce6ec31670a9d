package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.ANY_MAP;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAME_MAP;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.model.Token;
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
        Form FORM = new Form("manifest", PartKeys.FORM)
                .refusing("general", "'general' is an old key; 'metadata' under 'schema' replaced it", "schema")
                .refusing("graph", "'graph' belongs under 'schema'", "schema")
                .refusing("vertex_config", "'vertex_config' belongs under 'graph' in 'schema'", "schema")
                .refusing("edge_config", "'edge_config' belongs under 'graph' in 'schema'", "schema")
                .annotating("metadata", ANY_MAP, "Notes of your own; the compiler does not read them.");
        Key<Block> SCHEMA =
                FORM.optional("schema/graph_schema", SchemaKeys.FORM, "The vertex and edge types of the graph.");
        Key<Block> INGESTION =
                FORM.optional("ingestion_model", IngestionKeys.FORM, "How records become vertices and edges.");
        Key<Block> BINDINGS =
                FORM.optional("bindings", BindingsKeys.FORM, "Where the records of each resource come from.");
        Key<List<Block>> DATASETS = FORM.optional("datasets", listOf(DatasetKeys.FORM), "How records become tables.");
    }

    /** What may stand at top level or in {@code ingestion_model}. */
    public interface PartKeys {
        Form FORM = new Form("part");
        Key<List<Block>> RESOURCES =
                FORM.optional("resources", listOf(ResourceKeys.FORM), "One pipeline for each kind of record.");
        Key<List<Block>> TRANSFORMS =
                FORM.optional("transforms", listOf(NamedTransformKeys.FORM), "Calls that steps refer to with 'use'.");
    }

    /** {@code ingestion_model}. */
    public interface IngestionKeys {
        Form FORM = new Form("'ingestion_model'", PartKeys.FORM);
        Key<Token> ON_DUPLICATE = FORM.optional(
                "edges_on_duplicate",
                words("ignore", "upsert"),
                "What a store does with an edge that it already holds. Default: upsert.");
        Key<Token> ON_AMBIGUOUS = FORM.optional(
                "endpoints_on_ambiguous",
                LinkKeys.ON_AMBIGUOUS.shape(),
                "What a store does when a secondary identity finds several vertices. Default: all.");
    }

    /** An entry of {@code resources}. */
    public interface ResourceKeys {
        Form FORM = new Form("resource", ReaderKeys.FORM).replacing("resource_name", "name");
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the resource.");
        Key<List<Block>> PIPELINE = FORM.required(
                "pipeline/apply", listOf(new StepShape(), Limits.STEPS), "The steps that each record goes through.");
        Key<Token> FROM =
                FORM.optional("from", TEXT, "The dataset whose rows are the records, in place of a connector.");
        Key<Either<Token, List<Block>>> INPUT = FORM.optional(
                "input",
                either(TEXT, InputFieldKeys.FIELDS.shape()),
                "The fields of a record, or the name of a Java record or bean. Every field that a step reads is checked against it.");
        Key<List<Named<Token>>> TYPES = FORM.optional(
                "types", NAME_MAP, "Fields to convert first, each to int, float, str, bool, list, tuple or dict.");
        Key<Boolean> DROP_TRIVIAL = FORM.optional(
                "drop_trivial_input_fields", FLAG, "Removes top-level fields that hold null or empty text.");
        Key<Boolean> FAIL_FAST =
                FORM.optional("fail_fast", FLAG, "Rejects a record that lacks an input of a transform.");
        Key<Boolean> TOLERATE = FORM.optional(
                "tolerate_transform_errors", FLAG, "Whether a record goes on after a call fails. Default: true.");
        Key<Boolean> INFER_EDGES = FORM.optional(
                "infer_edges", FLAG, "Whether declared edges are made without an edge step. Default: true.");
        Key<List<Block>> INFER_ONLY = FORM.optional(
                "infer_edge_only", unlessEmpty(listOf(EdgeNameKeys.FORM)), "The only edges that are inferred.");
        Key<List<Block>> INFER_EXCEPT = FORM.optional(
                "infer_edge_except", unlessEmpty(listOf(EdgeNameKeys.FORM)), "Edges that are not inferred.");
        Key<List<Block>> EXTRA_WEIGHTS = FORM.optional(
                "extra_weights", listOf(ExtraWeightKeys.FORM), "Vertex properties to copy onto every edge of a type.");

        Key<List<Token>> MERGE_COLLECTIONS = FORM.optional(
                "merge_collections", TEXTS, "Vertex types; without effect, since vertices always merge by identity.");
    }

    /** A field of a resource's {@code input}, which also has the keys of a property. */
    public interface InputFieldKeys {
        Form FORM = new Form("field", PropertyKeys.FORM);
        Key<List<Block>> FIELDS = FORM.optional(
                "fields",
                listOf(Shapes.blockOrBare(FORM, PropertyKeys.NAME), Limits.PROPERTIES),
                "The fields of a nested map, or with type LIST of each map in the list.");
    }

    /** An entry of {@code extra_weights}. The keys of an edge stand in it, or under {@code edge}. */
    public interface ExtraWeightKeys {
        Form FORM = new Form("entry of 'extra_weights'", EdgeKeys.DETAILS);
        Key<Token> SOURCE = FORM.optional("source", TEXT, "The vertex type that the edges start at.");
        Key<Token> TARGET = FORM.optional("target", TEXT, "The vertex type that the edges end at.");
        Key<Token> RELATION = FORM.optional("relation", TEXT, "The relation of the edges. Default: any.");
        Key<Block> EDGE = FORM.optional("edge", EdgeKeys.FORM, "The edges that get the properties.");
        Key<List<Block>> WEIGHTS =
                FORM.optional("vertex_weights", listOf(WeightKeys.FORM), "Vertex properties to copy onto the edges.");
    }
}
