package io.graflo.codegen.symbol;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import io.graflo.codegen.CompilerOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** A javac task with nothing to compile. It reads declarations as they are asked for, and never a method body. */
final class JavacSession {
    /** Without {@code -parameters}, javac does not read parameter names from class files. */
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-parameters", "-Xprefer:source", "-Xmaxerrs", "1000000");

    private final StandardJavaFileManager files;
    private final JavacTask task;
    private final Set<Path> sourcesRead = new TreeSet<>();
    private final Map<String, String> syntaxErrors = new TreeMap<>();
    private boolean parsing;

    JavacSession(CompilerOptions options) {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new IllegalStateException("compiling a manifest needs a JDK, and this Java has no jdk.compiler");
        }
        // Sources may refer to classes that are not generated yet. The real compilation reports real faults.
        DiagnosticListener<JavaFileObject> ignored = diagnostic -> {};
        files = compiler.getStandardFileManager(ignored, Locale.ROOT, options.sourceEncoding());
        try {
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, options.sourcePath());
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, options.classPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        task = (JavacTask) compiler.getTask(
                Writer.nullWriter(), new WithoutModule(files), this::keepSyntaxError, OPTIONS, null, null);
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    sourcesRead.add(files.asPath(event.getSourceFile()));
                    parsing = true;
                }
            }

            @Override
            public void finished(TaskEvent event) {
                parsing = false;
            }
        });
    }

    private void keepSyntaxError(Diagnostic<? extends JavaFileObject> diagnostic) {
        JavaFileObject file = diagnostic.getSource();
        if (parsing && file != null && diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            syntaxErrors.putIfAbsent(
                    files.inferBinaryName(StandardLocation.SOURCE_PATH, file),
                    files.asPath(file) + ":" + diagnostic.getLineNumber() + ": "
                            + diagnostic
                                    .getMessage(Locale.ROOT)
                                    .lines()
                                    .findFirst()
                                    .orElse(""));
        }
    }

    @Nullable
    String syntaxError(String className) {
        return syntaxErrors.entrySet().stream()
                .filter(entry -> (className + ".").startsWith(entry.getKey() + "."))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** The file and line of a declaration, or null if it comes from a class file. */
    @Nullable
    String locate(Element element) {
        Trees trees = Trees.instance(task);
        TreePath path = trees.getPath(element);
        if (path == null) {
            return null;
        }
        CompilationUnitTree unit = path.getCompilationUnit();
        long start = trees.getSourcePositions().getStartPosition(unit, path.getLeaf());
        return files.asPath(unit.getSourceFile()) + ":" + unit.getLineMap().getLineNumber(start);
    }

    JavacTask task() {
        return task;
    }

    List<Path> sourcesRead() {
        return List.copyOf(sourcesRead);
    }

    /** Goes by file names, since asking javac for a package's members would parse every source in it. */
    List<String> classesIn(String packageName) {
        return classes(
                packageName,
                false,
                StandardLocation.SOURCE_PATH,
                StandardLocation.CLASS_PATH,
                StandardLocation.PLATFORM_CLASS_PATH);
    }

    List<String> ownClasses() {
        return classes("", true, StandardLocation.SOURCE_PATH);
    }

    private List<String> classes(String packageName, boolean below, StandardLocation... locations) {
        Set<String> names = new TreeSet<>();
        Set<JavaFileObject.Kind> kinds = EnumSet.of(JavaFileObject.Kind.SOURCE, JavaFileObject.Kind.CLASS);
        try {
            for (StandardLocation location : locations) {
                for (JavaFileObject file : files.list(location, packageName, kinds, below)) {
                    names.add(files.inferBinaryName(location, file));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names.stream().filter(name -> !name.contains("$")).toList();
    }

    void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hides the project's {@code module-info}, under which javac would not see the class path. */
    private static final class WithoutModule extends ForwardingJavaFileManager<JavaFileManager> {
        WithoutModule(JavaFileManager files) {
            super(files);
        }

        @Override
        public @Nullable JavaFileObject getJavaFileForInput(Location location, String name, JavaFileObject.Kind kind)
                throws IOException {
            boolean own = location == StandardLocation.SOURCE_PATH || location == StandardLocation.CLASS_OUTPUT;
            return own && name.equals("module-info") ? null : super.getJavaFileForInput(location, name, kind);
        }
    }
}
