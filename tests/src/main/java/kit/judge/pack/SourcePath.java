package kit.judge.pack;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import kit.exec.compile.Source;

/**
 * Tells which files {@code javac -sourcepath} would read. It looks for the class a.B in the file
 * a/B.java alone, and knows of the file's other classes only once it has read it for that one.
 */
final class SourcePath extends ForwardingJavaFileManager<StandardJavaFileManager> {
  /** It goes on after an error, which is reported later if it lies in code that is needed. */
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-XDshould-stop.ifNoError=ATTR", "-XDshould-stop.ifError=ATTR");

  private final Map<LibraryFile, Offered> offered = new LinkedHashMap<>();

  private SourcePath(StandardJavaFileManager jdk, List<LibraryFile> files) throws IOException {
    super(jdk);
    jdk.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    files.forEach(
        file -> offered.put(file, new Offered(file.outline().source(), file.qualifiedName())));
  }

  /**
   * Whether javac could find the file: it has the name of a class in it, in its package's folder.
   */
  static boolean finds(LibraryFile file) {
    return file.outline().topClasses().contains(file.className())
        && file.path.endsWith(file.qualifiedName().replace('.', '/') + ".java");
  }

  /**
   * Those of the files that javac reads to compile the sources. A variable B is no reason to read
   * B.java, and only javac can tell it from a class.
   */
  static List<LibraryFile> read(List<Source> sources, List<LibraryFile> files) {
    // A file with one class has nothing to give unless it is read, so javac need not be asked.
    if (files.stream().allMatch(file -> file.outline().topClasses().size() == 1)) return files;
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (SourcePath path = new SourcePath(javac.getStandardFileManager(null, null, null), files)) {
      List<Offered> given = sources.stream().map(source -> new Offered(source, "")).toList();
      ((JavacTask) javac.getTask(Writer.nullWriter(), path, error -> {}, OPTIONS, null, given))
          .analyze();
      return files.stream().filter(file -> path.offered.get(file).isRead).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    // With no source path set, javac looks for sources on the class path.
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    return offered.keySet().stream()
        .filter(file -> file.outline().packageName().equals(packageName))
        .<JavaFileObject>map(offered::get)
        .toList();
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Offered own ? own.className : super.inferBinaryName(location, file);
  }

  /** A source that notes whether javac has asked for its text. */
  private static final class Offered extends SimpleJavaFileObject {
    private final Source source;
    private final String className;
    private boolean isRead;

    Offered(Source source, String className) {
      super(URI.create("offered:///Source.java"), Kind.SOURCE);
      this.source = source;
      this.className = className;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      isRead = true;
      return source.text();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return !simpleName.endsWith("-info");
    }
  }
}
