package io.graflo.codegen.read;

import static io.graflo.codegen.read.Shapes.CONSTANTS;
import static io.graflo.codegen.read.Shapes.FLAG;
import static io.graflo.codegen.read.Shapes.NAMES;
import static io.graflo.codegen.read.Shapes.NAME_MAP;
import static io.graflo.codegen.read.Shapes.TEXT;
import static io.graflo.codegen.read.Shapes.TEXTS;
import static io.graflo.codegen.read.Shapes.listOf;
import static io.graflo.codegen.read.Shapes.unlessEmpty;
import static io.graflo.codegen.read.Shapes.words;

import io.graflo.codegen.model.Token;
import java.util.List;

/** The keys of transform steps and named transforms. */
public final class TransformGrammar {
    private TransformGrammar() {}

    private static Form withOldKeys(String noun) {
        return new Form(noun)
                .refusing("map", "'map' is an old key; 'rename' on a transform step replaced it", "rename")
                .refusing("switch", "'switch' is an old key; 'input' and 'dress' in a call replaced it", "call")
                .refusing("fields", "'fields' is an old key; 'input' and 'output' in a call replaced it", "call");
    }

    /** A transform step. */
    public interface TransformKeys {
        Form FORM = withOldKeys("transform step")
                .refusing("module", "'module' belongs under 'call'", "call")
                .refusing("foo", "'foo' belongs under 'call'", "call")
                .refusing("use", "'use' belongs under 'call'", "call")
                .refusing("input", "'input' belongs under 'call'", "call")
                .refusing("output", "'output' belongs under 'call'", "call")
                .refusing("params", "'params' belongs under 'call'", "call");
        Key<List<Named<Token>>> RENAME =
                FORM.optional("rename", NAME_MAP, "Moves each field to a new name, all at once.");
        Key<List<Named<Constant>>> SET = FORM.optional("set", CONSTANTS, "Writes a constant to each field.");
        Key<Block> CALL = FORM.optional("call", CallKeys.FORM, "Calls a function on fields.");
        Key<Block> WHEN =
                FORM.optional("when", GuardKeys.FORM, "Runs the step only if a field holds one of some texts.");
    }

    /** {@code when}. */
    public interface GuardKeys {
        Form FORM = new Form("'when'");
        Key<Token> FIELD = FORM.required("field", TEXT, "The field that is tested.");
        Key<List<Token>> IN = FORM.required("in", TEXTS, "The texts for which the step runs.");
    }

    /** What a call and a named transform have in common. */
    public interface FunctionKeys {
        Form FORM = withOldKeys("function")
                .refusing("function", "the name of the function goes under 'foo'", "foo")
                .refusing("when", "'when' belongs on the step, beside 'call'", null);
        Key<Token> MODULE = FORM.optional("module", TEXT, "A shipped module, such as builtins, or a Java class.");
        Key<Token> FOO = FORM.optional("foo", TEXT, "The name of the function.");
        Key<List<Named<Constant>>> PARAMS = FORM.optional("params", CONSTANTS, "Constant arguments, by name.");
        Key<List<Token>> INPUT =
                FORM.optional("input", unlessEmpty(NAMES), "The fields whose values are the arguments.");
        Key<List<Token>> OUTPUT =
                FORM.optional("output", unlessEmpty(NAMES), "The fields that get the result. Default: the inputs.");
        Key<List<List<Token>>> INPUT_GROUPS =
                FORM.optional("input_groups", unlessEmpty(listOf(NAMES)), "The inputs of several calls.");
        Key<List<List<Token>>> OUTPUT_GROUPS =
                FORM.optional("output_groups", unlessEmpty(listOf(NAMES)), "The outputs of each of those calls.");
        Key<Boolean> SPREAD =
                FORM.optional("spread", FLAG, "Whether a list result is spread over the outputs. Default: true.");
        Key<Block> DRESS =
                FORM.optional("dress", DressKeys.FORM, "Writes the input's name and the result as a pair of fields.");
        Key<Token> TARGET = FORM.optional(
                "target",
                words("values", "keys"),
                "Whether the function gets the values of fields or their names. Default: values.");
        Key<Block> KEYS = FORM.optional(
                "keys",
                Shapes.blockOrBare(SelectionKeys.FORM, SelectionKeys.FIELDS),
                "With 'target: keys', the fields to rename. Default: all.");
    }

    /** {@code call}. */
    public interface CallKeys {
        Form FORM = new Form("call", FunctionKeys.FORM).replacing("name", "use");
        Key<Token> USE = FORM.optional("use", TEXT, "An entry of 'transforms' to start from.");
        Key<Token> STRATEGY = FORM.optional(
                "strategy",
                words("single", "each", "all"),
                "One call with all inputs, one call for each, or one call with the whole record. Default: single.");
    }

    /** An entry of {@code transforms}. */
    public interface NamedTransformKeys {
        Form FORM = new Form("transform", FunctionKeys.FORM)
                .refusing("use", "a named transform cannot use another; write its 'module' and 'foo'", "foo")
                .refusing("strategy", "write 'strategy' in the step that uses this transform", null)
                .refusing("when", "write 'when' on the step that uses this transform", null);
        Key<Token> NAME = FORM.required("name", TEXT, "What steps call it in 'use'.");
    }

    /** {@code dress}. */
    public interface DressKeys {
        Form FORM = new Form("'dress'");
        Key<Token> KEY = FORM.required("key", TEXT, "The field that gets the input's name.");
        Key<Token> VALUE = FORM.required("value", TEXT, "The field that gets the result.");
    }

    /** {@code keys}. */
    public interface SelectionKeys {
        Form FORM = new Form("'keys'");
        Key<Token> MODE = FORM.optional(
                "mode",
                words("all", "include", "exclude"),
                "Every field, those in 'names', or the others. Default: all.");
        Key<List<Token>> FIELDS = FORM.optional("names", NAMES, "The fields to include or exclude.");
    }
}
