package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.ANY_MAP;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAMES;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.ProfileGrammar.ProfileKeys;
import io.graflo.codegen.yaml.Node;
import java.util.List;

/** The keys of the {@code schema} block. */
public final class SchemaGrammar {
    private static final Form SEMANTICS = new Form("'semantics'")
            .accepting("iri", TEXT, "The IRI of the concept.")
            .accepting("exact_match", TEXTS, "IRIs of the same concept in other vocabularies.")
            .accepting("synonyms", TEXTS, "Other names for the concept.");
    private static final String MEANING = "What it means, in terms of other vocabularies; without effect.";

    private SchemaGrammar() {}

    /** {@code schema}. */
    public interface SchemaKeys {
        Form FORM = new Form("'schema'")
                .replacing("general", "metadata")
                .refusing("vertex_config", "'vertex_config' belongs under 'graph'", "graph")
                .refusing("edge_config", "'edge_config' belongs under 'graph'", "graph");
        Key<Block> METADATA = FORM.required("metadata", MetadataKeys.FORM, "The name and version of the schema.");
        Key<Block> GRAPH = FORM.required("graph/core_schema", GraphKeys.FORM, "The vertex and edge types.");
        Key<Block> DB_PROFILE = FORM.optional("db_profile", ProfileKeys.FORM, "Names and indexes for a database.");
    }

    /** {@code schema.metadata}. */
    public interface MetadataKeys {
        Form FORM = new Form("schema metadata")
                .annotating("semantics", SEMANTICS, MEANING)
                .annotating("naming", ANY_MAP, "Naming conventions; without effect.")
                .annotating("provenance", ANY_MAP, "Where the schema came from; without effect.");
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the graph, and of the generated manifest class.");
        Key<Token> VERSION = FORM.optional("version", TEXT, "A semantic version, such as 1.4.0.");
        Key<Token> DESCRIPTION = FORM.optional("description", TEXT, "Becomes the Javadoc of the manifest class.");
    }

    /** {@code schema.graph}. */
    public interface GraphKeys {
        Form FORM = new Form("'graph'");
        Key<Block> VERTEX_CONFIG = FORM.required("vertex_config", VertexConfigKeys.FORM, "The vertex types.");
        Key<Block> EDGE_CONFIG = FORM.optional("edge_config", EdgeConfigKeys.FORM, "The edge types.");
    }

    /** {@code vertex_config}. */
    public interface VertexConfigKeys {
        Form FORM = new Form("'vertex_config'")
                .refusing(
                        "blank_vertices",
                        "'blank_vertices' is an old key; 'blank: true' on each vertex replaced it",
                        null);
        Key<List<Block>> VERTICES = FORM.required(
                "vertices", listOf(VertexKeys.FORM, Limits.VERTEX_TYPES), "One entry for each vertex type.");
        Key<List<Named<Node>>> FORCE_TYPES = FORM.optional(
                "force_types", Shapes.mapOf(Shapes.ANYTHING), "Without effect; each property has a 'type' of its own.");
        Key<Boolean> FROM_ALL = FORM.optional(
                "identity_from_all_properties",
                FLAG,
                "Whether a vertex without 'identity' is identified by all its properties. Default: true.");
    }

    /** A vertex type. */
    public interface VertexKeys {
        Form FORM = new Form("vertex")
                .annotating("semantics", SEMANTICS, MEANING)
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
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the vertex type.");
        Key<List<Block>> PROPERTIES = FORM.optional(
                "properties", PropertyKeys.LIST, "Its properties: names, or maps with a name and a type.");
        Key<List<Token>> IDENTITY =
                FORM.optional("identity", unlessEmpty(TEXTS), "The properties that tell two vertices apart.");
        Key<List<Token>> HASH =
                FORM.optional("hash_identity_properties", unlessEmpty(TEXTS), "The fields whose digest is the id.");
        Key<Block> FUNNEL = FORM.optional(
                "identity_funnel",
                FunnelKeys.FORM,
                "Alternative sets of fields; the digest of the first complete one is the id.");
        Key<Boolean> BLANK = FORM.optional("blank", FLAG, "Gives a vertex without an id a random one.");
        Key<Boolean> ASSIGNED = FORM.optional("assigned", FLAG, "Like 'blank', but a supplied id must be a UUID.");
        Key<List<Block>> SECONDARY = FORM.optional(
                "secondary_identities",
                unlessEmpty(listOf(Shapes.blockOrBare(SecondaryKeys.FORM, SecondaryKeys.FIELDS))),
                "Other properties by which an edge can find a stored vertex.");
        Key<List<Filter>> FILTERS =
                FORM.optional("filters", FilterShape.LIST, "Conditions that a vertex must meet to be made.");
        Key<Token> DESCRIPTION = FORM.optional("description", TEXT, "Becomes the Javadoc of the generated record.");
    }

