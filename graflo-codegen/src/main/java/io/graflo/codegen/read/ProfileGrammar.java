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
import java.util.List;

/** The keys of {@code db_profile}, which is checked although little of it has an effect. */
public final class ProfileGrammar {
    private static final Form INDEX = new Form("index")
            .accepting("name", TEXT, "The name of the index.")
            .accepting("fields", TEXTS, "The indexed properties.")
            .accepting("unique", FLAG, "Whether two entries may be equal.")
            .accepting("type", words("persistent", "hash", "skiplist", "fulltext"), "The kind of index.")
            .accepting("deduplicate", FLAG, "Whether repeated list items are indexed once.")
            .accepting("sparse", FLAG, "Whether nulls are left out.")
            .accepting("exclude_edge_endpoints", FLAG, "Whether the ends of an edge are left out.");
    private static final Form EDGE_SPEC = new Form("edge spec", EdgeNameKeys.FORM)
            .accepting("purpose", TEXT, "Tells stored copies of one edge type apart.")
            .accepting("relation_name", TEXT, "The stored name of the relation.")
            .accepting("reverse_edge", TEXT, "The stored name of the reverse edge.")
            .accepting("property_names", NAME_MAP, "The stored name of each property.")
            .accepting("indexes", listOf(INDEX), "The indexes of the edge type.")
            .accepting(
                    "indexes_mode",
                    words("inherit", "append", "replace"),
                    "How they combine with those of the plain edge type.");
    private static final Form EDGE_DEFAULTS = new Form("entry of default values", EdgeNameKeys.FORM)
            .accepting("values/properties", ANY_MAP, "The default of each property.");
    private static final Form DEFAULTS = new Form("'default_property_values'")
            .accepting("vertices", mapOf(ANY_MAP), "For each vertex type, the default of each property.")
            .accepting("edges", listOf(EDGE_DEFAULTS), "The defaults of edge types.");

    private ProfileGrammar() {}

    /** {@code db_profile}. */
    public interface ProfileKeys {
        Form FORM = new Form("'db_profile'")
                .accepting("target_namespace", TEXT, "The database or graph to write to.")
                .accepting("vertex_storage_names", NAME_MAP, "The stored name of each vertex type.")
                .accepting(
                        "vertex_property_names",
                        mapOf(NAME_MAP),
                        "For each vertex type, the stored name of each property.")
                .accepting("vertex_indexes", mapOf(listOf(INDEX)), "The indexes of each vertex type.")
                .accepting("native_inverses", listOf(ANYTHING), "Inverses that the database keeps by itself.")
                .accepting("default_property_values", DEFAULTS, "Defaults that the database fills in.");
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
        Key<List<Block>> EDGE_SPECS = FORM.optional("edge_specs", listOf(EDGE_SPEC), "How edge types are stored.");
    }
}
