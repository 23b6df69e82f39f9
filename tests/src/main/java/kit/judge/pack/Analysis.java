package kit.judge.pack;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import kit.exec.compile.Compiler;
import kit.exec.compile.Outline;
import kit.exec.compile.Source;

/** A solution and the library's files that javac reads for it, with each name resolved. */
final class Analysis {
  /** A file, with the text that javac has read of it. */
  record Unit(Source source, String text, CompilationUnitTree tree) {}

  final Trees trees;
  final Elements elements;
  final Types types;

  /** The solution comes first. */
  final List<Unit> units = new ArrayList<>();

  /** Where the solution's text has the imports that its judge adds. */
  final int impliedFrom;

  final int impliedTo;

  private final DiagnosticCollector<JavaFileObject> diagnostics;

  /** The library's classes that are in no other, and that are not the judge's. */
  private final Set<Element> packable = new HashSet<>();

  /** All that are declared in these files and in no other class. */
  private final Set<Element> declared = new HashSet<>();

  private Analysis(
      JavacTask task,
      DiagnosticCollector<JavaFileObject> diagnostics,
      int impliedFrom,
      int impliedTo) {
    this.diagnostics = diagnostics;
    this.impliedFrom = impliedFrom;
    this.impliedTo = impliedTo;
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
  }

  /**
   * Does a job with it.
   *
   * @param implied the imports that the judge adds to the solution
   * @param library the files that javac may read, by their classes
   * @param supplied the classes that it adds
   * @param judges tells the library's classes that only stand in for such ones
   */
  static <T> T of(
      Outline solution,
      String implied,
      Map<String, Source> library,
      List<Source> supplied,
      Predicate<String> judges,
      Function<Analysis, T> job) {
    Source read = solution.edited(implied, UnaryOperator.identity());
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (OfferedFiles files = new OfferedFiles(library)) {
      JavacTask task =
          files.task(Stream.concat(Stream.of(read), supplied.stream()).toList(), diagnostics);
      int from = implied.isEmpty() ? 0 : read.text().indexOf(implied);
      Analysis analysis = new Analysis(task, diagnostics, from, from + implied.length());
      Iterator<? extends CompilationUnitTree> parsed = task.parse().iterator();
      analysis.units.add(new Unit(solution.source(), read.text(), parsed.next()));
      analysis.requireNoError((unit, position) -> true);
      analysis.resolve(task, files);
      parsed.forEachRemaining(tree -> analysis.declared.addAll(analysis.classes(tree)));
      for (Unit unit : analysis.units) {
        List<Element> classes = analysis.classes(unit.tree());
        analysis.declared.addAll(classes);
        classes.stream()
            .filter(type -> unit != analysis.solution() && !judges.test(type.toString()))
            .forEach(analysis.packable::add);
      }
      return job.apply(analysis);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Adds the files that javac reads on its way. Throws if one of them cannot be parsed. */
  private void resolve(JavacTask task, OfferedFiles files) throws IOException {
    Set<Unit> malformed = new HashSet<>();
    task.addTaskListener(
        new TaskListener() {
          @Override
          public void finished(TaskEvent event) {
            if (event.getKind() != TaskEvent.Kind.PARSE) return;
            Source source = files.source(event.getCompilationUnit());
            Unit read = new Unit(source, source.text(), event.getCompilationUnit());
            units.add(read);
            if (!errors((unit, position) -> unit == read).isEmpty()) malformed.add(read);
          }
        });
    task.analyze();
    units.subList(1, units.size()).sort(Comparator.comparing(unit -> unit.source().name()));
    requireNoError((unit, position) -> malformed.contains(unit));
  }

  boolean hasErrors() {
    return !errors((unit, position) -> true).isEmpty();
  }

  /**
   * The full names of the classes that javac may have lacked. None of them would hide a class of
   * the JDK's that is in use.
   */
  Set<String> unresolved() {
    Set<String> lacked = new TreeSet<>();
    Set<String> taken = new HashSet<>();
    for (Unit unit : units) {
      Outline outline = unit.source().outline();
      Set<String> unknown = new HashSet<>();
      new TreePathScanner<Void, Void>() {
        @Override
        public Void visitIdentifier(IdentifierTree tree, Void unused) {
          Element element = trees.getElement(getCurrentPath());
          String name = tree.getName().toString();
          // What javac cannot find before a dot, it may take for a package.
          if (element instanceof PackageElement
              || element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR) {
            unknown.add(name);
          } else if (element instanceof TypeElement
              && isTop(element)
              && !isLocal(element)
              && !outline.dotted().contains(element.toString())) {
            taken.add(outline.qualified(name));
          }
          return null;
        }
      }.scan(unit.tree(), null);
      lacked.addAll(SourcePath.fullNames(outline, unknown));
    }
    lacked.removeAll(taken);
    return lacked;
  }

  Unit solution() {
    return units.get(0);
  }

  List<Element> classes(CompilationUnitTree file) {
    return file.getTypeDecls().stream()
        .map(type -> trees.getElement(new TreePath(new TreePath(file), type)))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Throws the errors that lie in code which counts. */
  void requireNoError(BiPredicate<Unit, Integer> counts) {
    List<Diagnostic<? extends JavaFileObject>> errors = errors(counts);
    if (!errors.isEmpty()) {
      throw Compiler.failure(
          solution().source().name() + " does not compile with its library", errors);
    }
  }

  private List<Diagnostic<? extends JavaFileObject>> errors(BiPredicate<Unit, Integer> counts) {
    return diagnostics.getDiagnostics().stream()
        .filter(error -> error.getKind() == Diagnostic.Kind.ERROR && error.getSource() != null)
        .filter(
            error ->
                units.stream()
                    .anyMatch(
                        unit ->
                            unit.tree().getSourceFile().toUri().equals(error.getSource().toUri())
                                && counts.test(unit, (int) error.getPosition())))
        .toList();
  }

  /** Whether the solution is a compact source file, whose class has no text of its own. */
  boolean isCompact() {
    return solution().tree().getTypeDecls().stream()
        .anyMatch(type -> type instanceof ClassTree && end(solution(), type) < 0);
  }

  /** The name with a number, so that no file has it and it is none of these. */
  String unusedName(String name, Set<String> taken) {
    return IntStream.iterate(2, number -> number + 1)
        .mapToObj(number -> name + number)
        .filter(
            other ->
                !taken.contains(other)
                    && units.stream().noneMatch(unit -> unit.text().contains(other)))
        .findFirst()
        .orElseThrow();
  }

  int start(Unit unit, Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit.tree(), tree);
  }

  /** Below 0 for what javac has added. */
  int end(Unit unit, Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit.tree(), tree);
  }

  static boolean isTop(Element element) {
    return element.getEnclosingElement() instanceof PackageElement;
  }

  /** The outermost class around it, or itself. */
  static Element top(Element element) {
    Element outer = element.getEnclosingElement();
    return outer == null || outer instanceof PackageElement ? element : top(outer);
  }

  boolean isLibrary(Element element) {
    return packable.contains(top(element));
  }

  /** Whether it is in the packed file or is added to it, so that no package is left to name. */
  boolean isLocal(Element element) {
    return declared.contains(top(element));
  }

  /** The type, and all that it extends or implements. */
  Set<TypeElement> lineage(TypeMirror type) {
    Set<TypeElement> all = new LinkedHashSet<>();
    if (type.getKind() == TypeKind.DECLARED) all.add((TypeElement) types.asElement(type));
    if (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.INTERSECTION) {
      types.directSupertypes(type).forEach(parent -> all.addAll(lineage(parent)));
    }
    return all;
  }
}
