package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Wording.oneOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Limits;
import io.graflo.codegen.diagnostic.Wording;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Place;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.DatasetGrammar.BatchKeys;
import io.graflo.codegen.read.DatasetGrammar.DatasetKeys;
import io.graflo.codegen.read.DatasetGrammar.FlattenKeys;
import io.graflo.codegen.read.DatasetGrammar.OutputKeys;
import io.graflo.codegen.read.DatasetGrammar.PluckKeys;
import io.graflo.codegen.read.DatasetGrammar.RowStepKeys;
import io.graflo.codegen.read.DatasetGrammar.SliceKeys;
import io.graflo.codegen.read.DatasetGrammar.WriteKeys;
import io.graflo.codegen.read.Filter;
import io.graflo.codegen.read.Key;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.Named;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the pipeline of one dataset. */
final class RowSteps {
    private static final int MAX_BATCH = 10_000_000;
    private static final String DELETED_AT = "_sdc_deleted_at";

    private final Context context;
    private final Findings findings;
    private final Block dataset;
    private final Token name;
    private final PathParser paths;
    private final List<RowStep> steps = new ArrayList<>();
    private final List<Transform> run = new ArrayList<>();

    RowSteps(Context context, Block dataset, Token name) {
        this.context = context;
        this.findings = context.findings();
        this.dataset = dataset;
        this.name = name;
        this.paths = new PathParser(findings);
    }

    List<RowStep> check() {
        if (!dataset.knows(DatasetKeys.PIPELINE)) {
            run.add(new Transform.Broken(new Place(dataset.span(), 0), null));
        }
        List<Block> pipeline = dataset.list(DatasetKeys.PIPELINE);
        for (int i = 0; i < pipeline.size(); i++) {
            Block block = pipeline.get(i);
            Place place = new Place(block.span(), i + 1);
            if (block.is(TransformKeys.FORM)) {
                run.add(new TransformChecker(context, block, place, false).check());
                continue;
            }
            int errors = findings.errors();
            RowStep step = step(block, place);
            if (step == null || findings.errors() > errors || !block.isSound()) {
                run.add(new Transform.Broken(place, null));
            } else {
                endRun();
                steps.add(step);
            }
        }
        endRun();
        return List.copyOf(steps);
    }

    private void endRun() {
        if (!run.isEmpty()) {
            steps.add(RowStep.Transforms.of(
                    name,
                    List.copyOf(run),
                    dataset.isTrue(ResourceKeys.FAIL_FAST),
                    !dataset.isFalse(ResourceKeys.TOLERATE)));
            run.clear();
        }
    }

    private @Nullable RowStep step(Block step, Place place) {
        List<Key<?>> kinds = RowStepKeys.FORM.keys().stream().filter(step::has).toList();
        if (kinds.size() > 1) {
            findings.conflict(
                    "a step", step.key(kinds.get(0)), step.key(kinds.get(1)), "start each step with its own '- '");
            return null;
        } else if (kinds.isEmpty() && step.isSound()) {
            List<String> all = Stream.concat(
                            Stream.of("transform"),
                            RowStepKeys.FORM.keys().stream().map(Key::name))
                    .toList();
            findings.report(
                    Code.INVALID_STEP,
                    step.span(),
                    "a step of a dataset needs a value under " + oneOf(all),
                    "for a step without options, write an empty map, as in 'flatten: {}'");
        }
        if (kinds.isEmpty() || step.get(kinds.get(0)) == null) {
            return null;
        } else if (step.has(RowStepKeys.EXCLUDE)) {
            return new RowStep.Exclude(
                    place, paths.dropped(step.list(RowStepKeys.EXCLUDE), step.key(RowStepKeys.EXCLUDE)));
        } else if (step.has(RowStepKeys.FILTER)) {
            return filter(step.require(RowStepKeys.FILTER), place);
        } else if (step.has(RowStepKeys.SLICE)) {
            Block slice = step.block(RowStepKeys.SLICE);
            return new RowStep.Slice(
                    place,
                    new Stage.Slice(
                            integer(slice, SliceKeys.START, 0), integer(slice, SliceKeys.STOP, Long.MAX_VALUE)));
        } else if (step.has(RowStepKeys.PLUCK)) {
            return pluck(step.block(RowStepKeys.PLUCK), place);
        }
        return step.has(RowStepKeys.FLATTEN)
                ? flatten(step.block(RowStepKeys.FLATTEN), place)
                : batch(step.block(RowStepKeys.BATCH), place);
    }

