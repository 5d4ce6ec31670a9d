package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.CONSTANTS;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.either;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.mapOf;
import static io.graflo.codegen.read.ValueSyntaxes.oneOrMany;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import java.util.List;

/** The keys of vertex, router, descend and edge steps. */
public final class StepGrammar {
    private static final String FIND =
            "to link to a stored vertex, write 'lookup_only' on its step and 'source_match' or 'target_match' on the edge step";

    private StepGrammar() {}

    /** What vertex steps and routers have in common. */
    public interface ReadingKeys {
        BlockGrammar FORM = new BlockGrammar("reading")
                .lacking("find", "no step writes to a vertex that a secondary identity finds; " + FIND, "{}");
        BlockKey<List<NamedEntry<SourceToken>>> FROM = FORM.optional(
                "from/from_doc", NAME_MAP, "For a property, the field that it reads in place of its own name.");
        BlockKey<List<SourceToken>> KEEP_FIELDS = FORM.optional(
                "keep_fields", unlessEmpty(TEXTS), "The only properties that read the field of their own name.");
        BlockKey<SourceToken> SCOPE = FORM.optional(
                "extraction_scope",
                words("full", "mapped_only"),
                "With mapped_only, only the properties in 'from' are read. Default: full.");
        BlockKey<SourceToken> ROLE = FORM.optional("role", TEXT, "What edge steps call these vertices.");
    }

    /** A vertex step. */
    public interface VertexStepKeys {
        BlockGrammar FORM = new BlockGrammar("vertex step", ReadingKeys.FORM)
                .accepting(
                        "identity_optional",
                        FLAG,
                        "Not needed: a record without the identity makes no vertex, and does not fail.");
        BlockKey<SourceToken> VERTEX = FORM.required("vertex", TEXT, "The vertex type to make.");
        BlockKey<Boolean> LOOKUP_ONLY =
                FORM.optional("lookup_only", FLAG, "The vertex serves as an end of edges, but is not written.");
    }

    /** A router. */
    public interface RouterKeys {
        BlockGrammar FORM = new BlockGrammar("router", ReadingKeys.FORM);
        BlockKey<SourceToken> TYPE_FIELD = FORM.required("type_field", TEXT, "The field that names the vertex type.");
        BlockKey<List<NamedEntry<SourceToken>>> TYPE_MAP =
                FORM.optional("type_map", NAME_MAP, "For a value of that field, the vertex type.");
        BlockKey<Boolean> TYPE_MAP_ONLY =
                FORM.optional("type_map_only", FLAG, "A value that 'type_map' lacks makes no vertex.");
        BlockKey<List<SourceToken>> VERTEX_TYPES =
                FORM.optional("vertex_types", TEXTS, "The only vertex types to make.");
        BlockKey<List<NamedEntry<List<NamedEntry<SourceToken>>>>> FROM_MAP =
                FORM.optional("vertex_from_map", mapOf(NAME_MAP), "For a vertex type, a map that replaces 'from'.");
        BlockKey<Either<Boolean, List<SourceToken>>> LOOKUP_ONLY = FORM.optional(
                "lookup_only",
                either(FLAG, TEXTS),
                "The vertices, or those of the listed types, serve as ends of edges but are not written.");
    }

    /** A descend step. */
    public interface DescendKeys {
        BlockGrammar FORM = new BlockGrammar("descend step");
        BlockKey<SourceToken> KEY =
                FORM.optional("key", TEXT, "The field whose value, or each of whose items, is visited.");
        BlockKey<Boolean> ANY_KEY = FORM.optional("any_key", FLAG, "Visits the value of every field.");
        BlockKey<List<YamlBlock>> PIPELINE =
                FORM.optional("pipeline/apply", oneOrMany(new StepShape()), "The steps that run on each visit.");
    }