    /** An entry of any {@code properties}. */
    public interface PropertyKeys {
        Form FORM = new Form("property")
                .annotating(
                        "semantics",
                        new Form("'semantics' of a property", SEMANTICS)
                                .accepting("unit", TEXT, "The unit of the values."),
                        MEANING);
        Key<Token> NAME = FORM.required("name", TEXT, "The name of the property.");
        Key<Token> TYPE = FORM.optional(
                "type",
                TEXT,
                "INT, UINT, FLOAT, DOUBLE, DECIMAL, BOOL, STRING, DATE, DATETIME, UUID or LIST, in any case. Default: the value is kept as it is.");
        Key<Token> ITEM_TYPE = FORM.optional("item_type", TEXT, "The type of the items of a LIST.");
        Key<Token> DESCRIPTION = FORM.optional("description", TEXT, "Becomes the Javadoc of the property.");

        Shape<List<Block>> LIST = listOf(Shapes.blockOrBare(FORM, NAME), Limits.PROPERTIES);
    }

    /** {@code identity_funnel}. */
    public interface FunnelKeys {
        Form FORM = new Form("'identity_funnel'").accepting("digest", words("sha256"), "The hash function.");
        Key<List<Block>> BRANCHES = FORM.required(
                "branches", listOf(BranchKeys.FORM), "The alternatives, in the order in which they are tried.");
        Key<Boolean> INCLUDE_BRANCH_ID = FORM.optional(
                "include_branch_id", FLAG, "Whether the branch's id is hashed with its fields. Default: true.");
    }

    /** A branch of a funnel. */
    public interface BranchKeys {
        Form FORM = new Form("branch");
        Key<Token> ID = FORM.required("id", TEXT, "The name of the branch.");
        Key<List<Token>> FIELDS = FORM.required("fields", TEXTS, "The fields that are hashed.");
        Key<List<Token>> WHEN =
                FORM.optional("when_all_present", TEXTS, "Those of the fields that must not be empty. Default: all.");
    }

    /** A secondary identity. */
    public interface SecondaryKeys {
        Form FORM = new Form("secondary identity");
        Key<Token> NAME = FORM.optional(
                "name", TEXT, "What 'source_match' and 'target_match' call it. Default: secondary_N, from 0.");
        Key<List<Token>> FIELDS = FORM.required("fields", NAMES, "Its properties.");
    }

    /** {@code edge_config}. */
    public interface EdgeConfigKeys {
        Form FORM = new Form("'edge_config'");
        Key<List<Block>> EDGES = FORM.optional("edges", listOf(EdgeKeys.FORM), "One entry for each edge type.");
        Key<List<Block>> INVERSES = FORM.optional(
                "inverses", listOf(InverseKeys.FORM), "Pairs of relations that say the same in opposite directions.");
        Key<List<Token>> SYMMETRIC = FORM.optional("symmetric", TEXTS, "Relations that hold in both directions.");
    }

    /** An entry of {@code inverses}. */
    public interface InverseKeys {
        Form FORM = new Form("entry of 'inverses'");
        Key<Token> RELATION = FORM.required("relation", TEXT, "A relation.");
        Key<Token> INVERSE = FORM.required("inverse", TEXT, "Its name in the other direction.");
    }

    /** The keys that name an edge type. */
    public interface EdgeNameKeys {
        Form FORM = new Form("edge selector");
        Key<Token> SOURCE = FORM.required("source", TEXT, "The vertex type that the edge starts at.");
        Key<Token> TARGET = FORM.required("target", TEXT, "The vertex type that the edge ends at.");
        Key<Token> RELATION = FORM.optional("relation", TEXT, "The name of the relation.");
    }

    /** An edge type, which also has the keys that name it. */
    public interface EdgeKeys {
        Form DETAILS = new Form("details")
                .annotating("semantics", SEMANTICS, MEANING)
                .refusing(
                        "weights",
                        "'weights' is an old key; 'properties' here, and 'vertex_weights' on an edge step, replaced it",
                        "properties");
        Key<List<Block>> PROPERTIES = DETAILS.optional(
                "properties", PropertyKeys.LIST, "Its properties: names, or maps with a name and a type.");
        Key<Either<List<Token>, List<List<Token>>>> IDENTITIES = DETAILS.optional(
                "identities",
                either(TEXTS, listOf(TEXTS)),
                "Lists of 'source', 'target' and properties; the first tells two edges apart.");
        Key<Boolean> DIRECTED =
                DETAILS.optional("directed", FLAG, "Whether the direction has a meaning. Default: true.");
        Key<Token> TYPE =
                DETAILS.optional("type", words("direct", "indirect"), "Without effect; every edge is direct.");
        Key<Token> BY =
                DETAILS.optional("by", TEXT, "The vertex type that an indirect edge goes through; without effect.");
        Key<Token> DESCRIPTION = DETAILS.optional("description", TEXT, "Becomes the Javadoc of the generated record.");
        Form FORM = new Form("edge", EdgeNameKeys.FORM, DETAILS);
    }
}
