package io.graflo.codegen.plan;

import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.VertexSlot;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one visit of a level does, in order, and what it keeps for pairing. */
public final class LevelPlan {
    private final LevelNode node;
    private final @Nullable ObjectShape shape;
    private final InputClassFields classFields;
    private final PlannedValue item = new PlannedValue(PlannedValue.Op.ITEM, "item", List.of(), List.of());
    private final PlannedValue visits;
    private final List<LevelPlan> children = new ArrayList<>();
    private final Map<VertexSlot, List<VertexHolder>> holders = new LinkedHashMap<>();
    private final Set<PlannedValue> kept = new HashSet<>();
    private final Set<PlannedValue> present = new HashSet<>();
    private final Set<PlannedValue> viewed = new HashSet<>();
    private final Set<PlannedValue> lazy = new HashSet<>();
    private final Map<PlannedValue, List<PlanInstruction>> users = new HashMap<>();
    private final Map<PlannedValue, PlannedValue> outers = new LinkedHashMap<>();
    private final FieldSources sources = new FieldSources();
    private List<PlanInstruction> instructions = new ArrayList<>();
    private boolean oneObject;
    private VisitRetention keeping = VisitRetention.OBJECTS;

    LevelPlan(LevelNode node, @Nullable ObjectShape shape, InputClassFields classFields) {
        this.classFields = classFields;
        this.shape = shape;
        this.node = node;
        this.visits = PlannedValue.result(itemsName());
    }

    /** The level. */
    public LevelNode node() {
        return node;
    }

    /** The class of its items, or null if they are maps or plain values. */
    public @Nullable ObjectShape shape() {
        return shape;
    }

    /** Whether its item is an object of a typed input that stands in no list. */
    public boolean isOneObject() {
        return oneObject;
    }

    /** Whether the field comes from a typed input in such a way that it is never missing. */
    public boolean isPresent(PlannedValue field) {
        return present.contains(field);
    }

    /** Whether the view that {@code transform} gives may need the value. */
    public boolean isViewed(PlannedValue value) {
        return viewed.contains(value);
    }

    /** Words for one of its items. */
    public String itemName() {
        return node.anyKey() ? "entry" : JavaNames.singular(Objects.requireNonNullElse(node.key(), "inner"));
    }

    /** Words for all of them. */
    public String itemsName() {
        String key = node.key();
        return node.anyKey() ? "entries" : key == null || key.equals(itemName()) ? itemName() + " items" : key;
    }

    /** The array of its visits, which is a value of the enclosing level. */
    public PlannedValue visits() {
        return visits;
    }

    /** How its visits are kept. */
    public VisitRetention keeping() {
        return keeping;
    }

    /** Whether a visit can reject the record. */
    public boolean canReject() {
        return instructions.stream()
                .anyMatch(instruction -> instruction instanceof PlanAction action && action.canReject());
    }

    /** The plans of the levels that it descends into. */
    public List<LevelPlan> children() {
        return Collections.unmodifiableList(children);
    }

    /** The instructions, without the values that nothing uses. */
    public List<PlanInstruction> instructions() {
        return Collections.unmodifiableList(instructions);
    }

    /** The holders of a slot, in the order in which their vertices are made. */
    public List<VertexHolder> holders(VertexSlot slot) {
        return holders.getOrDefault(slot, List.of());
    }

    /** Whether the value is needed after the visit's own instructions. */
    public boolean isKept(PlannedValue value) {
        return kept.contains(value);
    }

    /** The instructions that use the value, each as often as it does. */
    public List<PlanInstruction> users(PlannedValue value) {
        return users.getOrDefault(value, List.of());
    }

    /** Whether the value's only user needs it only sometimes. */
    public boolean isLazy(PlannedValue value) {
        return lazy.contains(value) && users(value).size() == 1 && !isKept(value);
    }

    /** Whether this level or one below makes vertices. */
    public boolean makesVertices() {
        return !holders.isEmpty() || children.stream().anyMatch(LevelPlan::makesVertices);
    }

    /** Whether any of those is output, and not only looked up. */
    public boolean sendsVertices() {
        return holders.keySet().stream().flatMap(slot -> slot.makers().stream()).anyMatch(maker -> !maker.lookupOnly())
                || children.stream().anyMatch(LevelPlan::sendsVertices);
    }

    /** Whether some user tells a failed value from null. Calls and descends do not, nor properties outside an identity. */
    public boolean needsFailure(PlannedValue value) {
        return isKept(value)
                || users(value).stream().anyMatch(user -> {
                    if (user instanceof PlanAction.Descend descend) {
                        return descend.level().outers().containsKey(value);
                    } else if (user instanceof PlanAction action
                            && !action.made().isEmpty()) {
                        return action.made().stream().anyMatch(making -> making.identifiesBy(value));
                    }
                    return !(user instanceof PlanAction.Call);
                });
    }

