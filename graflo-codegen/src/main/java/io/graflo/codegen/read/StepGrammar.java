package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.CONSTANTS;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAME_MAP;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.either;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.mapOf;
import static io.graflo.codegen.read.Shapes.oneOrMany;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import java.util.List;

/** The keys of vertex, router, descend and edge steps. */
public final class StepGrammar {
    private static final String FIND =
            "to find a stored vertex, write 'lookup_only' on its step and 'source_match' or 'target_match' on the edge step";

    private StepGrammar() {}

    /** What vertex steps and routers have in common. */
    public interface ReadingKeys {
        Form FORM = new Form("reading").refusing("find", FIND, null);
        Key<List<Named<Token>>> FROM = FORM.optional(
                "from/from_doc", NAME_MAP, "For a property, the field that it reads in place of its own name.");
        Key<List<Token>> KEEP_FIELDS = FORM.optional(
                "keep_fields", unlessEmpty(TEXTS), "The only properties that read the field of their own name.");
        Key<Token> SCOPE = FORM.optional(
                "extraction_scope",
                words("full", "mapped_only"),
                "With mapped_only, only the properties in 'from' are read. Default: full.");
        Key<Token> ROLE = FORM.optional("role", TEXT, "What edge steps call these vertices.");
    }

    /** A vertex step. */
    public interface VertexStepKeys {
        Form FORM = new Form("vertex step", ReadingKeys.FORM);
        Key<Token> VERTEX = FORM.required("vertex", TEXT, "The vertex type to make.");
        Key<Boolean> LOOKUP_ONLY =
                FORM.optional("lookup_only", FLAG, "The vertex serves as an end of edges, but is not written.");
    }

    /** A router. */
    public interface RouterKeys {
        Form FORM = new Form("router", ReadingKeys.FORM);
        Key<Token> TYPE_FIELD = FORM.required("type_field", TEXT, "The field that names the vertex type.");
        Key<List<Named<Token>>> TYPE_MAP =
                FORM.optional("type_map", NAME_MAP, "For a value of that field, the vertex type.");
        Key<Boolean> TYPE_MAP_ONLY =
                FORM.optional("type_map_only", FLAG, "A value that 'type_map' lacks makes no vertex.");
        Key<List<Token>> VERTEX_TYPES = FORM.optional("vertex_types", TEXTS, "The only vertex types to make.");
        Key<List<Named<List<Named<Token>>>>> FROM_MAP =
                FORM.optional("vertex_from_map", mapOf(NAME_MAP), "For a vertex type, a map that replaces 'from'.");
        Key<Either<Boolean, List<Token>>> LOOKUP_ONLY = FORM.optional(
                "lookup_only",
                either(FLAG, TEXTS),
                "The vertices, or those of the listed types, serve as ends of edges but are not written.");
    }

    /** A descend step. */
    public interface DescendKeys {
        Form FORM = new Form("descend step");
        Key<Token> KEY = FORM.optional("key", TEXT, "The field whose value, or each of whose items, is visited.");
        Key<Boolean> ANY_KEY = FORM.optional("any_key", FLAG, "Visits the value of every field.");
        Key<List<Block>> PIPELINE =
                FORM.optional("pipeline/apply", oneOrMany(new StepShape()), "The steps that run on each visit.");
    }

