package kit.problem.leetcode.statement;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kit.exec.compile.Outline;

/** Tells which of LeetCode's classes named Node a file means. Each is a file in types/. */
final class NodeKind {
  /** A kind, with its fields. Of those that have all the fields in question, the first counts. */
  private record Fields(String file, Set<String> fields) {
    Fields(String file, String... fields) {
      this(file, Set.of(fields));
    }
  }

  private static final List<Fields> KINDS =
      List.of(
          new Fields("SinglyNode", "next"),
          new Fields("BinaryNode", "left", "right"),
          new Fields("GraphNode", "neighbors"),
          new Fields("NaryNode", "children"),
          new Fields("RandomNode", "next", "random"),
          new Fields("DoublyNode", "prev", "next"),
          new Fields("MultilevelNode", "prev", "next", "child"),
          new Fields("NextNode", "left", "right", "next"),
          new Fields("ParentNode", "left", "right", "parent"),
          new Fields("RandomTreeNode", "left", "right", "random"),
          new Fields("QuadNode", "isLeaf", "topLeft", "topRight", "bottomLeft", "bottomRight"));

  /** Where the code is silent, the statement or a case may give a field away. */
  private static final Map<String, String> CLUES =
      Map.of(
          "neighbors", "adjList|neighbors",
          "children", "(?i)n-ary",
          "random", "random pointer|\\[\\[-?\\d+, ?null]",
          "child", "child pointer",
          "isLeaf", "(?i)quad.?tree",
          "left", "(?i)binary (search )?tree");

  private static final Pattern TEMPLATE =
      Pattern.compile("(?s)\\bclass Node\\b(.*?)(\\*/|\\bclass |\\z)");

  private NodeKind() {}

  /**
   * By the template's comment, or else the fields used, or else the clues in the problem's text.
   */
  static String of(Outline outline, String problemText) {
    Matcher template = TEMPLATE.matcher(outline.source().text());
    Set<String> fields =
        known(template.find() ? List.of(template.group(1).split("\\W+")) : outline.members());
    if (fields.isEmpty() || !template.find(0)) {
      Set<String> more = new HashSet<>(fields);
      CLUES.forEach(
          (field, clue) -> {
            if (Pattern.compile(clue).matcher(problemText).find()) more.add(field);
          });
      if (more.isEmpty() && problemText.contains("[[")) more.add("neighbors");
      if (kind(more).isPresent()) fields = more;
    }
    Set<String> used = fields;
    // A field that no kind has with the rest belongs to another class, as next does to an iterator.
    return kind(used)
        .orElseGet(
            () ->
                Collections.max(
                    KINDS,
                    Comparator.comparing(
                        kind ->
                            known(kind.fields()).stream()
                                .filter(used::contains)
                                .filter(f -> !f.equals("next"))
                                .count())))
        .file();
  }

  private static Optional<Fields> kind(Set<String> fields) {
    return KINDS.stream().filter(kind -> kind.fields().containsAll(fields)).findFirst();
  }

  private static Set<String> known(Collection<String> words) {
    return words.stream()
        .filter(word -> KINDS.stream().anyMatch(kind -> kind.fields().contains(word)))
        .collect(Collectors.toSet());
  }
}
