package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.FrameVariable;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.ObjectShape;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlanInstruction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.runtime.cast.CallResults;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Views;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the values of one level. One that is used once is written where it is used, and the rest get variables. */
final class ValueEmitter {
    /** Beyond this size an expression is hard to read, so it gets a variable even if that makes it eager. */
    private static final int MAX_INLINE = 200;

    private final ClassMembers members;
    private final LevelPlan plan;
    private final MethodFrame frame;
    private final String item;
    private final Set<PlannedValue> variables = new HashSet<>();
    private final Map<PlannedValue, CodeSnippet> failed = new HashMap<>();
    private final Map<PlannedValue, CodeSnippet> code = new HashMap<>();
    private final Map<PlannedValue, InputEmitter.Bound> slots = new HashMap<>();

    ValueEmitter(ClassMembers members, LevelPlan plan, MethodFrame frame, String item) {
        this.item = item;
        this.members = members;
        this.plan = plan;
        this.frame = frame;
    }

    /** The expression for a value, within the level's own code. */
    CodeSnippet of(PlannedValue value) {
        CodeSnippet flag = failed(value);
        return flag == null ? plain(value) : CodeSnippet.of("($L ? $T.FAILED : $L)", flag, Fields.class, plain(value));
    }

    /** The same, where a typed value is null if its call failed. */
    CodeSnippet plain(PlannedValue value) {
        return value.isConstant() || value.op() == PlannedValue.Op.ITEM
                ? expression(value)
                : Objects.requireNonNull(code.get(value));
    }

    /** Whether the call of a typed value failed; null if it cannot have, or if nothing asks. */
    @Nullable
    CodeSnippet failed(PlannedValue value) {
        return failed.get(value);
    }

    void flag(PlannedValue value, CodeSnippet hasFailed) {
        failed.put(value, CodeSnippet.of("$L", frame.declare(TypeName.BOOLEAN, value.hint() + " failed", hasFailed)));
    }

    /** The accessor's call as it stands, if it gives that primitive and has no variable; else as {@link #plain}. */
    CodeSnippet unboxed(PlannedValue value, @Nullable TypeName wanted) {
        ObjectShape.Member member = value.member();
        return member != null && wanted != null && wanted.equals(member.primitive()) && !variables.contains(value)
                ? CodeSnippet.of("$L.$L", item, member.call()).typed(wanted)
                : plain(value);
    }

    /** Writes a branch that computes the wanted values, using the variables that there are, and returns their list. */
    CodeSnippet aside(
            List<PlanInstruction> instructions, List<PlannedValue> wanted, Consumer<PlanInstruction> actions) {
        Map<PlannedValue, Integer> uses = new HashMap<>();
        Deque<PlanInstruction> needed = new ArrayDeque<>();
        wanted.forEach(value -> uses.put(value, 1));
        for (int i = instructions.size() - 1; i >= 0; i--) {
            if (!(instructions.get(i) instanceof PlannedValue value)
                    || (uses.containsKey(value) && !variables.contains(value))) {
                needed.addFirst(instructions.get(i));
                instructions.get(i).operands().forEach(operand -> uses.merge(operand, 1, Integer::sum));
            }
        }
        Map<PlannedValue, CodeSnippet> before = new HashMap<>(code);
        for (PlanInstruction instruction : needed) {
            if (instruction instanceof PlannedValue value) {
                emit(value, uses.getOrDefault(value, 0) == 1, false);
            } else {
                actions.accept(instruction);
            }
        }
        CodeSnippet given = CodeSnippet.list(wanted.stream().map(this::of).toList());
        code.clear();
        code.putAll(before);
        return given;
    }

    /** The expression for a kept value, where {@code owner} leads to the level's variables. */
    CodeSnippet from(String owner, PlannedValue value) {
        return owner.isEmpty() || value.isConstant() || value.op() == PlannedValue.Op.ITEM
                ? of(value)
                : CodeSnippet.of("$L$L", owner, of(value).code())
                        .plus(2)
                        .typed(of(value).type());
    }

    /** Says that fields are read from that view by number. */
    void bind(PlannedValue view, InputEmitter.Bound bound) {
        slots.put(view, bound);
    }

    /** Says that a value of the enclosing level arrives in that parameter. */
    void receive(PlannedValue outer, String parameter) {
        code.put(outer, CodeSnippet.of("$L", parameter));
    }

