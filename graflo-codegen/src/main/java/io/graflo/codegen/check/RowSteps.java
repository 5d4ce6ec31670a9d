package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.DatasetGrammar.BatchKeys;
import io.graflo.codegen.read.DatasetGrammar.DatasetKeys;
import io.graflo.codegen.read.DatasetGrammar.FlattenKeys;
import io.graflo.codegen.read.DatasetGrammar.OutputKeys;
import io.graflo.codegen.read.DatasetGrammar.PluckKeys;
import io.graflo.codegen.read.DatasetGrammar.RowStepKeys;
import io.graflo.codegen.read.DatasetGrammar.SliceKeys;
import io.graflo.codegen.read.DatasetGrammar.WriteKeys;
import io.graflo.codegen.read.FilterDeclaration;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import io.graflo.codegen.read.YamlBlock;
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

    private final CheckContext context;
    private final ErrorReporter findings;
    private final YamlBlock dataset;
    private final SourceToken name;
    private final PathParser paths;
    private final List<RowStep> steps = new ArrayList<>();
    private final List<TransformStep> run = new ArrayList<>();

    RowSteps(CheckContext context, YamlBlock dataset, SourceToken name) {
        this.context = context;
        this.findings = context.findings();
        this.dataset = dataset;
        this.name = name;
        this.paths = new PathParser(findings);
    }

    List<RowStep> check() {
        if (!dataset.knows(DatasetKeys.PIPELINE)) {
            run.add(new TransformStep.Broken(new StepLocation(dataset.span(), 0), null));
        }
        List<YamlBlock> pipeline = dataset.list(DatasetKeys.PIPELINE);
        for (int i = 0; i < pipeline.size(); i++) {
            YamlBlock block = pipeline.get(i);
            StepLocation place = new StepLocation(block.span(), i + 1);
            if (block.is(TransformKeys.FORM)) {
                run.add(new TransformChecker(context, block, place, false).check());
                continue;
            }
            int errors = findings.errors();
            RowStep step = step(block, place);
            if (step == null || findings.errors() > errors || !block.isSound()) {
                run.add(new TransformStep.Broken(place, null));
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

    private @Nullable RowStep step(YamlBlock step, StepLocation place) {
        List<BlockKey<?>> kinds =
                RowStepKeys.FORM.keys().stream().filter(step::has).toList();
        if (kinds.size() > 1) {
            findings.conflict(
                    "a step", step.key(kinds.get(0)), step.key(kinds.get(1)), "start each step with its own '- '");
            return null;
        } else if (kinds.isEmpty() && step.isSound()) {
            List<String> all = Stream.concat(
                            Stream.of("transform"),
                            RowStepKeys.FORM.keys().stream().map(BlockKey::name))
                    .toList();
            findings.report(
                    DiagnosticCode.INVALID_STEP,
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
            YamlBlock slice = step.block(RowStepKeys.SLICE);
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
        StepLocation place = new StepLocation(dataset.span(), 0);
        FilterDeclaration written = dataset.block(OutputKeys.WRITE).get(WriteKeys.DELETED_WHEN);
        RowStep.Keep own = written == null ? null : filter(written, place);
        if (!upsertsFromTap) {
            return own;
        }
        List<Condition> ways = new ArrayList<>(List.of(new Condition.Combination(
                Condition.Connective.AND,
                List.of(
                        new Condition.Comparison(DELETED_AT, Condition.Comparator.IS_NOT_NULL, null),
                        new Condition.Comparison(DELETED_AT, Condition.Comparator.NE, "")))));
        List<SourceToken> fields = new ArrayList<>(List.of(new SourceToken(DELETED_AT, dataset.span())));
        if (own != null) {
            ways.add(own.condition());
            fields.addAll(own.fields());
        }
        return new RowStep.Keep(place, new Condition.Combination(Condition.Connective.OR, ways), fields);
    }

    private RowStep.Keep filter(FilterDeclaration filter, StepLocation place) {
        List<SourceToken> fields =
                filter.tests().stream().map(FilterDeclaration.Test::field).toList();
        Map<String, Property> untyped = new LinkedHashMap<>();
        fields.forEach(field -> untyped.put(field.text(), new Property(field.text(), PropertyType.ANY)));
        new FilterChecker("dataset " + quote(name.text()), untyped, findings).check(List.of(filter));
        return new RowStep.Keep(place, filter.condition(), fields);
    }

    private @Nullable RowStep pluck(YamlBlock pluck, StepLocation place) {
        SourceToken written = pluck.get(PluckKeys.PATH);
        RowPath path = written == null ? null : paths.parse(written);
        if (pluck.list(PluckKeys.MEMBERS).size() > ManifestLimits.ROW_PATHS) {
            findings.report(ManifestLimits.exceeded(
                    pluck.key(PluckKeys.MEMBERS).span(), "'members'", ManifestLimits.ROW_PATHS, "entries"));
        }
        List<RowStep.Member> members = new ArrayList<>();
        for (NamedEntry<SourceToken> member : pluck.list(PluckKeys.MEMBERS)) {
            RowPath from = paths.parse(member.value());
            if (from != null) {
                members.add(new RowStep.Member(member.name(), from));
            }
        }
        return path == null ? null : new RowStep.Pluck(place, path, List.copyOf(members));
    }

    private RowStep flatten(YamlBlock flatten, StepLocation place) {
        String separator = flatten.text(FlattenKeys.SEPARATOR, "__");
        if (separator.isEmpty()) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    flatten.valueSpan(FlattenKeys.SEPARATOR),
                    "'sep' of 'flatten' cannot be empty");
        }
        return new RowStep.Flatten(place, separator);
    }

    private RowStep batch(YamlBlock batch, StepLocation place) {
        SourceToken module = batch.get(BatchKeys.MODULE);
        SourceToken foo = batch.get(BatchKeys.FOO);
        if ((module != null && batch.lacks(BatchKeys.FOO)) || (foo != null && batch.lacks(BatchKeys.MODULE))) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    batch.span(),
                    "'batch' needs both 'module' and 'foo'",
                    "with neither, it calls the method that is found by convention");
        }
        long size = integer(batch, BatchKeys.SIZE, RowStep.Batch.SIZE);
        if (size < 1 || size > MAX_BATCH) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    batch.valueSpan(BatchKeys.SIZE),
                    "'size' of 'batch' must be from 1 to " + MessageText.count(MAX_BATCH, "row") + ", not " + size);
        }
        return new RowStep.Batch(
                place,
                module == null || foo == null ? null : new FunctionRef(module, foo, List.of(), null),
                (int) size,
                Stage.OnError.valueOf(
                        batch.text(BatchKeys.ON_ERROR, "quarantine").toUpperCase(Locale.ROOT)));
    }

    private static long integer(YamlBlock block, BlockKey<Long> key, long otherwise) {
        return Objects.requireNonNullElse(block.get(key), otherwise);
    }
}
