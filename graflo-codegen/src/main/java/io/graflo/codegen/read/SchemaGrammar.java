package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.ANY_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAMES;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.ProfileGrammar.ProfileKeys;
import io.graflo.codegen.yaml.YamlNode;
import java.util.List;

/** The keys of the {@code schema} block. */
public final class SchemaGrammar {
    private static final BlockGrammar SEMANTICS = new BlockGrammar("'semantics'")
            .accepting("iri", TEXT, "The IRI of the concept.")
            .accepting("label", TEXT, "What people call the concept.")
            .accepting("close_match", TEXTS, "IRIs of similar concepts.")
            .accepting("broader", TEXTS, "IRIs of more general concepts.")
            .accepting("exact_match", TEXTS, "IRIs of the same concept in other vocabularies.")
            .accepting("synonyms", TEXTS, "Other names for the concept.");
    private static final String MEANING = "What it means, in terms of other vocabularies.";

    private SchemaGrammar() {}

    /** {@code schema}. */
    public interface SchemaKeys {
        BlockGrammar FORM = new BlockGrammar("'schema'")
                .replacing("general", "metadata")
                .refusing("vertex_config", "'vertex_config' belongs under 'graph'", "graph")
                .refusing("edge_config", "'edge_config' belongs under 'graph'", "graph");
        BlockKey<YamlBlock> METADATA =
                FORM.required("metadata", MetadataKeys.FORM, "The name and version of the schema.");
        BlockKey<YamlBlock> GRAPH = FORM.required("graph/core_schema", GraphKeys.FORM, "The vertex and edge types.");
        BlockKey<YamlBlock> DB_PROFILE =
                FORM.optional("db_profile", ProfileKeys.FORM, "Names and indexes for a database.");
    }

    /** {@code schema.metadata}. */
    public interface MetadataKeys {
        BlockGrammar FORM = new BlockGrammar("schema metadata")
                .describing("semantics", SEMANTICS, MEANING)
                .describing("base_iri", TEXT, "What the IRIs of the schema's own types start with.")
                .describing("namespaces", ValueSyntaxes.NAME_MAP, "The IRI that each prefix stands for.")
                .annotating("naming", ANY_MAP, "Naming conventions; without effect.")
                .annotating("provenance", ANY_MAP, "Where the schema came from; without effect.");
        BlockKey<SourceToken> NAME =
                FORM.required("name", TEXT, "The name of the graph, and of the generated manifest class.");
        BlockKey<SourceToken> VERSION = FORM.optional("version", TEXT, "A semantic version, such as 1.4.0.");
        BlockKey<SourceToken> DESCRIPTION =
                FORM.optional("description", TEXT, "Becomes the Javadoc of the manifest class.");
    }

    /** {@code schema.graph}. */
    public interface GraphKeys {
        BlockGrammar FORM = new BlockGrammar("'graph'");
        BlockKey<YamlBlock> VERTEX_CONFIG = FORM.required("vertex_config", VertexConfigKeys.FORM, "The vertex types.");
        BlockKey<YamlBlock> EDGE_CONFIG = FORM.optional("edge_config", EdgeConfigKeys.FORM, "The edge types.");
    }

    /** {@code vertex_config}. */
    public interface VertexConfigKeys {
        BlockGrammar FORM = new BlockGrammar("'vertex_config'")
                .refusing(
                        "blank_vertices",
                        "'blank_vertices' is an old key; 'blank: true' on each vertex replaced it",
                        null);
        BlockKey<List<YamlBlock>> VERTICES = FORM.required(
                "vertices", listOf(VertexKeys.FORM, ManifestLimits.VERTEX_TYPES), "One entry for each vertex type.");
        BlockKey<List<NamedEntry<YamlNode>>> FORCE_TYPES = FORM.optional(
                "force_types",
                ValueSyntaxes.mapOf(ValueSyntaxes.ANYTHING),
                "Without effect; each property has a 'type' of its own.");
        BlockKey<Boolean> FROM_ALL = FORM.optional(
                "identity_from_all_properties",
                FLAG,
                "Whether a vertex without 'identity' is identified by all its properties. Default: true.");
    }