    void emit(PlannedValue value) {
        if (value.op() == PlannedValue.Op.OUTER && !plan.isKept(value)) {
            return;
        }
        emit(value, !plan.isKept(value) && plan.users(value).size() == 1, plan.isLazy(value));
    }

    private void emit(PlannedValue value, boolean usedOnce, boolean lazy) {
        CodeSnippet expression = expression(value);
        boolean once = usedOnce && expression.size() <= MAX_INLINE;
        boolean simple = value.op() != PlannedValue.Op.CHOICE && value.op() != PlannedValue.Op.OR;
        // A literal gets a variable, so that it has the type Object: a conditional would widen or unbox it.
        if (once && value.op() != PlannedValue.Op.LITERAL && (simple || lazy)) {
            code.put(value, expression);
        } else {
            declare(value, typeOf(value), expression);
        }
    }

    /** Gives the value a variable. */
    CodeSnippet declare(PlannedValue value, TypeName type, CodeSnippet initializer) {
        FrameVariable variable =
                frame.declare(Objects.requireNonNullElse(initializer.type(), type), value.hint(), initializer);
        variables.add(value);
        if (plan.isKept(value) && (plan.node().parent() != null || !plan.makesVertices())) {
            frame.keep(variable);
        }
        code.put(value, CodeSnippet.of("$L", variable).typed(initializer.type()));
        return of(value);
    }

    /** {@code then} if the condition holds, and else {@code otherwise}. */
    CodeSnippet guarded(PlannedValue condition, CodeSnippet then, CodeSnippet otherwise) {
        if (condition == PlannedValue.TRUE) {
            return then;
        }
        boolean typed = then.type() != null && otherwise.type() != null;
        boolean text = Stream.of(then, otherwise)
                .allMatch(each -> ClassName.get(String.class).equals(each.type()));
        // Java would unbox or widen a choice between numbers.
        CodeSnippet first = typed && !text ? CodeSnippet.of("($T) $L", Object.class, then.operand()) : then.operand();
        return CodeSnippet.compound("$L$W? $L$W: $L", of(condition).condition(), first, otherwise)
                .typed(text ? then.type() : null);
    }

    private CodeSnippet expression(PlannedValue value) {
        List<CodeSnippet> operands = value.operands().stream().map(this::of).toList();
        CodeSnippet all = CodeSnippet.list(operands);
        return switch (value.op()) {
            case MISSING -> CodeSnippet.of("$T.MISSING", Fields.class);
            case TRUE -> CodeSnippet.of("true");
            case FALSE -> CodeSnippet.of("false");
            case TEXT -> CodeSnippet.of("$L", text(value));
            case ITEM -> CodeSnippet.of("$L", item);
            case KEY -> CodeSnippet.of("label");
            case INDEX -> CodeSnippet.of("position");
            case RESULT -> throw new IllegalStateException("only an action gives " + value.hint());
            case FIELDS ->
                plan.shape() == null || plan.shape().adapter() == null
                        ? CodeSnippet.of("$T.of($L)", Views.class, all)
                        : CodeSnippet.of("new $T($L)", plan.shape().adapter(), all);
            case READ -> read(value);
            case LITERAL -> literal(value);
            case OUTER -> Objects.requireNonNull(code.get(value));
            case ENTRY -> CodeSnippet.of("$T.at($L, $L)", Fields.class, all, text(value));
            case ELEMENT ->
                CodeSnippet.of("$T.at($L, $L)", Fields.class, all, value.texts().get(0));
            case OR_ELSE -> CodeSnippet.of("$T.orElse($L)", Fields.class, all);
            case OR_SCALAR -> CodeSnippet.of("$T.orScalar($L)", Fields.class, all);
            case IS_NULL -> CodeSnippet.compound("$L == null", operands.get(0).operand());
            case IS_MADE -> CodeSnippet.compound("$L != null", all);
            case IS_DIGEST -> CodeSnippet.of("$T.isDigest($L)", Identities.class, all);
            case UNLESS_TRIVIAL -> CodeSnippet.of("$T.unlessTrivial($L)", Fields.class, all);
            case UNLESS_NULL -> CodeSnippet.of("$T.unlessNull($L)", Fields.class, all);
            case OR_BARE -> CodeSnippet.of("$T.orBare($L)", Fields.class, all);
            case VIEW_OR_BARE -> CodeSnippet.of("$T.orBare($L)", Views.class, all);
            case PART ->
                CodeSnippet.of(
                        "$T.part($L, $L)", CallResults.class, all, value.texts().get(0));
            case DRESS_KEY -> CodeSnippet.of("$T.key($L, $L)", CallResults.class, all, text(value));
            case CHOICE -> guarded(value.operands().get(0), operands.get(1), operands.get(2));
            case IS_PRESENT ->
                CodeSnippet.compound("$L != $T.MISSING", operands.get(0).operand(), Fields.class);
            case CONFLICT -> CodeSnippet.of("$T.conflict($L)", Fields.class, all);
            case HAS_VALUE -> CodeSnippet.of("$T.hasValue($L)", Fields.class, all);
            case IS_ONE_OF ->
                value.texts().size() == 1
                        ? CodeSnippet.of("$L.equals($L)", text(value), all)
                        : CodeSnippet.of(
                                "$T.isOneOf($L, $L)", Fields.class, all, members.set(value.hint(), value.texts()));
            case IS_COMPUTED -> CodeSnippet.of("$T.isComputed($L, $L)", Views.class, all, text(value));
            case OR -> CodeSnippet.any(operands);
            case WITHOUT_TRIVIAL -> CodeSnippet.of("$T.withoutTrivial($L)", Views.class, all);
            case OVERLAY -> CodeSnippet.of("$L.over($L)", members.slots("written", value.texts()), all);
            case WITH_COMPUTED -> CodeSnippet.of("$T.withComputed($L)", Views.class, all);
            case WITH_ENTRIES -> CodeSnippet.of("$T.withEntries($L)", Views.class, all);
        };
    }

