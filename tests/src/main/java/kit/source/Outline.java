package kit.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import kit.problem.Settings;

/** What a file declares. It is read before compiling, as it decides how to compile. */
public final class Outline {
  private final Source source;
  private final String packageName;
  private final int packageEnd;
  private final List<String> classes = new ArrayList<>();
  private final List<String> mainClasses = new ArrayList<>();
  private final Set<String> methods = new HashSet<>();
  private final Set<String> calls = new HashSet<>();

  public Outline(Source source) {
    this.source = source;
    JavacTask parser = Compiler.parser(source);
    CompilationUnitTree file;
    try {
      file = parser.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean packaged = file.getPackage() != null;
    packageName = packaged ? file.getPackageName().toString() : "";
    long end = Trees.instance(parser).getSourcePositions().getEndPosition(file, file.getPackage());
    packageEnd = (int) Math.max(0, end);
    new Reader().scan(file, "");
  }

  public Source source() {
    return source;
  }

  /** Empty for the default package. */
  public String packageName() {
    return packageName;
  }

  public String qualified(String className) {
    return packageName.isEmpty() ? className : packageName + "." + className;
  }

  /** The source with some imports added where they move no line. */
  public Source importing(String imports) {
    return new Source(
        source.name(), new StringBuilder(source.text()).insert(packageEnd, imports).toString());
  }

  /** All classes, outermost first, named as in Outer$Inner. */
  public List<String> classes() {
    return classes;
  }

  public List<String> mainClasses() {
    return mainClasses;
  }

  public boolean declaresMethod(String name) {
    return methods.contains(name);
  }

  /** Whether another method of the file calls this one. */
  public boolean isHelper(String name, int arguments) {
    return calls.contains(name + "/" + arguments);
  }

  /** Throws if the judge wants a certain class, and this is not among the candidates. */
  public void requireJudgesClass(Settings settings, List<String> candidates, String role) {
    if (!settings.has(Settings.Key.CLASS)) return;
    String wanted = settings.get(Settings.Key.CLASS);
    if (!packageName.isEmpty()) {
      throw new CompileError(
          "the judge refuses a package line: remove 'package " + packageName + ";'");
    }
    if (!candidates.contains(wanted)) {
      String found = candidates.isEmpty() ? "none" : "class " + candidates.get(0);
      throw new CompileError(
          "the judge wants " + role + " in class " + wanted + ", found " + found);
    }
  }

  /** Walks the file. The argument is the name of the enclosing class. */
  private final class Reader extends TreeScanner<Void, String> {
    private String method = "";

    @Override
    public Void visitClass(ClassTree tree, String outer) {
      String name = outer + (outer.isEmpty() ? "" : "$") + tree.getSimpleName();
      if (method.isEmpty() && !tree.getSimpleName().isEmpty()) classes.add(name);
      return super.visitClass(tree, name);
    }

    @Override
    public Void visitMethod(MethodTree tree, String owner) {
      if (!method.isEmpty()) return super.visitMethod(tree, owner);
      String name = tree.getName().toString();
      methods.add(name);
      if (name.equals("main") && !tree.getModifiers().getFlags().contains(Modifier.PRIVATE)) {
        mainClasses.add(owner);
      }
      method = name + "/" + tree.getParameters().size();
      super.visitMethod(tree, owner);
      method = "";
      return null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree tree, String owner) {
      String name = tree.getMethodSelect().toString().replaceFirst("^this\\.", "");
      String call = name + "/" + tree.getArguments().size();
      if (!call.equals(method)) calls.add(call);
      return super.visitMethodInvocation(tree, owner);
    }
  }
}