    /** The record or item that is visited. */
    public PlannedValue item() {
        return item;
    }

    <I extends PlanInstruction> I add(I instruction) {
        instructions.add(instruction);
        sources.follow(instruction);
        if (shape != null) {
            notePresence(instruction);
        }
        return instruction;
    }

    private void notePresence(PlanInstruction instruction) {
        if (instruction instanceof PlanAction.Call call
                && call.guard() == PlannedValue.TRUE
                && present.containsAll(call.arguments())) {
            present.add(call.result());
        } else if (instruction instanceof PlanAction.ConvertField convert && isPresent(convert.field())) {
            present.add(convert.result());
        } else if (instruction instanceof PlannedValue value) {
            boolean always = switch (value.op()) {
                case READ -> value.member() != null;
                case LITERAL, OVERLAY, WITH_COMPUTED, PART, DRESS_KEY -> true;
                case CHOICE -> present.containsAll(value.operands().subList(1, 3));
                default -> false;
            };
            if (always) {
                present.add(value);
            }
        }
    }

    /** Adds the exit of {@code transform}. What the two suppliers plan runs only there. */
    void giveView(Supplier<PlannedValue> view, Supplier<@Nullable PlannedValue> pairs) {
        List<PlanInstruction> own = instructions;
        instructions = new ArrayList<>(
                own.stream().filter(PlannedValue.class::isInstance).toList());
        PlannedValue whole = view.get();
        PlannedValue listed = pairs.get();
        List<PlanInstruction> aside = instructions;
        instructions = own;
        viewed.add(whole);
        for (int i = aside.size() - 1; i >= 0; i--) {
            if (!(aside.get(i) instanceof PlannedValue value) || isViewed(value)) {
                viewed.addAll(aside.get(i).operands());
            }
        }
        add(new PlanAction.GiveView(aside, whole, listed));
    }

    /** For each value that the enclosing level passes to a visit, the value that it is here. */
    public Map<PlannedValue, PlannedValue> outers() {
        return Collections.unmodifiableMap(outers);
    }

    /** That value of the enclosing level, as a value of this one. */
    PlannedValue fromOuter(PlannedValue value, String hint) {
        return value == PlannedValue.MISSING
                ? value
                : outers.computeIfAbsent(
                        value, key -> add(new PlannedValue(PlannedValue.Op.OUTER, hint, List.of(), List.of())));
    }

    /** The other name under which a map can have that field of an input class, or null. */
    public @Nullable String javaName(String field) {
        return classFields.javaNames().get(field);
    }

    InputClassFields classFields() {
        return classFields;
    }

    FieldSources sources() {
        return sources;
    }

    void addChild(LevelPlan child, boolean isOneObject) {
        child.oneObject = isOneObject;
        children.add(child);
    }

    void addHolder(VertexHolder holder) {
        holders.computeIfAbsent(holder.slot(), slot -> new ArrayList<>()).add(holder);
        keep(holder.variable());
    }

    List<PlannedValue> kept() {
        return kept.stream().filter(value -> !value.isConstant()).toList();
    }

    /** An array's key is kept beside it, so a visit need not. */
    void keepAs(VisitRetention form) {
        keeping = form;
        if (form == VisitRetention.VERTEX) {
            visits.rename(node.slots().get(0).type().name());
        }
        instructions.removeIf(
                instruction -> instruction instanceof PlannedValue value && value.op() == PlannedValue.Op.KEY);
    }

    PlannedValue keep(PlannedValue value) {
        kept.add(value);
        return value;
    }

    /** Drops the values that nothing uses, here and below. It goes backwards, so it meets users before what they use. */
    void finish() {
        Deque<PlanInstruction> live = new ArrayDeque<>();
        for (int i = instructions.size() - 1; i >= 0; i--) {
            PlanInstruction instruction = instructions.get(i);
            if (instruction instanceof PlannedValue value
                    && !isKept(value)
                    && users(value).isEmpty()) {
                continue;
            }
            live.addFirst(instruction);
            List<PlannedValue> operands = instruction.operands();
            operands.forEach(operand ->
                    users.computeIfAbsent(operand, key -> new ArrayList<>()).add(instruction));
            if (instruction instanceof PlannedValue value) {
                lazy.addAll(isLazy(value) ? operands : value.lazyOperands());
            }
        }
        instructions = new ArrayList<>(live);
        children.forEach(LevelPlan::finish);
    }
}