    /** An entry of {@code links}; an edge step has these keys too. */
    public interface LinkKeys {
        Form FORM = new Form("link").refusing("find", FIND, null);
        Shape<Either<Token, List<Token>>> SELECTOR = either(TEXT, TEXTS);
        Key<Token> SOURCE = FORM.optional("from/source", TEXT, "The vertex type that the edge starts at.");
        Key<Token> TARGET = FORM.optional("to/target", TEXT, "The vertex type that the edge ends at.");
        Key<Token> SOURCE_ROLE = FORM.repeatable(
                "source_role/source_type_field", TEXT, "The role of the vertices that the edge starts at.");
        Key<Token> TARGET_ROLE = FORM.repeatable(
                "target_role/target_type_field", TEXT, "The role of the vertices that the edge ends at.");
        Key<Token> RELATION = FORM.optional("relation", TEXT, "The name of the relation.");
        Key<Token> RELATION_FIELD = FORM.optional("relation_field", TEXT, "The field that names the relation.");
        Key<Token> MATCH_SOURCE =
                FORM.optional("match_source", TEXT, "Keeps only sources found under this key or with this role.");
        Key<Token> MATCH_TARGET =
                FORM.optional("match_target", TEXT, "Keeps only targets found under this key or with this role.");
        Key<Either<Either<Token, List<Token>>, List<Named<Either<Token, List<Token>>>>>> SOURCE_MATCH = FORM.optional(
                "source_match",
                either(SELECTOR, mapOf(SELECTOR)),
                "The identity that finds the source: its name, its fields, or a map of those by vertex type.");
        Key<Either<Either<Token, List<Token>>, List<Named<Either<Token, List<Token>>>>>> TARGET_MATCH = FORM.optional(
                "target_match",
                SOURCE_MATCH.shape(),
                "The identity that finds the target: its name, its fields, or a map of those by vertex type.");
        Key<Boolean> EMIT_INVERSE =
                FORM.optional("emit_inverse", FLAG, "Also makes the reversed edge that 'inverses' names.");
        Key<Token> ON_AMBIGUOUS = FORM.optional(
                "on_ambiguous",
                words("all", "first", "skip", "error"),
                "What a store does when a secondary identity finds several vertices.");
    }

    /** An edge step. */
    public interface EdgeStepKeys {
        Form FORM = new Form("edge step", LinkKeys.FORM).annotating("description", TEXT, "A note for readers.");
        Key<List<Block>> LINKS = FORM.optional(
                "links", unlessEmpty(listOf(LinkKeys.FORM)), "Several edges that share the step's other keys.");
        Key<Token> MATCH = FORM.optional("match", TEXT, "Keeps only ends found under this key or with this role.");
        Key<Token> EXCLUDE_SOURCE =
                FORM.optional("exclude_source", TEXT, "Leaves out sources found under this key or with this role.");
        Key<Token> EXCLUDE_TARGET =
                FORM.optional("exclude_target", TEXT, "Leaves out targets found under this key or with this role.");
        Key<List<Named<Token>>> RELATION_MAP =
                FORM.optional("relation_map", NAME_MAP, "For a value of 'relation_field', the relation.");
        Key<Boolean> RELATION_MAP_ONLY =
                FORM.optional("relation_map_only", FLAG, "A value that 'relation_map' lacks makes no edge.");
        Key<Boolean> FROM_KEY = FORM.optional(
                "relation_from_key", FLAG, "Names the relation after the key under which the deeper end was found.");
        Key<List<Block>> PROPERTIES =
                FORM.optional("properties", PropertyKeys.LIST, "Properties besides those of the declared edge.");
        Key<List<Block>> WEIGHTS =
                FORM.optional("vertex_weights", listOf(WeightKeys.FORM), "Vertex properties to copy onto the edge.");
        Key<Boolean> STRICT =
                FORM.optional("strict_edge_types", FLAG, "With a role as an end, makes only declared edges.");
    }

    /** An entry of {@code vertex_weights}. */
    public interface WeightKeys {
        Form FORM = new Form("weight");
        Key<Token> NAME = FORM.required("name", TEXT, "The vertex type to copy from.");
        Key<List<Token>> FIELDS = FORM.optional("fields", TEXTS, "The properties to copy, each as type@property.");
        Key<List<Named<Token>>> MAP = FORM.optional("map", NAME_MAP, "For a property to copy, its name on the edge.");
        Key<List<Named<Constant>>> FILTER =
                FORM.optional("filter", CONSTANTS, "Values that properties of the vertex must have.");
        Key<Boolean> KEEP_NAME =
                FORM.optional("keep_vertex_name", FLAG, "Whether copies of 'fields' start with type@. Default: true.");
    }
}