    private CodeSnippet literal(PlannedValue value) {
        Object literal = value.literal();
        CodeBlock code = JavaLiterals.value(literal);
        boolean plain = literal == null || literal instanceof String || literal instanceof Boolean;
        return CodeSnippet.of(
                        "$L", plain ? code : members.constants.add(ClassName.OBJECT, value.hint() + " value", code))
                .typed(literal instanceof String ? ClassName.get(String.class) : null);
    }

    /** The statement that tells the cast whether the item has a field; none if it always has. */
    CodeSnippet expect(PlanAction.Expect expect) {
        StatementBlock block = new StatementBlock();
        if (!expect.tests().contains(PlannedValue.TRUE)) {
            block.statement(
                    "cast.noteSeen($L,$W$L$L)",
                    members.expected(plan.node().location(), expect.names(), expect.identity()),
                    any(expect.tests()),
                    expect.needed().isConstant() ? "" : CodeSnippet.of(",$W$L", of(expect.needed())));
        }
        return block.build();
    }

    /** Whether any of the conditions holds. */
    CodeSnippet any(List<PlannedValue> conditions) {
        return CodeSnippet.any(conditions.stream().map(this::of).toList());
    }

    private CodeSnippet read(PlannedValue field) {
        PlannedValue view = field.operands().get(0);
        ObjectShape.Member member = field.member();
        if (member != null) {
            CodeBlock call = CodeBlock.of("$L", member.call().isEmpty() ? item : item + "." + member.call());
            return CodeSnippet.of("$L", member.toValue().apply(call)).plus(16).typed(member.type());
        }
        InputEmitter.Bound bound = slots.get(view);
        Integer slot = bound == null ? null : bound.slots().get(field.texts().get(0));
        if (bound == null || slot == null) {
            return CodeSnippet.of("$T.get($L, $L)", Fields.class, of(view), text(field));
        }
        return CodeSnippet.of("$L.get($L, $L, $L)", bound.constant(), of(view), slot, text(field));
    }

    private static CodeBlock text(PlannedValue value) {
        return JavaLiterals.string(value.texts().get(0));
    }

    private static TypeName typeOf(PlannedValue value) {
        return switch (value.op()) {
            case IS_PRESENT,
                    IS_NULL,
                    IS_MADE,
                    IS_DIGEST,
                    HAS_VALUE,
                    CONFLICT,
                    IS_ONE_OF,
                    IS_COMPUTED,
                    OR,
                    TRUE,
                    FALSE -> TypeName.BOOLEAN;
            case FIELDS, WITHOUT_TRIVIAL, OVERLAY, WITH_COMPUTED, WITH_ENTRIES -> ClassMembers.VIEW;
            case KEY -> ClassName.get(String.class);
            case INDEX -> TypeName.INT;
            // Of conditions, the only choice is between false and another.
            case CHOICE -> value.operands().get(1) == PlannedValue.FALSE ? TypeName.BOOLEAN : ClassName.OBJECT;
            default -> ClassName.OBJECT;
        };
    }
}
