package kit.judge.pack;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import kit.exec.compile.Source;
import kit.judge.pack.Analysis.Unit;

/**
 * Writes the packed file: the solution, and after it what is needed of each of the library's files.
 */
final class Assembly {
  private final Analysis analysis;
  private final Reach reach;
  private final Set<String> troubled;
  private final Map<Unit, EditedSource> drafts = new LinkedHashMap<>();

  /** Where each character of the packed file is from; null if it was added. */
  private final List<Meanings.Origin> characters = new ArrayList<>();

  /** The troubled names changed their meaning in an earlier try. */
  Assembly(Analysis analysis, Reach reach, Set<String> troubled) {
    this.troubled = troubled;
    this.analysis = analysis;
    this.reach = reach;
    for (Unit unit : analysis.units) {
      if (unit == analysis.solution()
          || analysis.classes(unit.tree()).stream().anyMatch(reach::keeps)) {
        drafts.put(unit, new EditedSource(unit.source(), unit.text()));
      }
    }
  }

  /** What a class declares before its members. */
  static List<Tree> header(ClassTree type) {
    List<Tree> parts = new ArrayList<>(List.of(type.getModifiers()));
    parts.addAll(type.getTypeParameters());
    if (type.getExtendsClause() != null) parts.add(type.getExtendsClause());
    parts.addAll(type.getImplementsClause());
    parts.addAll(type.getPermitsClause());
    return parts;
  }

  Source source() {
    drafts.forEach(this::trim);
    analysis.requireNoError(
        (unit, position) ->
            unit == analysis.solution()
                || drafts.containsKey(unit) && !drafts.get(unit).isRemoved(position));
    Unit solution = analysis.solution();
    List<? extends ImportTree> imports = solution.tree().getImports();
    List<? extends ImportTree> needless = imports.stream().filter(this::isOfLibrary).toList();
    if (drafts.size() == 1 && needless.isEmpty()) return solution.source();
    EditedSource own = drafts.get(solution);
    needless.forEach(
        line -> own.remove(analysis.start(solution, line), analysis.end(solution, line)));
    own.replace(analysis.impliedFrom, analysis.impliedTo, "");
    List<? extends ImportTree> staying =
        imports.stream()
            .filter(
                line ->
                    !needless.contains(line)
                        && analysis.start(solution, line) >= analysis.impliedTo)
            .toList();
    String added =
        new Namespace(analysis, reach, drafts, staying, troubled)
            .settle().stream().map(name -> "import " + name + ";\n").collect(joining());
    int at = staying.isEmpty() ? 0 : analysis.start(solution, staying.get(0));
    own.replace(at, at, added);
    List<String> lines = new ArrayList<>();
    List<Source.Line> origins = new ArrayList<>();
    drafts.forEach(
        (unit, draft) -> {
          if (!lines.isEmpty() && !lines.get(lines.size() - 1).isBlank()) {
            lines.add("");
            characters.add(null);
            origins.add(new Source.Line(unit.source(), 1));
          }
          int index = analysis.units.indexOf(unit);
          draft.write(
              unit != solution,
              lines,
              origins,
              offset -> characters.add(offset < 0 ? null : new Meanings.Origin(index, offset)));
        });
    return new Source(solution.source().name(), String.join("\n", lines) + "\n", origins);
  }

  /** The names whose meaning is another in the packed file, which has been analysed alone. */
  Set<String> changedNames(Analysis packed) {
    int implied = packed.impliedTo - packed.impliedFrom;
    Meanings after =
        new Meanings(
            packed,
            packed.units,
            (unit, offset) -> offset < implied ? null : characters.get(offset - implied));
    return after.changedFrom(
        new Meanings(
            analysis,
            drafts.keySet(),
            (unit, offset) -> new Meanings.Origin(analysis.units.indexOf(unit), offset)));
  }

  /** Whether it imports from a package that only these files have, or from a class of theirs. */
  private boolean isOfLibrary(ImportTree line) {
    String name = line.getQualifiedIdentifier().toString();
    String from = name.substring(0, Math.max(0, name.lastIndexOf('.')));
    if (from.startsWith("java.")) return false;
    TypeElement type =
        analysis.elements.getTypeElement(name.endsWith("*") || line.isStatic() ? from : name);
    if (type != null) return analysis.isLocal(type);
    return name.endsWith("*")
        && ModuleLayer.boot().modules().stream()
            .noneMatch(module -> module.getPackages().contains(from));
  }

  private void trim(Unit unit, EditedSource draft) {
    CompilationUnitTree file = unit.tree();
    if (file.getPackage() != null) {
      draft.remove(analysis.start(unit, file.getPackage()), analysis.end(unit, file.getPackage()));
    }
    if (unit == analysis.solution()) return;
    int floor =
        file.getPackage() == null ? Integer.MAX_VALUE : analysis.end(unit, file.getPackage());
    for (ImportTree line : file.getImports()) {
      floor = analysis.end(unit, line);
      draft.remove(analysis.start(unit, line), floor);
    }
    // With no floor, the comment above the first class stays: it may be the licence.
    trim(unit, draft, new TreePath(file), file.getTypeDecls(), floor);
    for (Tree type : file.getTypeDecls()) {
      if (type instanceof ClassTree top
          && top.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
        draft.removeWord(
            "public", analysis.start(unit, top), analysis.end(unit, top.getModifiers()));
      }
    }
  }

  private void trim(
      Unit unit, EditedSource draft, TreePath owner, List<? extends Tree> members, int firstFloor) {
    int floor = firstFloor;
    for (Tree member : members) {
      TreePath path = new TreePath(owner, member);
      int end = analysis.end(unit, member);
      if (end < 0) continue;
      Element element = member instanceof BlockTree ? null : analysis.trees.getElement(path);
      if (element != null && !reach.keeps(element)) {
        draft.removeCommented(floor, analysis.start(unit, member), end);
      } else if (member instanceof ClassTree type) {
        int inner =
            header(type).stream()
                .map(part -> analysis.end(unit, part))
                .reduce(analysis.start(unit, type), Math::max);
        trim(unit, draft, path, type.getMembers(), inner);
      }
      floor = end;
    }
  }
}
