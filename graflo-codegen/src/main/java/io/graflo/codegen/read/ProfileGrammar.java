package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.ANYTHING;
import static io.graflo.codegen.read.ValueSyntaxes.ANY_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.mapOf;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.yaml.YamlNode;
import java.util.List;

/** The keys of {@code db_profile}. */
public final class ProfileGrammar {
    private static final String IGNORED =
            "Accepted from Python GraFlo's manifests, with a warning that no store applies it.";

    private static final BlockGrammar EDGE_DEFAULTS = new BlockGrammar("entry of default values", EdgeNameKeys.FORM)
            .accepting("values/properties", ANY_MAP, "The default of each property.");

    private ProfileGrammar() {}

    /** An index of a vertex or edge type. */
    public interface IndexKeys {
        BlockGrammar FORM = new BlockGrammar("index");
        BlockKey<SourceToken> NAME = FORM.optional("name", TEXT, "The name of the index.");
        BlockKey<List<SourceToken>> FIELDS =
                FORM.optional("fields", TEXTS, "The indexed properties. On an edge, _from and _to are its ends.");
        BlockKey<Boolean> UNIQUE =
                FORM.optional("unique", FLAG, "Whether the database refuses two equal entries. Default: false.");
        BlockKey<SourceToken> TYPE = FORM.optional(
                "type",
                words("persistent", "hash", "skiplist", "fulltext"),
                "The kind of index. Stores make the ordered kind only.");
        BlockKey<Boolean> DEDUPLICATE = FORM.optional("deduplicate", FLAG, IGNORED);
        BlockKey<Boolean> SPARSE = FORM.optional("sparse", FLAG, IGNORED);
        BlockKey<Boolean> EXCLUDE_ENDS = FORM.optional("exclude_edge_endpoints", FLAG, IGNORED);
    }

    /** An entry of {@code edge_specs}, which also has the keys that name an edge type. */
    public interface EdgeSpecKeys {
        BlockGrammar FORM = new BlockGrammar("edge spec", EdgeNameKeys.FORM);
        BlockKey<SourceToken> PURPOSE = FORM.optional("purpose", TEXT, IGNORED);
        BlockKey<SourceToken> RELATION_NAME = FORM.optional("relation_name", TEXT, "The stored name of the relation.");
        BlockKey<SourceToken> REVERSE_EDGE = FORM.optional("reverse_edge", TEXT, IGNORED);
        BlockKey<List<NamedEntry<SourceToken>>> PROPERTY_NAMES =
                FORM.optional("property_names", NAME_MAP, "The stored name of each property.");
        BlockKey<List<YamlBlock>> INDEXES =
                FORM.optional("indexes", listOf(IndexKeys.FORM), "The indexes of the edge type.");
        BlockKey<SourceToken> INDEXES_MODE =
                FORM.optional("indexes_mode", words("inherit", "append", "replace"), IGNORED);
    }

    /** {@code default_property_values}. */
    public interface DefaultValueKeys {
        BlockGrammar FORM = new BlockGrammar("'default_property_values'");
        BlockKey<List<NamedEntry<YamlNode>>> VERTICES =
                FORM.optional("vertices", mapOf(ANY_MAP), "For each vertex type, the default of each property.");
        BlockKey<List<YamlBlock>> EDGES = FORM.optional("edges", listOf(EDGE_DEFAULTS), "The defaults of edge types.");
    }

    /** {@code db_profile}. */
    public interface ProfileKeys {
        BlockGrammar FORM = new BlockGrammar("'db_profile'");
        BlockKey<SourceToken> NAMESPACE = FORM.optional("target_namespace", TEXT, IGNORED);
        BlockKey<List<NamedEntry<SourceToken>>> VERTEX_NAMES =
                FORM.optional("vertex_storage_names", NAME_MAP, "The stored name of each vertex type.");
        BlockKey<List<NamedEntry<List<NamedEntry<SourceToken>>>>> PROPERTY_NAMES = FORM.optional(
                "vertex_property_names", mapOf(NAME_MAP), "For each vertex type, the stored name of each property.");
        BlockKey<List<NamedEntry<List<YamlBlock>>>> VERTEX_INDEXES =
                FORM.optional("vertex_indexes", mapOf(listOf(IndexKeys.FORM)), "The indexes of each vertex type.");
        BlockKey<List<YamlNode>> NATIVE_INVERSES = FORM.optional("native_inverses", listOf(ANYTHING), IGNORED);
        BlockKey<YamlBlock> DEFAULTS = FORM.optional("default_property_values", DefaultValueKeys.FORM, IGNORED);
        BlockKey<SourceToken> FLAVOR = FORM.optional(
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
        BlockKey<List<YamlBlock>> EDGE_SPECS =
                FORM.optional("edge_specs", listOf(EdgeSpecKeys.FORM), "How edge types are stored.");
    }
}
