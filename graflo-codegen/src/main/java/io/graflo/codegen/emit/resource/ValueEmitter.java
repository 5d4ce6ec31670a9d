package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Frame;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.java.Variable;
import io.graflo.codegen.plan.Action;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.Value;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the values of one level. One that is used once is written where it is used, and the rest get variables. */
final class ValueEmitter {
    /** Beyond this size an expression is hard to read, so it gets a variable even if that makes it eager. */
    private static final int MAX_INLINE = 200;

    private final Members members;
    private final LevelPlan plan;
    private final Frame frame;
    private final Map<Value, Snippet> code = new HashMap<>();
    private final Map<Value, InputEmitter.Bound> slots = new HashMap<>();

    ValueEmitter(Members members, LevelPlan plan, Frame frame) {
        this.members = members;
        this.plan = plan;
        this.frame = frame;
    }

    /** The expression for a value, within the level's own code. */
    Snippet of(Value value) {
        return value.isConstant() || value.op() == Value.Op.ITEM
                ? expression(value)
                : Objects.requireNonNull(code.get(value));
    }

    /** The expression for a kept value, where {@code owner} leads to the level's variables. */
    Snippet from(String owner, Value value) {
        return owner.isEmpty() || value.isConstant() || value.op() == Value.Op.ITEM
                ? of(value)
                : Snippet.of("$L$L", owner, of(value).code()).plus(2);
    }

    /** Says that fields are read from that view by number. */
    void bind(Value view, InputEmitter.Bound bound) {
        slots.put(view, bound);
    }

    /** Says that a value of the enclosing level arrives in that parameter. */
    void receive(Value outer, String parameter) {
        code.put(outer, Snippet.of("$L", parameter));
    }

    void emit(Value value) {
        if (value.op() == Value.Op.OUTER && !plan.isKept(value)) {
            return;
        }
        Snippet expression = expression(value);
        boolean once = !plan.isKept(value) && plan.users(value).size() == 1 && expression.size() <= MAX_INLINE;
        boolean simple = value.op() != Value.Op.CHOICE && value.op() != Value.Op.OR;
        // A literal gets a variable, so that it has the type Object: a conditional would widen or unbox it.
        if (once && value.op() != Value.Op.LITERAL && (simple || plan.isLazy(value))) {
            code.put(value, expression);
        } else {
            declare(value, typeOf(value), expression);
        }
    }

    /** Gives the value a variable. */
    Snippet declare(Value value, TypeName type, Snippet initializer) {
        Variable variable = frame.declare(type, value.hint(), initializer);
        if (plan.isKept(value) && (plan.node().parent() != null || !plan.makesVertices())) {
            frame.keep(variable);
        }
        code.put(value, Snippet.of("$L", variable));
        return of(value);
    }

    /** {@code then} if the condition holds, and else {@code otherwise}. */
    Snippet guarded(Value condition, Snippet then, Snippet otherwise) {
        if (condition == Value.TRUE) {
            return then;
        }
        return Snippet.compound("$L$W? $L$W: $L", of(condition).condition(), then.operand(), otherwise);
    }

