package kit.source;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import kit.base.BadInput;
import kit.base.Text;
import kit.exec.Workspace;
import kit.problem.Settings;

/** Compiles a file as its judge does: against the JDK alone, at the judge's Java release. */
public final class Compiler {
  private static final int LOCAL = Runtime.version().feature();
  private static final int MAX_ERRORS = 5;

  private Compiler() {}

  /**
   * Compiles the sources into a new folder of the workspace, and returns that. A local JDK that is
   * older than the judge's compiles at its own release.
   */
  public static Path compile(List<Source> sources, Settings settings, Workspace workspace) {
    int judges = settings.javaRelease();
    return workspace.fill(
        classes -> {
          List<String> errors = errors(sources, Math.min(judges, LOCAL), classes);
          if (errors.isEmpty()) return;
          String cause = sources.get(0).name() + " does not compile";
          if (judges > LOCAL) {
            cause += " on the local Java " + LOCAL + " (the judge has " + judges + ")";
          } else if (judges < LOCAL && errors(sources, LOCAL, classes).isEmpty()) {
            cause += ": it uses an API or syntax newer than the judge's Java " + judges;
          }
          throw new CompileError(cause, errors);
        });
  }

  /** A task to parse with. It keeps quiet, as compiling will report the same errors. */
  static JavacTask parser(Source source) {
    List<Pasted> files = List.of(new Pasted(source));
    return (JavacTask)
        javac().getTask(Writer.nullWriter(), null, error -> {}, List.of("-proc:none"), null, files);
  }

  private static List<String> errors(List<Source> sources, int release, Path classes)
      throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (StandardJavaFileManager files = javac().getStandardFileManager(null, null, null)) {
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
      List<String> options = new ArrayList<>(List.of("-proc:none", "-Xlint:none"));
      // The local release is the default, and naming it makes javac start more slowly.
      if (release < LOCAL) options.addAll(List.of("--release", String.valueOf(release)));
      List<Pasted> pasted = sources.stream().map(Pasted::new).toList();
      StringWriter crash = new StringWriter();
      if (javac().getTask(crash, files, diagnostics, options, null, pasted).call()) {
        return List.of();
      }
      List<String> errors =
          diagnostics.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .limit(MAX_ERRORS)
              .flatMap(error -> describe(error).lines())
              .map(Text::show)
              .toList();
      return errors.isEmpty() ? List.of(Text.show("javac gave up: " + crash)) : errors;
    }
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String message = "error: " + error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof Pasted file) || error.getLineNumber() < 1) return message;
    return file.source.name() + ":" + error.getLineNumber() + ": " + message;
  }

  private static JavaCompiler javac() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new BadInput(System.getProperty("java.home"), "found no compiler, expected a full JDK");
    }
    return javac;
  }

  /** Text pasted into a judge has no file name that a public class would have to match. */
  private static final class Pasted extends SimpleJavaFileObject {
    private final Source source;

    Pasted(Source source) {
      super(
          URI.create("pasted:///" + URLEncoder.encode(source.name(), StandardCharsets.UTF_8)),
          Kind.SOURCE);
      this.source = source;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return source.text();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
      return !simpleName.endsWith("-info");
    }
  }
}
