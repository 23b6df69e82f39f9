package kit.judge.pack;

import static kit.judge.pack.Analysis.isTop;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import kit.judge.pack.Analysis.Unit;
import kit.judge.pack.Uses.Use;

/**
 * Sees to it that each name means in the one packed file what it meant in its own. The solution's
 * names come first. A library's class is wrapped, and a JDK's is written out, only where two clash.
 */
final class Namespace {
  private final Analysis analysis;
  private final Reach reach;
  private final Map<Unit, EditedSource> drafts;
  private final List<Use> uses = new ArrayList<>();

  /** What each simple name stands for. A method's has () after it. */
  private final Map<String, String> meanings = new HashMap<>();

  private final Set<String> troubled;
  private final Map<Element, String> packedNames = new HashMap<>();
  private final Set<String> imported = new HashSet<>();
  private final Set<String> imports = new TreeSet<>();

  /**
   * The solution keeps these imports. The troubled names have been seen to change their meaning.
   */
  Namespace(
      Analysis analysis,
      Reach reach,
      Map<Unit, EditedSource> drafts,
      List<? extends ImportTree> staying,
      Set<String> troubled) {
    this.troubled = troubled;
    this.analysis = analysis;
    this.reach = reach;
    this.drafts = drafts;
    for (ImportTree line : staying) {
      String name = line.getQualifiedIdentifier().toString();
      imported.add(name);
      meanings.put(name.substring(name.lastIndexOf('.') + 1), name);
    }
    drafts.forEach((unit, draft) -> uses.addAll(Uses.in(unit, draft, analysis)));
  }

  /** Edits the drafts, and returns what has to be imported for the library. */
  Set<String> settle() {
    List<Element> own = analysis.classes(analysis.solution().tree());
    own.forEach(this::claim);
    uses.stream()
        .filter(
            use ->
                use.unit() == analysis.solution()
                    && use.bare()
                    && (isTop(use.element()) || !analysis.isLocal(use.element())))
        .forEach(use -> claim(use.element()));
    drafts
        .keySet()
        .forEach(
            unit ->
                analysis.classes(unit.tree()).stream()
                    .filter(reach::keeps)
                    .forEach(type -> name(type, unit)));
    for (Use use : uses) {
      boolean asItIs =
          !analysis.isLocal(use.element())
              && (use.unit() == analysis.solution() || imports(use.element()));
      String text = asItIs ? "" : written(use.element());
      if (!asItIs && !text.equals(use.unit().text().substring(use.start(), use.end()))) {
        drafts.get(use.unit()).replace(use.start(), use.end(), text);
      }
    }
    drafts.forEach((unit, draft) -> Renames.apply(unit, draft, analysis, troubled));
    return imports;
  }

  private static String fullName(Element element) {
    return element instanceof TypeElement type
        ? type.getQualifiedName().toString()
        : fullName(element.getEnclosingElement()) + "." + element.getSimpleName();
  }

  /** Whether its simple name stands for it, now that it has asked. */
  private boolean claim(Element element) {
    String key = element.getSimpleName() + (element instanceof ExecutableElement ? "()" : "");
    return meanings.computeIfAbsent(key, free -> fullName(element)).equals(fullName(element));
  }

  /** A class whose name is taken goes inside an interface, and so still prints its own name. */
  private void name(Element type, Unit unit) {
    String simple = type.getSimpleName().toString();
    boolean hidden =
        uses.stream()
            .anyMatch(
                use ->
                    Analysis.top(use.element()).equals(type)
                        && !(use.bare() && isTop(use.element()))
                        && use.hiding().contains(simple));
    Tree tree = analysis.trees.getTree(type);
    int start = analysis.start(unit, tree);
    if (!hidden && !troubled.contains(simple) && claim(type)) {
      // In a compact source file each class lies within the one that javac makes up.
      if (analysis.isCompact()) drafts.get(unit).replace(start, start, "static ");
      return;
    }
    String wrapper = analysis.unusedName(simple, meanings.keySet());
    meanings.put(wrapper, fullName(type));
    packedNames.put(type, wrapper + "." + simple);
    drafts.get(unit).replace(start, start, "interface " + wrapper + " { ");
    drafts.get(unit).replace(analysis.end(unit, tree), analysis.end(unit, tree), " }");
  }

  /** Imports something of the JDK's, if its name is free. */
  private boolean imports(Element element) {
    if (troubled.contains(element.getSimpleName().toString()) || !claim(element)) return false;
    String name = fullName(element);
    if (!imported.contains(name)
        && !(isTop(element) && name.equals("java.lang." + element.getSimpleName()))) {
      imports.add((element instanceof TypeElement ? "" : "static ") + name);
    }
    return true;
  }

  /** No class without a package can be imported from, so a member is written with its class. */
  private String written(Element element) {
    if (!analysis.isLocal(element)) return fullName(element);
    if (isTop(element)) {
      return packedNames.getOrDefault(element, element.getSimpleName().toString());
    }
    return written(element.getEnclosingElement()) + "." + Renames.of(element, analysis, troubled);
  }
}