    /** The filter for the records that delete, or null if none does. A Singer tap marks them by itself. */
    RowStep.@Nullable Keep deletedWhen(boolean upsertsFromTap) {
        Place place = new Place(dataset.span(), 0);
        Filter written = dataset.block(OutputKeys.WRITE).get(WriteKeys.DELETED_WHEN);
        RowStep.Keep own = written == null ? null : filter(written, place);
        if (!upsertsFromTap) {
            return own;
        }
        List<Condition> ways = new ArrayList<>(List.of(new Condition.Combination(
                Condition.Connective.AND,
                List.of(
                        new Condition.Comparison(DELETED_AT, Condition.Comparator.IS_NOT_NULL, null),
                        new Condition.Comparison(DELETED_AT, Condition.Comparator.NE, "")))));
        List<Token> fields = new ArrayList<>(List.of(new Token(DELETED_AT, dataset.span())));
        if (own != null) {
            ways.add(own.condition());
            fields.addAll(own.fields());
        }
        return new RowStep.Keep(place, new Condition.Combination(Condition.Connective.OR, ways), fields);
    }

    private RowStep.Keep filter(Filter filter, Place place) {
        List<Token> fields = filter.tests().stream().map(Filter.Test::field).toList();
        Map<String, Property> untyped = new LinkedHashMap<>();
        fields.forEach(field -> untyped.put(field.text(), new Property(field.text(), PropertyType.ANY)));
        new FilterChecker("dataset " + quote(name.text()), untyped, findings).check(List.of(filter));
        return new RowStep.Keep(place, filter.condition(), fields);
    }

    private @Nullable RowStep pluck(Block pluck, Place place) {
        Token written = pluck.get(PluckKeys.PATH);
        RowPath path = written == null ? null : paths.parse(written);
        if (pluck.list(PluckKeys.MEMBERS).size() > Limits.ROW_PATHS) {
            findings.report(
                    Limits.exceeded(pluck.key(PluckKeys.MEMBERS).span(), "'members'", Limits.ROW_PATHS, "entries"));
        }
        List<RowStep.Member> members = new ArrayList<>();
        for (Named<Token> member : pluck.list(PluckKeys.MEMBERS)) {
            RowPath from = paths.parse(member.value());
            if (from != null) {
                members.add(new RowStep.Member(member.name(), from));
            }
        }
        return path == null ? null : new RowStep.Pluck(place, path, List.copyOf(members));
    }

    private RowStep flatten(Block flatten, Place place) {
        String separator = flatten.text(FlattenKeys.SEPARATOR, "__");
        if (separator.isEmpty()) {
            findings.report(
                    Code.INVALID_VALUE, flatten.valueSpan(FlattenKeys.SEPARATOR), "'sep' of 'flatten' cannot be empty");
        }
        return new RowStep.Flatten(place, separator);
    }

    private RowStep batch(Block batch, Place place) {
        Token module = batch.get(BatchKeys.MODULE);
        Token foo = batch.get(BatchKeys.FOO);
        if ((module != null && batch.lacks(BatchKeys.FOO)) || (foo != null && batch.lacks(BatchKeys.MODULE))) {
            findings.report(
                    Code.MISSING_KEY,
                    batch.span(),
                    "'batch' needs both 'module' and 'foo'",
                    "with neither, it calls the method that is found by convention");
        }
        long size = integer(batch, BatchKeys.SIZE, RowStep.Batch.SIZE);
        if (size < 1 || size > MAX_BATCH) {
            findings.report(
                    Code.INVALID_VALUE,
                    batch.valueSpan(BatchKeys.SIZE),
                    "'size' of 'batch' must be from 1 to " + Wording.count(MAX_BATCH, "row") + ", not " + size);
        }
        return new RowStep.Batch(
                place,
                module == null || foo == null ? null : new FunctionRef(module, foo, List.of(), null),
                (int) size,
                Stage.OnError.valueOf(
                        batch.text(BatchKeys.ON_ERROR, "quarantine").toUpperCase(Locale.ROOT)));
    }

    private static long integer(Block block, Key<Long> key, long otherwise) {
        return Objects.requireNonNullElse(block.get(key), otherwise);
    }
}
