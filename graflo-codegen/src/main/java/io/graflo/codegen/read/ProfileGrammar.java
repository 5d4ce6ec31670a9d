package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.ANYTHING;
import static io.graflo.codegen.read.Shapes.ANY_MAP;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAME_MAP;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.mapOf;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.yaml.Node;
import java.util.List;

/** The keys of {@code db_profile}. */
public final class ProfileGrammar {
    private static final String IGNORED =
            "Accepted from Python GraFlo's manifests, with a warning that no store applies it.";

    private static final Form EDGE_DEFAULTS = new Form("entry of default values", EdgeNameKeys.FORM)
            .accepting("values/properties", ANY_MAP, "The default of each property.");

    private ProfileGrammar() {}

    /** An index of a vertex or edge type. */
    public interface IndexKeys {
        Form FORM = new Form("index");
        Key<Token> NAME = FORM.optional("name", TEXT, "The name of the index.");
        Key<List<Token>> FIELDS =
                FORM.optional("fields", TEXTS, "The indexed properties. On an edge, _from and _to are its ends.");
        Key<Boolean> UNIQUE =
                FORM.optional("unique", FLAG, "Whether the database refuses two equal entries. Default: false.");
        Key<Token> TYPE = FORM.optional(
                "type",
                words("persistent", "hash", "skiplist", "fulltext"),
                "The kind of index. Stores make the ordered kind only.");
        Key<Boolean> DEDUPLICATE = FORM.optional("deduplicate", FLAG, IGNORED);
        Key<Boolean> SPARSE = FORM.optional("sparse", FLAG, IGNORED);
        Key<Boolean> EXCLUDE_ENDS = FORM.optional("exclude_edge_endpoints", FLAG, IGNORED);
    }

    /** An entry of {@code edge_specs}, which also has the keys that name an edge type. */
    public interface EdgeSpecKeys {
        Form FORM = new Form("edge spec", EdgeNameKeys.FORM);
        Key<Token> PURPOSE = FORM.optional("purpose", TEXT, IGNORED);
        Key<Token> RELATION_NAME = FORM.optional("relation_name", TEXT, "The stored name of the relation.");
        Key<Token> REVERSE_EDGE = FORM.optional("reverse_edge", TEXT, IGNORED);
        Key<List<Named<Token>>> PROPERTY_NAMES =
                FORM.optional("property_names", NAME_MAP, "The stored name of each property.");
        Key<List<Block>> INDEXES = FORM.optional("indexes", listOf(IndexKeys.FORM), "The indexes of the edge type.");
        Key<Token> INDEXES_MODE = FORM.optional("indexes_mode", words("inherit", "append", "replace"), IGNORED);
    }

    /** {@code default_property_values}. */
    public interface DefaultValueKeys {
        Form FORM = new Form("'default_property_values'");
        Key<List<Named<Node>>> VERTICES =
                FORM.optional("vertices", mapOf(ANY_MAP), "For each vertex type, the default of each property.");
        Key<List<Block>> EDGES = FORM.optional("edges", listOf(EDGE_DEFAULTS), "The defaults of edge types.");
    }

    /** {@code db_profile}. */
    public interface ProfileKeys {
        Form FORM = new Form("'db_profile'");
        Key<Token> NAMESPACE = FORM.optional("target_namespace", TEXT, IGNORED);
        Key<List<Named<Token>>> VERTEX_NAMES =
                FORM.optional("vertex_storage_names", NAME_MAP, "The stored name of each vertex type.");
        Key<List<Named<List<Named<Token>>>>> PROPERTY_NAMES = FORM.optional(
                "vertex_property_names", mapOf(NAME_MAP), "For each vertex type, the stored name of each property.");
        Key<List<Named<List<Block>>>> VERTEX_INDEXES =
                FORM.optional("vertex_indexes", mapOf(listOf(IndexKeys.FORM)), "The indexes of each vertex type.");
        Key<List<Node>> NATIVE_INVERSES = FORM.optional("native_inverses", listOf(ANYTHING), IGNORED);
        Key<Block> DEFAULTS = FORM.optional("default_property_values", DefaultValueKeys.FORM, IGNORED);
        Key<Token> FLAVOR = FORM.optional(
                "db_flavor",
                words(
                        "arango",
                        "neo4j",
                        "tigergraph",
                        "falkordb",
                        "memgraph",
                        "nebula",
                        "graflo_backend",
                        "postgres",
                        "mysql",
                        "mongodb",
                        "sqlite",
                        "sparql"),
                "The database. With tigergraph, an edge declared without a relation reads it from the field 'relation'.");
        Key<List<Block>> EDGE_SPECS =
                FORM.optional("edge_specs", listOf(EdgeSpecKeys.FORM), "How edge types are stored.");
    }
}