    private Snippet expression(Value value) {
        List<Snippet> operands = value.operands().stream().map(this::of).toList();
        Snippet all = Snippet.list(operands);
        return switch (value.op()) {
            case MISSING -> Snippet.of("$T.MISSING", Fields.class);
            case TRUE -> Snippet.of("true");
            case FALSE -> Snippet.of("false");
            case TEXT -> Snippet.of("$L", text(value));
            case ITEM -> Snippet.of(plan.node().parent() == null ? "record" : "element");
            case KEY -> Snippet.of("label");
            case INDEX -> Snippet.of("position");
            case RESULT -> throw new IllegalStateException("only an action gives " + value.hint());
            case FIELDS -> Snippet.of("$T.of($L)", Views.class, all);
            case READ -> read(value);
            case LITERAL -> literal(value);
            case OUTER -> Objects.requireNonNull(code.get(value));
            case ENTRY -> Snippet.of("$T.at($L, $L)", Fields.class, all, text(value));
            case ELEMENT ->
                Snippet.of("$T.at($L, $L)", Fields.class, all, value.texts().get(0));
            case OR_ELSE -> Snippet.of("$T.orElse($L)", Fields.class, all);
            case OR_SCALAR -> Snippet.of("$T.orScalar($L)", Fields.class, all);
            case IS_NULL -> Snippet.compound("$L == null", operands.get(0).operand());
            case IS_MADE -> Snippet.compound("$L != null", all);
            case IS_DIGEST -> Snippet.of("$T.isDigest($L)", Identities.class, all);
            case UNLESS_TRIVIAL -> Snippet.of("$T.unlessTrivial($L)", Fields.class, all);
            case UNLESS_NULL -> Snippet.of("$T.unlessNull($L)", Fields.class, all);
            case OR_BARE -> Snippet.of("$T.orBare($L)", Fields.class, all);
            case VIEW_OR_BARE -> Snippet.of("$T.orBare($L)", Views.class, all);
            case PART ->
                Snippet.of("$T.part($L, $L)", Results.class, all, value.texts().get(0));
            case DRESS_KEY -> Snippet.of("$T.key($L, $L)", Results.class, all, text(value));
            case CHOICE -> guarded(value.operands().get(0), operands.get(1), operands.get(2));
            case IS_PRESENT ->
                Snippet.compound("$L != $T.MISSING", operands.get(0).operand(), Fields.class);
            case HAS_VALUE -> Snippet.of("$T.hasValue($L)", Fields.class, all);
            case IS_ONE_OF ->
                value.texts().size() == 1
                        ? Snippet.of("$L.equals($L)", text(value), all)
                        : Snippet.of("$T.isOneOf($L, $L)", Fields.class, all, members.set(value.hint(), value.texts()));
            case IS_COMPUTED -> Snippet.of("$T.isComputed($L, $L)", Views.class, all, text(value));
            case OR -> Snippet.any(operands);
            case WITHOUT_TRIVIAL -> Snippet.of("$T.withoutTrivial($L)", Views.class, all);
            case OVERLAY -> Snippet.of("$L.over($L)", members.slots("written", value.texts()), all);
            case WITH_COMPUTED -> Snippet.of("$T.withComputed($L)", Views.class, all);
            case WITH_ENTRIES -> Snippet.of("$T.withEntries($L)", Views.class, all);
        };
    }

    private Snippet literal(Value value) {
        Object literal = value.literal();
        CodeBlock code = Literals.value(literal);
        boolean plain = literal == null || literal instanceof String || literal instanceof Boolean;
        return Snippet.of("$L", plain ? code : members.constants.add(ClassName.OBJECT, value.hint() + " value", code));
    }

    /** The statement that tells the cast whether the item has a field; none if it always has. */
    Snippet expect(Action.Expect expect) {
        Block block = new Block();
        if (!expect.tests().contains(Value.TRUE)) {
            block.statement(
                    "cast.expect($L,$W$L)",
                    members.expected(plan.node().location(), expect.names(), expect.identity()),
                    any(expect.tests()));
        }
        return block.build();
    }

    /** Whether any of the conditions holds. */
    Snippet any(List<Value> conditions) {
        return Snippet.any(conditions.stream().map(this::of).toList());
    }

    private Snippet read(Value field) {
        Value view = field.operands().get(0);
        InputEmitter.Bound bound = slots.get(view);
        if (bound == null) {
            return Snippet.of("$T.get($L, $L)", Fields.class, of(view), text(field));
        }
        Integer slot = bound.slots().get(field.texts().get(0));
        return Snippet.of("$L.get($L, $L, $L)", bound.constant(), of(view), slot, text(field));
    }

    private static CodeBlock text(Value value) {
        return Literals.string(value.texts().get(0));
    }

    private static TypeName typeOf(Value value) {
        return switch (value.op()) {
            case IS_PRESENT, IS_NULL, IS_MADE, IS_DIGEST, HAS_VALUE, IS_ONE_OF, IS_COMPUTED, OR, TRUE, FALSE ->
                TypeName.BOOLEAN;
            case FIELDS, WITHOUT_TRIVIAL, OVERLAY, WITH_COMPUTED, WITH_ENTRIES -> Members.VIEW;
            case KEY -> ClassName.get(String.class);
            case INDEX -> TypeName.INT;
            // Of conditions, the only choice is between false and another.
            case CHOICE -> value.operands().get(1) == Value.FALSE ? TypeName.BOOLEAN : ClassName.OBJECT;
            default -> ClassName.OBJECT;
        };
    }
}
