package kit.stress.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.problem.Statement;
import kit.stress.describe.Description;
import kit.stress.describe.Reading;
import kit.stress.describe.Tex;

/**
 * The parts of a statement that speak of its input.
 *
 * @param blocks the format's lines; a later block is that of each test case or query
 * @param samples the inputs that it shows
 */
record Sections(Description description, List<List<String>> blocks, List<Data> samples) {
  private static final Pattern HEADING =
      Pattern.compile(
          "(?i)\\W*?(input format|format|constraints?|limits|inputs?|sample input|outputs?("
              + " format)?|sample output|output for .*|examples?|samples?|notes?|partial"
              + " \\w+|subtasks?|subscores?|scoring|problem( statement)?|hints?)( ?#?\\d+)?("
              + " ?copy)?\\W*?(?::[* ]*(.*))?");
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?i).*\\b(the|is|are|of|each|here|where|in|and|for|lines?|then|which)\\b(?!_).*");
  private static final Pattern EACH_CASE =
      Pattern.compile(
          "(?i).*\\b(each|every|per|a|the)\\b.*\\b(cases?|tests?|query)\\b.*(:|form.*)");
  private static final Pattern LEETCODE =
      Pattern.compile(
          "(?ms)^ *(?:Constraints? ?:?|Notes? ?:(?= *$(?!.*^ *Constraints)))(.*?)(?=^ *(?:Follow[-"
              + " ]?up|Example|Input|Seen this|Accepted|Related Topics|Topics|Companies|Hint|import"
              + " |package |public |class |leetcode submit|@lc|\\uD83D)|\\z)",
          Pattern.CASE_INSENSITIVE);

  private record Section(String heading, List<String> lines) {}

  static Sections ofLeetCode(Statement statement) {
    if (statement.hasTypedCalls()) return of(statement);
    String text = Tex.ascii(statement.text());
    Matcher section = LEETCODE.matcher(text);
    List<String> lines =
        section.find()
            ? section
                .group(1)
                .lines()
                .map(
                    line ->
                        line.strip()
                            .replaceFirst("^[-*+\u2022] +", "")
                            .replaceAll(" +", " ")
                            .replaceFirst(" ?[.;]$", ""))
                .filter(
                    line ->
                        line.matches(".*\\w.*")
                            && !line.matches(
                                "Notes? ?:|Note ?: This (question|problem) is (the"
                                    + " same|similar).*"))
                .toList()
            : List.of();
    String prose = text.split("(?m)^ *(Example|Input|Constraints)", 2)[0].replaceAll("\\s+", " ");
    return new Sections(
        new Description(statement.name(), prose, lines, false), List.of(), List.of());
  }

  static Sections of(Statement statement) {
    List<Section> all = split(Markup.text(statement.saved()));
    List<Data> samples = new ArrayList<>();
    for (Section section : all) {
      if (!section.heading().equals("sample input")) continue;
      String text =
          section.lines().stream()
              .map(String::strip)
              .dropWhile(line -> line.matches("|Copy|```.*"))
              .takeWhile(line -> !line.matches("|```"))
              .map(line -> line + "\n")
              .collect(joining());
      samples.add(Data.of(text).named(statement.name() + ", sample " + (samples.size() + 1)));
    }
    int format =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    all.get(i).heading().endsWith("format")
                        && !all.get(i).heading().startsWith("output")
                        && !all.get(i).lines().toString().contains("following form"))
            .max()
            .orElse(-1);
    return format < 0
        ? ofPage(statement.name(), all, samples)
        : typed(statement.name(), all, format, samples);
  }

  private static Sections ofPage(String file, List<Section> all, List<Data> samples) {
    List<String> prose = new ArrayList<>();
    List<List<String>> blocks = new ArrayList<>();
    List<String> constraints = new ArrayList<>();
    for (Section section : all) {
      List<String> meant =
          section.lines().stream()
              .map(String::strip)
              .filter(line -> !line.isEmpty() && !line.startsWith("```"))
              .toList();
      switch (section.heading()) {
        case "format", "input format", "input", "inputs" -> {
          blocks.addAll(announced(meant));
          prose.addAll(meant.stream().filter(SENTENCE.asMatchPredicate()).toList());
        }
        case "constraint", "constraints", "limits" ->
            meant.forEach(line -> constraints.add(line.replaceFirst("^[-*+\u2022] +", "")));
        case "", "problem", "problem statement", "note", "notes" -> prose.addAll(meant);
        default -> {}
      }
    }
    if (blocks.isEmpty()) {
      blocks.addAll(announced(Stream.concat(prose.stream(), constraints.stream()).toList()));
    }
    return new Sections(
        new Description(file, Tex.plain(String.join(" ", prose)), constraints, false),
        blocks,
        samples);
  }

  /**
   * The last typed format wins, with the constraints after it if there are any: so a reading can be
   * appended.
   */
  private static Sections typed(String file, List<Section> all, int format, List<Data> samples) {
    Predicate<Section> isConstraints = section -> section.heading().matches("constraints?|limits");
    List<Section> rest = all.subList(format, all.size());
    boolean hashes =
        rest.toString().matches("(?s).*(consist|is).*[ '\"`]#[ '\"`,.\\]].*")
            || samples.stream().anyMatch(sample -> sample.text().contains("#"));
    List<String> constraints = new ArrayList<>();
    boolean within = false;
    for (Section section : rest.stream().anyMatch(isConstraints) ? rest : all) {
      boolean aside =
          section.heading().matches("notes?|subtasks?|partial.*|subscores?|scoring|hints?");
      within = isConstraints.test(section) || within && aside;
      for (String line : within ? section.lines() : List.<String>of()) {
        String bare = line.strip().replaceFirst("^[-*+\u2022] +", "");
        // Where # is a character of the input, a line that starts with it may be a constraint.
        if (bare.isEmpty()
            || bare.startsWith("```")
            || bare.startsWith("# ") && !bare.startsWith(Reading.NOT_UNDERSTOOD) && !hashes) {
          continue;
        }
        constraints.add(aside ? section.heading() + ": " + bare : bare);
      }
    }
    List<List<String>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
    for (String line :
        String.join("\n", all.get(format).lines())
            .replaceAll("(?m)^ *(# .*|```.*)\n?", "")
            .replaceAll("\\A\\s*\n|\\s+\\z", "")
            .lines()
            .toList()) {
      boolean keyword = Blocks.isKeyword(line) || line.strip().startsWith("call ");
      if (!keyword && EACH_CASE.matcher(line).matches()) {
        blocks.add(new ArrayList<>());
      } else if (!keyword
          && line.length() <= Description.MAX_LINE
          && isProse(line.replaceAll("\"[^\"]*\"", ""))) {
        throw new BadInput(
            file,
            "found '"
                + Text.show(line.strip())
                + "' in the format, expected names, as in 'n k' or 'a_1 ... a_n'");
      } else {
        blocks.get(blocks.size() - 1).add(line.stripTrailing());
      }
    }
    String prose =
        format == 1
            ? String.join(
                " ", all.get(0).lines().stream().filter(line -> !line.startsWith("#")).toList())
            : "";
    return new Sections(
        new Description(file, Tex.plain(prose), constraints, true), blocks, samples);
  }

  /** A line such as "Note: n is even" is no heading where it follows constraints. */
  private static List<Section> split(String text) {
    List<Section> sections = new ArrayList<>(List.of(new Section("", new ArrayList<>())));
    for (String line : text.lines().toList()) {
      Matcher heading = HEADING.matcher(line.strip());
      boolean starts =
          line.length() <= Description.MAX_LINE && heading.matches() && !line.matches("#.*:.+");
      String rest = starts ? Objects.toString(heading.group(heading.groupCount()), "") : line;
      if (starts
          && !rest.isEmpty()
          && sections.get(sections.size() - 1).heading().matches("constraints?|limits")
          && !heading.group(1).matches("(?i).*(input|output|format|constraint).*")) {
        starts = false;
        rest = line;
      }
      if (starts) {
        sections.add(new Section(heading.group(1).toLowerCase(Locale.ROOT), new ArrayList<>()));
      }
      sections.get(sections.size() - 1).lines().add(rest);
    }
    return sections;
  }

  /**
   * The blocks that follow "in the following format", and any later sentence that speaks of cases
   * or queries.
   */
  private static List<List<String>> announced(List<String> lines) {
    List<List<String>> blocks = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      boolean query =
          !blocks.isEmpty()
              && isProse(lines.get(i))
              && i + 1 < lines.size()
              && Tex.plain(lines.get(i + 1)).matches("\\d( \\S+)*");
      if (!query
          && (blocks.isEmpty()
              ? !lines.get(i).matches("(?i).*following\\s+form.*")
              : !EACH_CASE.matcher(lines.get(i)).matches())) {
        continue;
      }
      List<String> block =
          lines.stream()
              .skip(i + 1)
              .takeWhile(line -> !isProse(line))
              .filter(line -> !line.equals("or"))
              .toList();
      if (!block.isEmpty()) blocks.add(block);
    }
    return blocks;
  }

  private static boolean isProse(String line) {
    return SENTENCE.matcher(Tex.plain(line)).matches();
  }
}