    /** A vertex type. */
    public interface VertexKeys {
        BlockGrammar FORM = new BlockGrammar("vertex")
                .describing("semantics", SEMANTICS, MEANING)
                .describing("subclass_of", listOf(ANY_MAP), "More general classes, of which nothing is inherited.")
                .replacing("fields", "properties")
                .refusing("dbname", "'dbname' is an old key; 'vertex_storage_names' in 'db_profile' replaced it", null)
                .refusing(
                        "indexes",
                        "'indexes' is an old key; 'identity', and 'vertex_indexes' in 'db_profile', replaced it",
                        "identity")
                .refusing(
                        "transforms",
                        "'transforms' is an old key; transform steps in a resource's 'pipeline' replaced it",
                        null);
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "The name of the vertex type.");
        BlockKey<List<YamlBlock>> PROPERTIES = FORM.optional(
                "properties", StoredPropertyKeys.LIST, "Its properties: names, or maps with a name and a type.");
        BlockKey<List<SourceToken>> IDENTITY =
                FORM.optional("identity", unlessEmpty(TEXTS), "The properties that tell two vertices apart.");
        BlockKey<List<SourceToken>> HASH =
                FORM.optional("hash_identity_properties", unlessEmpty(TEXTS), "The fields whose digest is the id.");
        BlockKey<YamlBlock> FUNNEL = FORM.optional(
                "identity_funnel",
                FunnelKeys.FORM,
                "Alternative sets of fields; the digest of the first complete one is the id.");
        BlockKey<Boolean> BLANK = FORM.optional("blank", FLAG, "Gives a vertex without an id a random one.");
        BlockKey<Boolean> ASSIGNED = FORM.optional("assigned", FLAG, "Like 'blank', but a supplied id must be a UUID.");
        BlockKey<List<YamlBlock>> SECONDARY = FORM.optional(
                "secondary_identities",
                unlessEmpty(listOf(ValueSyntaxes.blockOrBare(SecondaryKeys.FORM, SecondaryKeys.FIELDS))),
                "Other properties by which an edge can find a stored vertex.");
        BlockKey<List<FilterDeclaration>> FILTERS =
                FORM.optional("filters", FilterShape.LIST, "Conditions that a vertex must meet to be made.");
        BlockKey<SourceToken> DESCRIPTION =
                FORM.optional("description", TEXT, "Becomes the Javadoc of the generated record.");
    }

    /** An entry of any {@code properties}. */
    public interface PropertyKeys {
        BlockGrammar FORM = new BlockGrammar("property")
                .describing(
                        "semantics",
                        new BlockGrammar("'semantics' of a property", SEMANTICS)
                                .accepting("unit", TEXT, "The unit of the values."),
                        MEANING);
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "The name of the property.");
        BlockKey<SourceToken> TYPE = FORM.optional(
                "type",
                TEXT,
                "INT, UINT, FLOAT, DOUBLE, DECIMAL, BOOL, STRING, DATE, DATETIME, UUID or LIST, in any case. Default: the value is kept as it is.");
        BlockKey<SourceToken> ITEM_TYPE = FORM.optional("item_type", TEXT, "The type of the items of a LIST.");
        BlockKey<SourceToken> DESCRIPTION = FORM.optional("description", TEXT, "Becomes the Javadoc of the property.");

        ValueSyntax<List<YamlBlock>> LIST = listOf(ValueSyntaxes.blockOrBare(FORM, NAME), ManifestLimits.PROPERTIES);
    }

    /** A property of a vertex or edge type, which also has the keys of any property. */
    public interface StoredPropertyKeys {
        BlockGrammar FORM = new BlockGrammar("declared property", PropertyKeys.FORM)
                .annotating("match", ANY_MAP, "How Python GraFlo's entity linking compares values; without effect.")
                .lacking(
                        "derived",
                        "compute it in a transform step before the vertex step, with a function such as 'normalized_key' or one of your own")
                .lacking(
                        "reserved",
                        "no writer stamps a property here; remove the key, and fill the property with the transform 'set'",
                        "false")
                .lacking(
                        "set_by", "'sync' compares the stored values, and needs no hash; remove the property", "stamp");
        BlockKey<SourceToken> MERGE = FORM.optional(
                "merge",
                words("replace", "union"),
                "Whether a later list replaces the stored one, or adds its new items. Default: replace.");

        ValueSyntax<List<YamlBlock>> LIST =
                listOf(ValueSyntaxes.blockOrBare(FORM, PropertyKeys.NAME), ManifestLimits.PROPERTIES);
    }

    /** {@code identity_funnel}. */
    public interface FunnelKeys {
        BlockGrammar FORM =
                new BlockGrammar("'identity_funnel'").accepting("digest", words("sha256"), "The hash function.");
        BlockKey<List<YamlBlock>> BRANCHES = FORM.required(
                "branches", listOf(BranchKeys.FORM), "The alternatives, in the order in which they are tried.");
        BlockKey<Boolean> INCLUDE_BRANCH_ID = FORM.optional(
                "include_branch_id", FLAG, "Whether the branch's id is hashed with its fields. Default: true.");
    }

    /** A branch of a funnel. */
    public interface BranchKeys {
        BlockGrammar FORM = new BlockGrammar("branch");
        BlockKey<SourceToken> ID = FORM.required("id", TEXT, "The name of the branch.");
        BlockKey<List<SourceToken>> FIELDS = FORM.required("fields", TEXTS, "The fields that are hashed.");
        BlockKey<List<SourceToken>> WHEN =
                FORM.optional("when_all_present", TEXTS, "Those of the fields that must not be empty. Default: all.");
    }

    /** A secondary identity. */
    public interface SecondaryKeys {
        BlockGrammar FORM = new BlockGrammar("secondary identity");
        BlockKey<SourceToken> NAME = FORM.optional(
                "name", TEXT, "What 'source_match' and 'target_match' call it. Default: secondary_N, from 0.");
        BlockKey<List<SourceToken>> FIELDS = FORM.required("fields", NAMES, "Its properties.");
    }

    /** {@code edge_config}. */
    public interface EdgeConfigKeys {
        BlockGrammar FORM = new BlockGrammar("'edge_config'");
        BlockKey<List<YamlBlock>> EDGES =
                FORM.optional("edges", listOf(EdgeKeys.FORM), "One entry for each edge type.");
        BlockKey<List<YamlBlock>> INVERSES = FORM.optional(
                "inverses", listOf(InverseKeys.FORM), "Pairs of relations that say the same in opposite directions.");
        BlockKey<List<SourceToken>> SYMMETRIC =
                FORM.optional("symmetric", TEXTS, "Relations that hold in both directions.");
    }

    /** An entry of {@code inverses}. */
    public interface InverseKeys {
        BlockGrammar FORM = new BlockGrammar("entry of 'inverses'");
        BlockKey<SourceToken> RELATION = FORM.required("relation", TEXT, "A relation.");
        BlockKey<SourceToken> INVERSE = FORM.required("inverse", TEXT, "Its name in the other direction.");
    }

    /** The keys that name an edge type. */
    public interface EdgeNameKeys {
        BlockGrammar FORM = new BlockGrammar("edge selector");
        BlockKey<SourceToken> SOURCE = FORM.required("source", TEXT, "The vertex type that the edge starts at.");
        BlockKey<SourceToken> TARGET = FORM.required("target", TEXT, "The vertex type that the edge ends at.");
        BlockKey<SourceToken> RELATION = FORM.optional("relation", TEXT, "The name of the relation.");
    }

    /** An edge type, which also has the keys that name it. */
    public interface EdgeKeys {
        BlockGrammar DETAILS = new BlockGrammar("details")
                .describing("subproperty_of", listOf(ANY_MAP), "More general relations, of which nothing is inherited.")
                .describing("semantics", SEMANTICS, MEANING)
                .refusing(
                        "weights",
                        "'weights' is an old key; 'properties' here, and 'vertex_weights' on an edge step, replaced it",
                        "properties");
        BlockKey<List<YamlBlock>> PROPERTIES = DETAILS.optional(
                "properties", StoredPropertyKeys.LIST, "Its properties: names, or maps with a name and a type.");
        BlockKey<Either<List<SourceToken>, List<List<SourceToken>>>> IDENTITIES = DETAILS.optional(
                "identities",
                either(TEXTS, listOf(TEXTS)),
                "Lists of 'source', 'target' and properties; the first tells two edges apart.");
        BlockKey<Boolean> DIRECTED =
                DETAILS.optional("directed", FLAG, "Whether the direction has a meaning. Default: true.");
        BlockKey<SourceToken> TYPE =
                DETAILS.optional("type", words("direct", "indirect"), "Without effect; every edge is direct.");
        BlockKey<SourceToken> BY =
                DETAILS.optional("by", TEXT, "The vertex type that an indirect edge goes through; without effect.");
        BlockKey<SourceToken> DESCRIPTION =
                DETAILS.optional("description", TEXT, "Becomes the Javadoc of the generated record.");
        BlockGrammar FORM = new BlockGrammar("edge", EdgeNameKeys.FORM, DETAILS);
        BlockKey<SourceToken> MERGE = FORM.optional(
                "merge",
                words("union", "replace", "exclusive"),
                "What an edge to a second target does: it is added, replaces the first, or fails. Default: union.");
    }
}
