package io.graflo.codegen.plan;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that a visit computes without side effects, or gets from an {@link PlanAction}. It is assigned once. */
public final class PlannedValue implements PlanInstruction {
    /** The state of a field that the view lacks. */
    public static final PlannedValue MISSING = constant(Op.MISSING, List.of());

    /** The condition that always holds. */
    public static final PlannedValue TRUE = constant(Op.TRUE, List.of());

    /** The condition that never holds. */
    public static final PlannedValue FALSE = constant(Op.FALSE, List.of());

    private final Op op;
    private String hint;
    private final List<PlannedValue> operands;
    private final List<String> texts;
    private final @Nullable Object literal;

    PlannedValue(Op op, String hint, List<PlannedValue> operands, List<String> texts) {
        this(op, hint, operands, texts, null);
    }

    private PlannedValue(
            Op op, String hint, List<PlannedValue> operands, List<String> texts, @Nullable Object literal) {
        this.op = op;
        this.hint = hint;
        this.operands = operands;
        this.texts = texts;
        this.literal = literal;
    }

    static PlannedValue literal(String hint, @Nullable Object literal) {
        return new PlannedValue(Op.LITERAL, hint, List.of(), List.of(), literal);
    }

    static PlannedValue member(String hint, String name, PlannedValue object, ObjectShape.Member member) {
        return new PlannedValue(Op.READ, hint, List.of(object), List.of(name), member);
    }

    /** The accessor behind a {@link Op#READ} of a typed input, or null. */
    public ObjectShape.@Nullable Member member() {
        return literal instanceof ObjectShape.Member member ? member : null;
    }

    /** The constant of a {@link Op#LITERAL}. */
    public @Nullable Object literal() {
        return literal;
    }

    static PlannedValue text(String text) {
        return constant(Op.TEXT, List.of(text));
    }

    static PlannedValue result(String hint) {
        return new PlannedValue(Op.RESULT, hint, List.of(), List.of());
    }

    private static PlannedValue constant(Op op, List<String> texts) {
        return new PlannedValue(op, "", List.of(), texts);
    }

    /** What it is. */
    public Op op() {
        return op;
    }

    /** Words to name its variable after. */
    public String hint() {
        return hint;
    }

    void rename(String words) {
        hint = words;
    }

    /** The names or other constants that its operation takes. */
    public List<String> texts() {
        return texts;
    }

    /** Whether it is the same in every visit, and so needs no variable. */
    public boolean isConstant() {
        return op == Op.MISSING || op == Op.TRUE || op == Op.FALSE || op == Op.TEXT;
    }

    @Override
    public List<PlannedValue> operands() {
        return operands;
    }

    /** Those of its operands that it needs only sometimes. */
    List<PlannedValue> lazyOperands() {
        return op == Op.CHOICE || op == Op.OR ? operands.subList(1, operands.size()) : List.of();
    }

    /** The operations. A field is a value, or missing, or failed; a view is a map of fields. */
    public enum Op {
        MISSING,
        TRUE,
        FALSE,
        /** Its text. */
        TEXT,
        /** A constant of the manifest. */
        LITERAL,
        /** A value that the enclosing level passes to each visit. */
        OUTER,
        /** What an action gives. */
        RESULT,
        /** The record or item that is visited. */
        ITEM,
        /** The key under which the item stands. */
        KEY,
        /** The item's position in its list. */
        INDEX,
        /** The view that an item starts with. */
        FIELDS,
        /** A view's field, named by the text. */
        READ,
        /** The entry, named by the text, of the map that a field holds. */
        ENTRY,
        /** The item, at the position that the text gives, of the list that a field holds. */
        ELEMENT,
        /** The first field, or the second if that is missing. */
        OR_ELSE,
        /** A field; or, if that is missing, the item if it is neither a map nor a list, nor has a negative index. */
        OR_SCALAR,
        /** Whether a field holds null. */
        IS_NULL,
        /** Whether a field holds a digest. */
        IS_DIGEST,
        /** Whether a holder's variable has a vertex. */
        IS_MADE,
        /** A field, or missing if it is null or empty text. */
        UNLESS_TRIVIAL,
        /** A field, or missing if it is null. */
        UNLESS_NULL,
        /** A field; or, if that is missing, the item if it is bare. */
        OR_BARE,
        /** A view; or the item if it is bare. */
        VIEW_OR_BARE,
        /** The part of a call's result at the position that the text gives. */
        PART,
        /** The text, unless a call's result is failed. */
        DRESS_KEY,
        /** The second operand if the first holds, else the third. */
        CHOICE,
        /** Whether a field is not missing. */
        IS_PRESENT,
        /** Whether a field is neither missing nor failed. */
        HAS_VALUE,
        /** Whether two fields have different values, and neither is empty. */
        CONFLICT,
        /** Whether a field is one of the texts. */
        IS_ONE_OF,
        /** Whether a view's field, named by the text, is computed. */
        IS_COMPUTED,
        /** Whether any operand holds. */
        OR,
        /** A view without its null and empty fields. */
        WITHOUT_TRIVIAL,
        /** A view with the other operands written to it, under the texts. */
        OVERLAY,
        /** An overlay, and for each of its fields whether it is computed. */
        WITH_COMPUTED,
        /** A view with the entries of a call's result written to it. */
        WITH_ENTRIES
    }
}
