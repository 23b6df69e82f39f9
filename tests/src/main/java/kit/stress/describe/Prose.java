package kit.stress.describe;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.leetcode.convention.Signature.Slot;

/** The description above the examples, which often tells what n is, or that an array is sorted. */
record Prose(String text, Names names) {
  private static final Pattern EQUATION =
      Pattern.compile(
          "\\w+(\\[\\w])*(\\.length)?( ==? (\\d \\* )?\\w+(\\[\\w])*(\\.length)?( [-+] 1)?)+");
  private static final String SORTED =
      "sorted in (?:an? )?(?:strictly"
          + " )?(?:non-decreasing|ascending|increasing|non-increasing|descending) order";

  /**
   * Lines that could have been among the constraints. Each word that those lines or the real ones
   * equate with a length becomes a name.
   */
  List<String> implied(List<String> constraints) {
    for (String line : constraints) {
      if (!EQUATION.matcher(line).find() || !line.contains(".length")) continue;
      Pattern.compile(
              "(?<![\\w.\\[])([a-zA-Z]\\w*) ==? |==? (?:\\d \\* )?([a-zA-Z]\\w*)(?![\\w.\\[(])")
          .matcher(line)
          .results()
          .forEach(word -> names.addSymbol(word.group(word.group(1) != null ? 1 : 2)));
    }
    List<String> implied = new ArrayList<>();
    Set<String> free = new TreeSet<>(List.of("m", "n"));
    free.removeIf(
        name ->
            names.isKnown(name)
                || constraints.stream().noneMatch(line -> line.matches(".*\\b" + name + "\\b.*")));
    List<Slot> lists = names.slots().stream().filter(slot -> slot.depth() > 0).toList();
    for (String sentence : text.split("(?<=[.:]) ")) {
      List<Slot> named =
          lists.stream().filter(slot -> sentence.matches(".*\\b" + slot.name() + "\\b.*")).toList();
      if (named.isEmpty() && lists.size() == 1) named = lists;
      implied.addAll(lengths(sentence, named, free));
      for (Slot slot : named) {
        String name = slot.name() + "(?: and \\w+)?";
        Matcher order =
            Pattern.compile(
                    "(?i)given .*\\b"
                        + name
                        + "(?:,| that (?:is|are)(?: already)?| which (?:is|are)| of \\w+ \\w+)? ("
                        + SORTED
                        + ")")
                .matcher(sentence);
        if (order.find()) implied.add(slot.name() + " is " + order.group(1));
        if (sentence.matches(
            "(?i).*given .*(?<!rotated )\\bsorted (\\w+ ){0,2}(arrays?|lists?) (\\w+ and )?"
                + slot.name()
                + "\\b.*")) {
          implied.add(slot.name() + " is sorted");
        }
        if (sentence.matches(
            "(?i).*given .*\\b("
                + slot.name()
                + " of (distinct|unique) \\w+|(distinct|unique) (\\w+ ){1,2}"
                + slot.name()
                + ")\\b.*")) {
          implied.add(slot.name() + " are distinct");
        }
        if (sentence.matches(
            "(?i).*given (the |a )?(\\w+ )?(node )?(of a )?(binary search tree|BST).*")) {
          implied.add(slot.name() + " is a BST");
        }
      }
    }
    if (names.isKnown("edges")) implied.addAll(graph(constraints));
    return implied;
  }

  private List<String> graph(List<String> constraints) {
    List<String> lines = new ArrayList<>();
    boolean spanning =
        constraints.stream()
            .anyMatch(line -> line.matches(".*edges\\.length ==? \\(?\\w+ ?- ?1\\)?"));
    if (spanning && (text + constraints).matches("(?i).*\\b(tree|connected|reach|travel).*")) {
      lines.add("edges is a tree");
    }
    Pattern.compile("(?i)(?:given|there is|have|has|consider) an? ((?:[\\w-]+,? ){1,4})graph")
        .matcher(text)
        .results()
        .flatMap(
            phrase ->
                Stream.of("simple", "connected")
                    .filter(List.of(phrase.group(1).split(",? "))::contains))
        .forEach(word -> lines.add("edges is " + word));
    return lines;
  }

  private List<String> lengths(String sentence, List<Slot> named, Set<String> free) {
    List<String> lines = new ArrayList<>();
    Matcher grid = Pattern.compile("\\b([mn]) [x*] ([mn])\\b").matcher(sentence);
    Matcher length =
        Pattern.compile(
                "\\b(?:length|size) (?:of )?([mn])\\b(?! [-+x*])|\\b([mn]) (?:\\w+"
                    + " )?(?:integers|strings|numbers|elements|nodes|words|points)\\b")
            .matcher(sentence);
    for (Slot slot : named) {
      if (grid.find(0)
          && slot.depth() == 2
          && (free.contains(grid.group(1)) || free.contains(grid.group(2)))) {
        lines.add(grid.group(1) + " == " + slot.name() + ".length");
        lines.add(grid.group(2) + " == " + slot.name() + "[i].length");
      } else if (length.find(0)
          && length.results().count() == 0
          && length.find(0)
          && !sentence.contains("edges")) {
        String symbol = length.group(length.group(1) != null ? 1 : 2);
        if (free.contains(symbol)) lines.add(symbol + " == " + slot.name() + ".length");
      }
    }
    lines.forEach(line -> names.addSymbol(line.substring(0, 1)));
    return lines;
  }
}