    /** An entry of {@code links}; an edge step has these keys too. */
    public interface LinkKeys {
        BlockGrammar FORM = new BlockGrammar("link").refusing("find", FIND, null);
        ValueSyntax<Either<SourceToken, List<SourceToken>>> SELECTOR = either(TEXT, TEXTS);
        BlockKey<SourceToken> SOURCE = FORM.optional("from/source", TEXT, "The vertex type that the edge starts at.");
        BlockKey<SourceToken> TARGET = FORM.optional("to/target", TEXT, "The vertex type that the edge ends at.");
        BlockKey<SourceToken> SOURCE_ROLE = FORM.repeatable(
                "source_role/source_type_field", TEXT, "The role of the vertices that the edge starts at.");
        BlockKey<SourceToken> TARGET_ROLE = FORM.repeatable(
                "target_role/target_type_field", TEXT, "The role of the vertices that the edge ends at.");
        BlockKey<SourceToken> RELATION = FORM.optional("relation", TEXT, "The name of the relation.");
        BlockKey<SourceToken> RELATION_FIELD =
                FORM.optional("relation_field", TEXT, "The field that names the relation.");
        BlockKey<SourceToken> MATCH_SOURCE =
                FORM.optional("match_source", TEXT, "Keeps only sources found under this key or with this role.");
        BlockKey<SourceToken> MATCH_TARGET =
                FORM.optional("match_target", TEXT, "Keeps only targets found under this key or with this role.");
        BlockKey<
                        Either<
                                Either<SourceToken, List<SourceToken>>,
                                List<NamedEntry<Either<SourceToken, List<SourceToken>>>>>>
                SOURCE_MATCH = FORM.optional(
                        "source_match",
                        either(SELECTOR, mapOf(SELECTOR)),
                        "The identity that finds the source: its name, its fields, or a map of those by vertex type.");
        BlockKey<
                        Either<
                                Either<SourceToken, List<SourceToken>>,
                                List<NamedEntry<Either<SourceToken, List<SourceToken>>>>>>
                TARGET_MATCH = FORM.optional(
                        "target_match",
                        SOURCE_MATCH.shape,
                        "The identity that finds the target: its name, its fields, or a map of those by vertex type.");
        BlockKey<Boolean> EMIT_INVERSE =
                FORM.optional("emit_inverse", FLAG, "Also makes the reversed edge that 'inverses' names.");
        BlockKey<SourceToken> ON_AMBIGUOUS = FORM.optional(
                "on_ambiguous",
                words("all", "first", "skip", "error"),
                "What a store does when a secondary identity finds several vertices.");
    }

    /** An edge step. */
    public interface EdgeStepKeys {
        BlockGrammar FORM =
                new BlockGrammar("edge step", LinkKeys.FORM).annotating("description", TEXT, "A note for readers.");
        BlockKey<List<YamlBlock>> LINKS = FORM.optional(
                "links", unlessEmpty(listOf(LinkKeys.FORM)), "Several edges that share the step's other keys.");
        BlockKey<SourceToken> MATCH =
                FORM.optional("match", TEXT, "Keeps only ends found under this key or with this role.");
        BlockKey<SourceToken> EXCLUDE_SOURCE =
                FORM.optional("exclude_source", TEXT, "Leaves out sources found under this key or with this role.");
        BlockKey<SourceToken> EXCLUDE_TARGET =
                FORM.optional("exclude_target", TEXT, "Leaves out targets found under this key or with this role.");
        BlockKey<List<NamedEntry<SourceToken>>> RELATION_MAP =
                FORM.optional("relation_map", NAME_MAP, "For a value of 'relation_field', the relation.");
        BlockKey<Boolean> RELATION_MAP_ONLY =
                FORM.optional("relation_map_only", FLAG, "A value that 'relation_map' lacks makes no edge.");
        BlockKey<Boolean> FROM_KEY = FORM.optional(
                "relation_from_key", FLAG, "Names the relation after the key under which the deeper end was found.");
        BlockKey<List<YamlBlock>> PROPERTIES =
                FORM.optional("properties", PropertyKeys.LIST, "Properties besides those of the declared edge.");
        BlockKey<List<YamlBlock>> WEIGHTS =
                FORM.optional("vertex_weights", listOf(WeightKeys.FORM), "Vertex properties to copy onto the edge.");
        BlockKey<Boolean> STRICT =
                FORM.optional("strict_edge_types", FLAG, "With a role as an end, makes only declared edges.");
    }

    /** An entry of {@code vertex_weights}. */
    public interface WeightKeys {
        BlockGrammar FORM = new BlockGrammar("weight");
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "The vertex type to copy from.");
        BlockKey<List<SourceToken>> FIELDS =
                FORM.optional("fields", TEXTS, "The properties to copy, each as type@property.");
        BlockKey<List<NamedEntry<SourceToken>>> MAP =
                FORM.optional("map", NAME_MAP, "For a property to copy, its name on the edge.");
        BlockKey<List<NamedEntry<YamlConstant>>> FILTER =
                FORM.optional("filter", CONSTANTS, "Values that properties of the vertex must have.");
        BlockKey<Boolean> KEEP_NAME =
                FORM.optional("keep_vertex_name", FLAG, "Whether copies of 'fields' start with type@. Default: true.");
    }
}
