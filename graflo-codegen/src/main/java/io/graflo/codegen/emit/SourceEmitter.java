package io.graflo.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.GeneratedFile;
import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.bind.InputType;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.emit.dataset.DatasetEmitter;
import io.graflo.codegen.emit.input.TypedInput;
import io.graflo.codegen.emit.resource.ResourceEmitter;
import io.graflo.codegen.emit.type.AccessEmitter;
import io.graflo.codegen.emit.type.EdgeEmitter;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.emit.type.InterfaceEmitter;
import io.graflo.codegen.emit.type.RowEmitter;
import io.graflo.codegen.emit.type.VertexEmitter;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.Nullness;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import io.graflo.runtime.Generated;
import io.graflo.runtime.input.Fields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The entry to the emit phase. */
public final class SourceEmitter {
    private static final Pattern SHORT_JAVADOC = Pattern.compile("(?m)^( *)/\\*\\*\n +\\* (.{1,100})\n +\\*/$");

    private final String packageName;
    private final String header;
    private final List<GeneratedFile> files = new ArrayList<>();

    private SourceEmitter(String packageName, SourceFile manifest) {
        this.packageName = packageName;
        this.header = "Generated from " + CommentText.line(manifest.name()) + ". Edit the manifest, not this file.";
    }

    /** The sources of one manifest, all in that package. */
    public static List<GeneratedFile> emit(
            LinkedManifest linked,
            List<ResourcePlan> plans,
            Map<String, PipelinePlan> pipelines,
            BoundManifest bound,
            String packageName,
            Nullness nullness) {
        SourceEmitter emitter = new SourceEmitter(packageName, linked.model().file());
        GeneratedTypes types = new GeneratedTypes(linked, packageName, nullness);
        List<ClassName> resources = plans.stream()
                .map(plan -> types.newClass(JavaNames.type(plan.model().name().text()) + "Resource"))
                .toList();
        List<@Nullable TypedInput> inputs = new ArrayList<>();
        for (int i = 0; i < plans.size(); i++) {
            ResourceModel model = plans.get(i).model();
            InputType input = bound.input(model);
            String hint = model.name().text() + " input";
            inputs.add(input == null ? null : TypedInput.of(input, resources.get(i), hint, types));
        }
        Consumer<TypeSpec> logic = type -> emitter.add(type.toBuilder()
                .addAnnotation(Generated.class)
                .addAnnotations(nullness.unmarked())
                .build());
        types.vertices().forEach(vertex -> emitter.add(VertexEmitter.emit(vertex, types)));
        types.edges().forEach(edge -> emitter.add(EdgeEmitter.emit(edge, types)));
        InterfaceEmitter.emit(types).forEach(emitter::add);
        AccessEmitter.emit(types).ifPresent(logic);
        Set<String> usersNames = new HashSet<>(bound.namesInUse());
        usersNames.add(packageName.replaceFirst("\\..*", ""));
        for (int i = 0; i < plans.size(); i++) {
            TypedInput input = inputs.get(i);
            ResourceEmitter.emit(
                            linked.resources().get(i), plans.get(i), resources.get(i), input, types, bound, usersNames)
                    .forEach(logic);
            if (input != null) {
                input.topLevel().forEach(emitter::add);
            }
        }
        types.rows().forEach(row -> emitter.add(RowEmitter.emit(row, types)));
        List<ClassName> datasets = new ArrayList<>();
        for (BoundDataset dataset : bound.datasets()) {
            String name = dataset.model().name().text();
            ClassName className = types.newClass(JavaNames.type(name) + "Dataset");
            logic.accept(DatasetEmitter.emit(dataset, pipelines.get(name), className, types, bound, usersNames));
            datasets.add(className);
        }
        logic.accept(ManifestEmitter.emit(linked, types, resources, datasets));
        return emitter.files;
    }

    private void add(TypeSpec type) {
        String text = JavaFile.builder(packageName, type)
                .addFileComment("$L", header)
                .addStaticImport(Fields.class, "MISSING")
                .skipJavaLangImports(true)
                .indent("    ")
                .build()
                .toString();
        String tidy = withoutUnusedImport(text).replaceFirst(";\n\n\n", ";\n\n");
        tidy = SHORT_JAVADOC.matcher(tidy).replaceAll("$1/** $2 */");
        files.add(new GeneratedFile(packageName.replace('.', '/') + "/" + type.name() + ".java", ascii(tidy)));
    }

    private static String withoutUnusedImport(String text) {
        String line = "import static " + Fields.class.getName() + ".MISSING;\n";
        String without = text.replace(line, "");
        return Pattern.compile("(?<![.\\w])MISSING\\b").matcher(without).find() ? text : without;
    }

    /** Names of users' classes and methods can have any letter, and the build can read sources in any encoding. */
    private static String ascii(String text) {
        StringBuilder escaped = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < 128) {
                escaped.append(c);
            } else {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return escaped.toString();
    }
}
