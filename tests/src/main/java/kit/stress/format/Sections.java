package kit.stress.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.problem.Statement;

/**
 * The parts of a program's statement that speak of its input.
 *
 * @param blocks the format's lines; a second block is that of each test case
 * @param samples the inputs that it shows
 */
record Sections(
    String prose, List<List<String>> blocks, List<String> constraints, List<Data> samples) {
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)\\W*?(input format|format|constraints?|limits|inputs?|sample input|outputs?("
              + " format)?|sample output|output for .*|examples?|samples?|notes?|partial"
              + " \\w+|subtasks?|subscores?|scoring|problem( statement)?|hints?)( ?#?\\d+)?("
              + " ?copy)?\\W*?(?::[* ]*(.*))?");
  private static final Pattern SENTENCE =
      Pattern.compile("(?i).*\\b(the|is|are|of|each|here|where|in|and|for|lines?|then)\\b(?!_).*");
  private static final Pattern EACH_CASE =
      Pattern.compile(
          "(?i).*\\b(each|every|per|a|the)\\b.*\\b(cases?|tests?|query)\\b.*(:|form.*)");

  private record Section(String heading, List<String> lines) {}

  static Sections of(Statement statement) {
    List<String> prose = new ArrayList<>();
    List<List<String>> blocks = new ArrayList<>();
    List<String> constraints = new ArrayList<>();
    List<Data> samples = new ArrayList<>();
    for (Section section : split(Markup.text(statement.saved()))) {
      List<String> lines = section.lines();
      List<String> meant =
          lines.stream().filter(line -> !line.isBlank() && !line.matches("# .*|```.*")).toList();
      switch (section.heading()) {
        case "format", "input format" ->
            blocks.addAll(
                meant.toString().contains("following form")
                    ? announced(meant)
                    : typed(meant, statement.name()));
        case "input", "inputs" -> {
          blocks.addAll(announced(meant));
          prose.addAll(meant.stream().filter(SENTENCE.asMatchPredicate()).toList());
        }
        case "constraint", "constraints", "limits" ->
            meant.forEach(line -> constraints.add(line.replaceFirst("^[-*+\u2022] +", "")));
        case "sample input" -> {
          String text =
              lines.stream()
                  .dropWhile(line -> line.matches("|Copy|```.*"))
                  .takeWhile(line -> !line.matches("|```"))
                  .map(line -> line + "\n")
                  .collect(joining());
          samples.add(Data.of(text).named(statement.name() + ", sample " + (samples.size() + 1)));
        }
        case "", "problem", "problem statement" -> prose.addAll(meant);
        default -> {}
      }
    }
    if (blocks.isEmpty()) blocks.addAll(announced(prose));
    return new Sections(Tex.plain(String.join(" ", prose)), blocks, constraints, samples);
  }

  private static List<Section> split(String text) {
    List<Section> sections = new ArrayList<>(List.of(new Section("", new ArrayList<>())));
    for (String line : text.lines().map(String::strip).toList()) {
      Matcher heading = HEADING.matcher(line);
      boolean starts = heading.matches() && !line.matches("#.*:.+");
      if (starts) {
        sections.add(new Section(heading.group(1).toLowerCase(Locale.ROOT), new ArrayList<>()));
      }
      sections
          .get(sections.size() - 1)
          .lines()
          .add(starts ? Objects.toString(heading.group(heading.groupCount()), "") : line);
    }
    return sections;
  }

  /** The blocks that follow "in the following format" and "each case is given as". */
  private static List<List<String>> announced(List<String> lines) {
    List<List<String>> blocks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      if (blocks.isEmpty()
          ? !lines.get(i).matches("(?i).*following\\s+form.*")
          : !EACH_CASE.matcher(lines.get(i)).matches()) {
        continue;
      }
      List<String> block = lines.stream().skip(i + 1).takeWhile(line -> !isProse(line)).toList();
      if (!block.isEmpty()) blocks.add(block);
    }
    return blocks;
  }

  private static boolean isProse(String line) {
    return SENTENCE.matcher(Tex.plain(line)).matches();
  }

  private static List<List<String>> typed(List<String> lines, String file) {
    List<List<String>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
    for (String line : lines) {
      if (EACH_CASE.matcher(line).matches()) {
        blocks.add(new ArrayList<>());
      } else if (isProse(line)) {
        throw new BadInput(
            file,
            "found '"
                + Text.show(line)
                + "' in the format, expected names, as in 'n k' or 'a_1 ... a_n'");
      } else {
        blocks.get(blocks.size() - 1).add(line);
      }
    }
    return blocks;
  }
}
