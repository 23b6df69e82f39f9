package kit.input.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.input.constraint.Description;
import kit.input.constraint.Reading;
import kit.input.constraint.Tex;
import kit.problem.Statement;
import kit.problem.document.Samples;
import kit.problem.document.Section;
import kit.problem.document.Topic;

/**
 * The parts of a statement that speak of its input.
 *
 * @param blocks the format's lines; a later block is that of each test case or query
 * @param samples the inputs that it shows
 */
record InputParts(Description description, List<List<String>> blocks, List<Data> samples) {
  private static final Pattern SENTENCE =
      Pattern.compile(
          "(?i).*\\b(the|is|are|of|each|here|where|in|and|for|lines?|then|which)\\b(?!_).*");
  private static final Pattern HASH_IN_ALPHABET =
      Pattern.compile("(consist|is).*[ '\"`]#([ '\"`,.\\]]|$)");
  private static final Pattern EACH_CASE =
      Pattern.compile(
          "(?i).*\\b(each|every|per|a|the)\\b.*\\b(cases?|tests?|query)\\b.*(:|form.*)");

  static InputParts ofLeetCode(Statement statement) {
    if (statement.hasTypedCalls()) return of(statement);
    List<Section> all = statement.sections();
    // Older statements have their constraints as a note.
    Topic heading =
        all.stream().anyMatch(section -> section.topic() == Topic.CONSTRAINTS)
            ? Topic.CONSTRAINTS
            : Topic.NOTE;
    List<String> lines =
        all.stream()
            .dropWhile(
                section ->
                    section.topic() != heading
                        || heading == Topic.NOTE && !section.texts().get(0).isBlank())
            .takeWhile(section -> section.topic() == heading || section.topic() == Topic.NOTE)
            .flatMap(section -> section.texts().stream())
            .map(
                line ->
                    flat(line)
                        .strip()
                        .replaceFirst("^[-*+\u2022] +", "")
                        .replaceAll(" +", " ")
                        .replaceFirst(" ?[.;]$", ""))
            .filter(
                line ->
                    line.matches(".*\\w.*")
                        && !line.matches(
                            "(Note ?: )?This (question|problem) is (the same|similar).*"))
            .toList();
    String prose =
        all.stream()
            .takeWhile(
                section ->
                    !List.of(Topic.EXAMPLE, Topic.INPUT, Topic.CONSTRAINTS)
                        .contains(section.topic()))
            .map(Section::text)
            .collect(joining(" "));
    return new InputParts(
        new Description(statement.name(), flat(prose).replaceAll("\\s+", " "), lines, false),
        List.of(),
        List.of());
  }

  /** As a copy from LeetCode has it, with ai for a_i. */
  private static String flat(String text) {
    return Tex.ascii(Statement.bare(text)).replaceAll("_\\{([^{}]*)}", "$1");
  }

  static InputParts of(Statement statement) {
    List<Section> all = statement.sections();
    List<Data> samples = samples(statement);
    int format =
        IntStream.range(0, all.size())
            .filter(
                i ->
                    all.get(i).topic() == Topic.FORMAT
                        && !all.get(i).text().contains("following form"))
            .max()
            .orElse(-1);
    return format < 0
        ? ofPage(statement.name(), all, samples)
        : typed(statement.name(), all, format, samples);
  }

  private static InputParts ofPage(String file, List<Section> all, List<Data> samples) {
    List<String> prose = new ArrayList<>();
    List<List<String>> blocks = new ArrayList<>();
    List<String> constraints = new ArrayList<>();
    for (Section section : all) {
      List<String> meant =
          section.texts().stream().map(String::strip).filter(line -> !line.isEmpty()).toList();
      switch (section.topic()) {
        case FORMAT, INPUT -> {
          blocks.addAll(announced(meant));
          prose.addAll(meant.stream().filter(SENTENCE.asMatchPredicate()).toList());
        }
        case CONSTRAINTS ->
            meant.forEach(line -> constraints.add(line.replaceFirst("^[-*+\u2022] +", "")));
        case PROSE, NOTE -> prose.addAll(meant);
        default -> {}
      }
    }
    if (blocks.isEmpty()) {
      blocks.addAll(announced(Stream.concat(prose.stream(), constraints.stream()).toList()));
    }
    return new InputParts(
        new Description(file, Tex.plain(String.join(" ", prose)), constraints, false),
        blocks,
        samples);
  }

  /**
   * The last typed format wins, with the constraints after it if there are any: so a reading can be
   * appended.
   */
  private static InputParts typed(String file, List<Section> all, int format, List<Data> samples) {
    List<Section> rest = all.subList(format, all.size());
    boolean hashes =
        rest.stream()
                .flatMap(section -> section.texts().stream())
                .anyMatch(HASH_IN_ALPHABET.asPredicate())
            || samples.stream().anyMatch(sample -> sample.text().contains("#"));
    boolean own = rest.stream().anyMatch(section -> section.topic() == Topic.CONSTRAINTS);
    String prose =
        format == 1
            ? String.join(
                " ", all.get(0).texts().stream().filter(line -> !line.startsWith("#")).toList())
            : "";
    return new InputParts(
        new Description(file, Tex.plain(prose), typedConstraints(own ? rest : all, hashes), true),
        typedBlocks(file, all.get(format)),
        samples);
  }

  /** Where # is a character of the input, a line that starts with it may be a constraint. */
  private static List<String> typedConstraints(List<Section> sections, boolean hashes) {
    List<String> constraints = new ArrayList<>();
    boolean within = false;
    for (Section section : sections) {
      boolean aside = section.topic() == Topic.NOTE || section.topic() == Topic.SUBTASK;
      within = section.topic() == Topic.CONSTRAINTS || within && aside;
      for (String line : within ? section.texts() : List.<String>of()) {
        String bare = line.strip().replaceFirst("^[-*+\u2022] +", "");
        boolean comment =
            bare.startsWith("# ") && !bare.startsWith(Reading.NOT_UNDERSTOOD) && !hashes;
        if (!bare.isEmpty() && !comment) {
          constraints.add(aside ? section.heading() + ": " + bare : bare);
        }
      }
    }
    return constraints;
  }

  private static List<List<String>> typedBlocks(String file, Section format) {
    List<List<String>> blocks = new ArrayList<>(List.of(new ArrayList<>()));
    String text =
        format.text().replaceAll("(?m)^ *# .*\n?", "").replaceAll("\\A\\s*\n|\\s+\\z", "");
    for (String line : text.lines().toList()) {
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
    return blocks;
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

  static List<Data> samples(Statement statement) {
    List<Data> samples = new ArrayList<>();
    Samples.inputs(statement.sections(), statement.document())
        .forEach(
            input ->
                samples.add(
                    Data.of(input).named(statement.name() + ", sample " + (samples.size() + 1))));
    return samples;
  }
}
