package kit.problem;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.check.Numbers;

/**
 * A statement as pasted, or as an editor's plugin or a browser saves it.
 *
 * @param text without LeetCode's markup and comment signs, line for line
 */
public record Statement(String name, String saved, String text) {
  private static final Pattern TYPED_FORMAT =
      Pattern.compile("(?im)^\\W*(input )?format\\W*?(:|$)");

  private static final String STRING = "\"(?:[^\"\\\\\n]++|\\\\.)*+\"";
  private static final String TAGS =
      "strong|b|em|i|u|pre|p|code|span|div|ul|ol|li|sup|sub|font|img|br";
  private static final String NAMED = "[A-Za-z_]\\w*\\s*=";

  /** A label counts with a colon anywhere outside a string, and without one at a line's start. */
  private static final Pattern LABEL =
      Pattern.compile(
          STRING
              + "|(?<!\\w |\\w)(Input|Output|Expected|Explanation|Stdout|Example|Constraints|Note"
              + "|\u8F93\u5165|\u8F93\u51FA|\u89E3\u91CA)(?: ?\\d+| Output| Answer)? ?[:\uFF1A]"
              + "|(?<=[\\d\\]\"e] )(Output|Explanation):"
              + "|(?m:^) *+(Input|Output|Expected|Explanation|Stdout|Example)(?: \\d+)?"
              + ("(?= *(?:(?m:$)|[-\\[\"\\d]|true|false|null|" + NAMED + "))"));

  private static final Pattern VALUE =
      Pattern.compile("[-\\[\"'\u201C\\d,]|(true|false|null)\\b|" + NAMED);
  private static final Pattern SHOULD_BE =
      Pattern.compile("the first (?:\\d+ )?\\w+ of the (?:input )?array should be:? (\\[.*])");

  private record Section(String label, String body, int line) {}

  public static Statement read(Path file) {
    return of(file.toString(), Text.read(file));
  }

  public static Statement of(String name, String saved) {
    String text = saved.replaceAll("[\u00A0\u2009\u202F\t]", " ").replaceAll("[\u200B\uFEFF]", "");
    if (Pattern.compile("<(strong|b|pre)\\b[^>]*>\\s*(<\\w+>)?(Input|Example)")
        .matcher(text)
        .find()) {
      text = text.replace("<sup>", "^").replaceAll("</?(" + TAGS + ")\\b[^<>\n]*>", "");
      String[] entities = {
        "&quot;", "\"", "&#39;", "'", "&lt;", "<", "&gt;", ">", "&nbsp;", " ", "&amp;", "&"
      };
      for (int i = 0; i < entities.length; i += 2) {
        text = text.replace(entities[i], entities[i + 1]);
      }
    }
    text = text.replaceAll("\\bExa?pl[a-z]{3,5}ion:", "Explanation:"); // misspelt at times
    text = text.replaceAll("(?m)^ *(//+|/\\*+|\\*+/|\\*(?= |$)|#+(?= |$|\\w)|>+|```\\w*)", "");
    if (text.contains("**Input") || text.contains("**Example")) {
      // Where the labels are bold, the examples are Markdown too, and a real star is escaped.
      if (text.contains("**Input")) {
        text = text.replaceAll("(?<!\\\\)(\\*\\*|`)|</?(ins|code|u)>", "");
      }
      text =
          text.replaceAll("(\\\\\\\\)|\\\\([-\\[\\]_*#.=<>+()])", "$1$2")
              .replace("<sup>", "^")
              .replace("</sup>", "");
    }
    text = Pattern.compile("(" + STRING + ")|\\*\\*|`").matcher(text).replaceAll("$1");
    return new Statement(name, saved, text);
  }

  /** Whether it has the format of LeetCode's calls, as stress --reading prints that. */
  public boolean hasTypedCalls() {
    return Pattern.compile("(?m)^Format:\\s+call \\w+\\(").matcher(text).find();
  }

  /** Whether it gives the format of a program's input. */
  public boolean hasFormat() {
    return TYPED_FORMAT.matcher(text).find() && !hasTypedCalls()
        || says("following form") && says("(standard|sample) input");
  }

  /** A fixture for each input, in the form of a .in and a .out file. */
  public List<Fixture> examples() {
    List<Section> sections = sections();
    List<Fixture> examples = new ArrayList<>();
    for (int i = 0; i < sections.size(); i++) {
      String input = sections.get(i).label().equals("Input") ? values(sections.get(i).body()) : "";
      if (input.isEmpty()) continue;
      Map<String, String> after = new HashMap<>();
      for (int j = i + 1;
          j < sections.size() && !sections.get(j).label().matches("Input|Example");
          j++) {
        after.putIfAbsent(sections.get(j).label(), sections.get(j).body());
        if (after.get("Output") != null && after.get("Output").isBlank()) after.remove("Output");
      }
      String where = name + ":" + sections.get(i).line();
      String answer = firstLine(after.getOrDefault("Expected", after.getOrDefault("Output", "")));
      if (answer.isEmpty()) {
        throw new BadInput(where, "found an Input, expected an Output or Expected after it");
      }
      // Where the answer is a count, only the explanation may tell what the array has to hold.
      Matcher prefix = SHOULD_BE.matcher(answer + "\n" + after.getOrDefault("Explanation", ""));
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
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE)
        .matcher(text.replaceAll("[\\s_]+", " "))
        .find();
  }

  private List<Section> sections() {
    List<Section> sections = new ArrayList<>();
    List<MatchResult> labels =
        LABEL.matcher(text).results().filter(match -> !match.group().startsWith("\"")).toList();
    int line = 1;
    for (int i = 0, counted = 0; i < labels.size(); counted = labels.get(i++).start()) {
      MatchResult label = labels.get(i);
      line += (int) text.substring(counted, label.start()).chars().filter(c -> c == '\n').count();
      String word =
          Stream.of(1, 2, 3).map(label::group).filter(Objects::nonNull).findFirst().orElseThrow();
      word = Map.of("\u8F93\u5165", "Input", "\u8F93\u51FA", "Output").getOrDefault(word, word);
      sections.add(
          new Section(
              word,
              text.substring(
                  label.end(), i + 1 < labels.size() ? labels.get(i + 1).start() : text.length()),
              line));
    }
    return sections;
  }

  /** The lines up to the first of prose. */
  private static String values(String body) {
    return wholeLines(body).stream()
        .takeWhile(line -> VALUE.matcher(line).lookingAt())
        .map(line -> line + "\n")
        .collect(joining());
  }

  private static String firstLine(String body) {
    return wholeLines(body).stream().findFirst().orElse("");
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
