package kit.judge.pack;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.DiagnosticListener;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import kit.exec.compile.Compiler;
import kit.exec.compile.Compiler.Pasted;
import kit.exec.compile.Source;

/** Has javac read a library as it reads a source path: each file when its class is first needed. */
final class OfferedFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  /** It goes on after an error, which is reported later if it lies in code that is needed. */
  private static final List<String> OPTIONS = Compiler.RESOLVING;

  private final Map<JavaFileObject, String> classNames = new LinkedHashMap<>();
  private final Map<URI, Source> sources = new HashMap<>();

  /** The library's files are given by the full names of the classes that they are read for. */
  OfferedFiles(Map<String, Source> library) throws IOException {
    super(ToolProvider.getSystemJavaCompiler().getStandardFileManager(null, null, null));
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    library.forEach(
        (name, source) -> {
          JavaFileObject file = new Pasted(source);
          classNames.put(file, name);
          sources.put(file.toUri(), source);
        });
  }

  /** One that starts from these sources, and writes nothing. */
  JavacTask task(List<Source> given, DiagnosticListener<JavaFileObject> listener) {
    List<Pasted> files = given.stream().map(Pasted::new).toList();
    return (JavacTask)
        ToolProvider.getSystemJavaCompiler()
            .getTask(Writer.nullWriter(), this, listener, OPTIONS, null, files);
  }

  /** That of a library's file which javac has read. */
  Source source(CompilationUnitTree read) {
    return sources.get(read.getSourceFile().toUri());
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    // With no source path set, javac looks for sources on the class path.
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    return classNames.keySet().stream()
        .filter(file -> SourcePath.packageOf(classNames.get(file)).equals(packageName))
        .toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return classNames.containsKey(file)
        ? classNames.get(file)
        : super.inferBinaryName(location, file);
  }
}
