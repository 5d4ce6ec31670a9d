package io.graflo.codegen.java;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * A run of statements over some variables. If it fits one method, the variables are locals. If not, it is cut into
 * methods of one class, and the variables that cross a cut are its fields; the statements read the same either way.
 */
public final class MethodFrame {
    /** HotSpot compiles no method of 8,000 bytes or more. */
    private static final int MAX_METHOD = 7_000;

    /** More could not be the arguments of one constructor. */
    private static final int MAX_KEPT = 250;

    private final NameAllocator names;
    private final List<Line> lines = new ArrayList<>();
    private final Set<FrameVariable> kept = new LinkedHashSet<>();
    private final Map<Object, String> loopNames = new HashMap<>();
    private final List<String> standing = new ArrayList<>();
    private @Nullable String remark;

    /** A frame whose variables are named from that scope. */
    public MethodFrame(NameAllocator names) {
        this.names = names;
    }

    /** Puts a comment before the next statement, unless another remark comes first. */
    public void remark(String text) {
        remark = text;
    }

    /** Puts a comment before the next statement and its remark, for a step that may need no statement of its own. */
    public void remarkAlways(String text) {
        standing.add(text);
        remark = null;
    }

    private List<String> takeRemarks() {
        List<String> all =
                Stream.concat(standing.stream(), Stream.ofNullable(remark)).toList();
        standing.clear();
        remark = null;
        return all;
    }

    /** Adds whole statements that declare no variable for later ones. */
    public void add(CodeSnippet statements) {
        add(null, statements);
    }

    /** Adds the head or the end of a branch that leaves the run. It stays with the caller if the run is cut. */
    public void addBrace(String format, Object... arguments) {
        lines.add(new Line(takeRemarks(), null, CodeSnippet.of(format, arguments), true));
    }

    /** Adds a declaration. */
    public FrameVariable declare(TypeName type, String hint, CodeSnippet initializer) {
        FrameVariable variable = new FrameVariable(type, newName(hint));
        add(variable, initializer);
        return variable;
    }

    /** Says that the variable is read after the last statement, from outside. */
    public void keep(FrameVariable variable) {
        kept.add(variable);
    }

    /** Those variables, in the order of their declarations. */
    public List<FrameVariable> kept() {
        return List.copyOf(kept);
    }

    /** A name that nothing else in the frame has. */
    public String newName(String hint) {
        return names.claim(JavaNames.member(hint));
    }

    /** The name of a variable that lives within one statement; the same key always gives the same name. */
    public String innerName(Object key, String hint) {
        return loopNames.computeIfAbsent(key, unused -> newName(hint));
    }

    /** Whether the statements need more than one method. */
    public boolean isSplit() {
        return kept.size() > MAX_KEPT
                || (lines.size() > 1
                        && lines.stream().mapToInt(line -> line.code.size() + 4).sum() > MAX_METHOD);
    }

    /** The statements as the body of one method, with all variables as locals. */
    public CodeBlock inline() {
        return render(lines, Set.of());
    }

    /**
     * Adds fields to the class, and methods if one is not enough, and returns the code that runs the statements.
     *
     * @param receiver what precedes the names of those methods in that code
     */
    public CodeBlock addTo(TypeSpec.Builder type, String methodName, List<ParameterSpec> parameters, String receiver) {
        List<List<Line>> parts = parts();
        Set<FrameVariable> fields = new HashSet<>(kept);
        for (List<Line> part : parts) {
            Set<FrameVariable> own = part.stream().map(Line::declared).collect(Collectors.toSet());
            part.forEach(line -> line.code.uses().stream()
                    .filter(used -> !own.contains(used))
                    .forEach(fields::add));
        }
        for (Line line : lines) {
            if (line.declared != null && fields.contains(line.declared)) {
                type.addField(line.declared.type(), line.declared.name());
            }
        }
        if (!isSplit()) {
            return render(lines, fields);
        }
        CodeBlock.Builder calls = CodeBlock.builder();
        String arguments = parameters.stream().map(ParameterSpec::name).collect(Collectors.joining(", "));
        int count = 0;
        for (List<Line> part : parts) {
            if (part.get(0).brace) {
                calls.add(part.get(0).code.code());
                continue;
            }
            type.addMethod(MethodSpec.methodBuilder(methodName + ++count)
                    .addModifiers(Modifier.PRIVATE)
                    .addParameters(parameters)
                    .addCode(render(part, fields))
                    .build());
            calls.addStatement("$L$L($L)", receiver, methodName + count, arguments);
        }
        return calls.build();
    }

    private void add(@Nullable FrameVariable declared, CodeSnippet code) {
        lines.add(new Line(takeRemarks(), declared, code, false));
    }

    private List<List<Line>> parts() {
        if (!isSplit()) {
            return List.of(lines);
        }
        List<List<Line>> parts = new ArrayList<>();
        int from = 0;
        int size = 0;
        for (int i = 0; i < lines.size(); i++) {
            int next = lines.get(i).code.size() + 4;
            if (i > from && (size + next > MAX_METHOD || lines.get(i).brace || lines.get(i - 1).brace)) {
                parts.add(lines.subList(from, i));
                from = i;
                size = 0;
            }
            size += next;
        }
        parts.add(lines.subList(from, lines.size()));
        return parts;
    }

    private static CodeBlock render(List<Line> lines, Set<FrameVariable> fields) {
        CodeBlock.Builder code = CodeBlock.builder();
        for (Line line : lines) {
            code.add(code.isEmpty() || line.remarks.isEmpty() ? "" : "\n");
            line.remarks.forEach(remark -> code.add("// $L\n", CommentText.line(remark)));
            if (line.declared == null) {
                code.add(line.code.code());
            } else if (fields.contains(line.declared)) {
                code.addStatement("$L = $L", line.declared.name(), line.code.code());
            } else {
                code.addStatement("$T $L = $L", line.declared.type(), line.declared.name(), line.code.code());
            }
        }
        return code.build();
    }

    private record Line(List<String> remarks, @Nullable FrameVariable declared, CodeSnippet code, boolean brace) {}
}
