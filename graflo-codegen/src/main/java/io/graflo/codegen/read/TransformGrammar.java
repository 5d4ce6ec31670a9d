package io.graflo.codegen.read;

import static io.graflo.codegen.read.ValueSyntaxes.CONSTANTS;
import static io.graflo.codegen.read.ValueSyntaxes.FLAG;
import static io.graflo.codegen.read.ValueSyntaxes.NAMES;
import static io.graflo.codegen.read.ValueSyntaxes.NAME_MAP;
import static io.graflo.codegen.read.ValueSyntaxes.TEXT;
import static io.graflo.codegen.read.ValueSyntaxes.TEXTS;
import static io.graflo.codegen.read.ValueSyntaxes.listOf;
import static io.graflo.codegen.read.ValueSyntaxes.unlessEmpty;
import static io.graflo.codegen.read.ValueSyntaxes.words;

import io.graflo.codegen.model.SourceToken;
import java.util.List;

/** The keys of transform steps and named transforms. */
public final class TransformGrammar {
    private TransformGrammar() {}

    private static BlockGrammar withOldKeys(String noun) {
        return new BlockGrammar(noun)
                .refusing("map", "'map' is an old key; 'rename' on a transform step replaced it", "rename")
                .refusing("switch", "'switch' is an old key; 'input' and 'dress' in a call replaced it", "call")
                .refusing("fields", "'fields' is an old key; 'input' and 'output' in a call replaced it", "call");
    }

    /** A transform step. */
    public interface TransformKeys {
        BlockGrammar FORM = withOldKeys("transform step")
                .refusing("module", "'module' belongs under 'call'", "call")
                .refusing("foo", "'foo' belongs under 'call'", "call")
                .refusing("use", "'use' belongs under 'call'", "call")
                .refusing("input", "'input' belongs under 'call'", "call")
                .refusing("output", "'output' belongs under 'call'", "call")
                .refusing("params", "'params' belongs under 'call'", "call");
        BlockKey<List<NamedEntry<SourceToken>>> RENAME =
                FORM.optional("rename", NAME_MAP, "Moves each field to a new name, all at once.");
        BlockKey<List<NamedEntry<YamlConstant>>> SET =
                FORM.optional("set", CONSTANTS, "Writes a constant to each field.");
        BlockKey<YamlBlock> CALL = FORM.optional("call", CallKeys.FORM, "Calls a function on fields.");
        BlockKey<YamlBlock> WHEN =
                FORM.optional("when", GuardKeys.FORM, "Runs the step only if a field holds one of some texts.");
    }

    /** {@code when}. */
    public interface GuardKeys {
        BlockGrammar FORM = new BlockGrammar("'when'");
        BlockKey<SourceToken> FIELD = FORM.required("field", TEXT, "The field that is tested.");
        BlockKey<List<SourceToken>> IN = FORM.required("in", TEXTS, "The texts for which the step runs.");
    }

    /** What a call and a named transform have in common. */
    public interface FunctionKeys {
        BlockGrammar FORM = withOldKeys("function")
                .refusing("function", "the name of the function goes under 'foo'", "foo")
                .refusing("when", "'when' belongs on the step, beside 'call'", null);
        BlockKey<SourceToken> MODULE =
                FORM.optional("module", TEXT, "A shipped module, such as builtins, or a Java class.");
        BlockKey<SourceToken> FOO = FORM.optional("foo", TEXT, "The name of the function.");
        BlockKey<List<NamedEntry<YamlConstant>>> PARAMS =
                FORM.optional("params", CONSTANTS, "Constant arguments, by name.");
        BlockKey<List<SourceToken>> INPUT =
                FORM.optional("input", unlessEmpty(NAMES), "The fields whose values are the arguments.");
        BlockKey<List<SourceToken>> OUTPUT =
                FORM.optional("output", unlessEmpty(NAMES), "The fields that get the result. Default: the inputs.");
        BlockKey<List<List<SourceToken>>> INPUT_GROUPS =
                FORM.optional("input_groups", unlessEmpty(listOf(NAMES)), "The inputs of several calls.");
        BlockKey<List<List<SourceToken>>> OUTPUT_GROUPS =
                FORM.optional("output_groups", unlessEmpty(listOf(NAMES)), "The outputs of each of those calls.");
        BlockKey<Boolean> SPREAD =
                FORM.optional("spread", FLAG, "Whether a list result is spread over the outputs. Default: true.");
        BlockKey<YamlBlock> DRESS =
                FORM.optional("dress", DressKeys.FORM, "Writes the input's name and the result as a pair of fields.");
        BlockKey<SourceToken> TARGET = FORM.optional(
                "target",
                words("values", "keys"),
                "Whether the function gets the values of fields or their names. Default: values.");
        BlockKey<YamlBlock> KEYS = FORM.optional(
                "keys",
                ValueSyntaxes.blockOrBare(SelectionKeys.FORM, SelectionKeys.FIELDS),
                "With 'target: keys', the fields to rename. Default: all.");
    }

    /** {@code call}. */
    public interface CallKeys {
        BlockGrammar FORM = new BlockGrammar("call", FunctionKeys.FORM).replacing("name", "use");
        BlockKey<SourceToken> USE = FORM.optional("use", TEXT, "An entry of 'transforms' to start from.");
        BlockKey<SourceToken> STRATEGY = FORM.optional(
                "strategy",
                words("single", "each", "all"),
                "One call with all inputs, one call for each, or one call with the whole record. Default: single.");
    }

    /** An entry of {@code transforms}. */
    public interface NamedTransformKeys {
        BlockGrammar FORM = new BlockGrammar("transform", FunctionKeys.FORM)
                .refusing("use", "a named transform cannot use another; write its 'module' and 'foo'", "foo")
                .refusing("strategy", "write 'strategy' in the step that uses this transform", null)
                .refusing("when", "write 'when' on the step that uses this transform", null);
        BlockKey<SourceToken> NAME = FORM.required("name", TEXT, "What steps call it in 'use'.");
    }

    /** {@code dress}. */
    public interface DressKeys {
        BlockGrammar FORM = new BlockGrammar("'dress'");
        BlockKey<SourceToken> KEY = FORM.required("key", TEXT, "The field that gets the input's name.");
        BlockKey<SourceToken> VALUE = FORM.required("value", TEXT, "The field that gets the result.");
    }

    /** {@code keys}. */
    public interface SelectionKeys {
        BlockGrammar FORM = new BlockGrammar("'keys'");
        BlockKey<SourceToken> MODE = FORM.optional(
                "mode",
                words("all", "include", "exclude"),
                "Every field, those in 'names', or the others. Default: all.");
        BlockKey<List<SourceToken>> FIELDS = FORM.optional("names", NAMES, "The fields to include or exclude.");
    }
}
