package kit.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Patterns;
import kit.problem.compare.Numbers;
import kit.problem.document.Document;
import kit.problem.document.Samples;
import kit.problem.document.Section;
import kit.problem.document.Topic;

/**
 * A problem's statement, of any judge and from any kind of file.
 *
 * @param text all of it, without the marks around code
 */
public record Statement(String name, Document document, List<Section> sections, String text) {
  private static final String STRING = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"";
  private static final String NAMED = "[A-Za-z_]\\w*\\s*=";
  private static final Pattern VALUE =
      Pattern.compile("[-\\[\"'\u201C\\d,]|(true|false|null)\\b|" + NAMED);
  private static final Pattern SHOULD_BE =
      Pattern.compile("the first (?:\\d+ )?\\w+ of the (?:input )?array should be:? (\\[.*])");

  public static Statement read(Path file) {
    return of(file.toString(), Document.read(file));
  }

  public static Statement of(String name, String saved) {
    return of(name, Document.of(name, saved));
  }

  private static Statement of(String name, Document document) {
    return new Statement(name, document, Section.of(document), bare(document.text()));
  }

  /** Without backticks, other than in strings. */
  public static String bare(String text) {
    return Patterns.of("(" + STRING + ")|`").matcher(text.replace('\t', ' ')).replaceAll("$1");
  }

  /** Whether it has the format of LeetCode's calls, as stress --reading prints that. */
  public boolean hasTypedCalls() {
    return sections.stream()
        .anyMatch(
            section ->
                section.topic() == Topic.FORMAT && section.text().strip().startsWith("call "));
  }

  /** Whether it gives the format of a program's input. */
  public boolean hasFormat() {
    return sections.stream().anyMatch(section -> section.topic() == Topic.FORMAT)
            && !hasTypedCalls()
        || says("following form") && says("(standard|sample) input");
  }

  /**
   * Whether it writes an input as LeetCode does, and as no contest does: with names, lists or
   * strings.
   */
  public boolean isLeetCodes() {
    return hasTypedCalls()
        || !hasFormat()
            && sections.stream().noneMatch(section -> section.topic() == Topic.SAMPLE_INPUT)
            && !says("standard input|time limit")
            && sections.stream()
                .anyMatch(
                    section ->
                        section.topic() == Topic.INPUT
                            && bare(section.text()).matches("(?s)\\s*([\\[\"]|" + NAMED + ").*"));
  }

  /** Those of a program. Throws if they cannot be told for sure. */
  public List<Samples.Sample> samples() {
    return Samples.in(sections, document.kind(), name);
  }

  /** Those of a LeetCode file: a fixture for each input, in the form of a .in and a .out file. */
  public List<Fixture> examples() {
    List<Fixture> examples = new ArrayList<>();
    for (int i = 0; i < sections.size(); i++) {
      String input =
          sections.get(i).topic() == Topic.INPUT ? values(bare(sections.get(i).text())) : "";
      if (input.isEmpty()) continue;
      Map<Topic, String> after = new EnumMap<>(Topic.class);
      sections.stream()
          .skip(i + 1L)
          .takeWhile(section -> section.topic() != Topic.INPUT && section.topic() != Topic.EXAMPLE)
          .filter(section -> !section.text().isBlank())
          .forEach(
              section -> {
                if (!after.containsKey(Topic.EXPLANATION) || section.topic() == Topic.OUTPUT) {
                  after.putIfAbsent(section.topic(), bare(section.text()));
                }
              });
      String where = name + ":" + sections.get(i).lines().get(0).number();
      String answer =
          wholeLines(after.getOrDefault(Topic.EXPECTED, after.getOrDefault(Topic.OUTPUT, "")))
              .stream()
              .findFirst()
              .orElseThrow(
                  () ->
                      new BadInput(
                          where, "found an Input, expected an Output or Expected after it"));
      // Where the answer is a count, only a sentence may tell what the array has to hold.
      Matcher prefix = SHOULD_BE.matcher(answer + "\n" + after.getOrDefault(Topic.EXPLANATION, ""));
      String count = answer.replaceFirst("^Return (\\d+),.*", "$1");
      if (Numbers.isWhole(count) && prefix.find()) answer = count + ", array = " + prefix.group(1);
      examples.add(
          new Fixture(
              "example-" + (examples.size() + 1),
              Data.of(input).named(where),
              Data.of(answer + "\n").named(where)));
    }
    return examples;
  }

  /** Whether the text has a match of this expression, in any letter case and over line ends. */
  public boolean says(String regex) {
    return Patterns.of("(?i)" + regex).matcher(text.replaceAll("[\\s_]+", " ")).find();
  }

  /** The lines up to the first of prose. */
  private static String values(String body) {
    return wholeLines(body).stream()
        .takeWhile(line -> VALUE.matcher(line).lookingAt())
        .map(line -> line + "\n")
        .collect(joining());
  }

  /** The lines that are not blank, each joined to the next while a list or a string is open. */
  private static List<String> wholeLines(String body) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int depth = 0;
    boolean quoted = false;
    for (int i = 0; i <= body.length(); i++) {
      char c = i < body.length() ? body.charAt(i) : '\n';
      if (c != '\n') line.append(c);
      if (c == '\\' && quoted && i + 1 < body.length()) line.append(body.charAt(++i));
      if (c == '"') quoted = !quoted;
      if (!quoted) depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      if (c == '\n' && (depth <= 0 && !quoted || i == body.length())) {
        if (!line.toString().isBlank()) lines.add(line.toString().strip());
        line.setLength(0);
      }
    }
    return lines;
  }
}
