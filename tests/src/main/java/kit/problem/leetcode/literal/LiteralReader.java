package kit.problem.leetcode.literal;

import com.google.gson.JsonParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;

/** Reads literals as people and statements write them, with or without names. */
public final class LiteralReader {
  private static final Pattern NAME = Pattern.compile("([A-Za-z_]\\w*)\\s*[=:]");
  private static final Pattern PREFIX = Pattern.compile("\\s*,\\s*\\w+\\s*=\\s*(?=\\[)");
  private static final Pattern REMARK = Pattern.compile("\\s*([.;,]|\\(.*\\)|//.*|\\*/)?\\s*");
  private static final Map<String, String> SPELLINGS =
      Map.of("True", "true", "False", "false", "None", "null");
  private static final String LABEL = "Input:";
  private static final String OPENERS = "\"'\u201C\u2018";
  private static final String CLOSERS = "\"'\u201D\u2019";

  private final String text;
  private final String file;
  private int at;
  private int line = 1;

  /** A value, with its name or an empty one. */
  public record Named(String name, Literal value, int line) {}

  public LiteralReader(Data data) {
    text = data.text();
    file = data.name();
  }

  /** All values of an input. */
  public List<Named> arguments() {
    List<Named> values = new ArrayList<>();
    for (Matcher name = NAME.matcher(text); skip(",;"); ) {
      if (text.startsWith(LABEL, at)) {
        at += LABEL.length();
        continue;
      }
      int first = line;
      boolean named = name.region(at, text.length()).lookingAt();
      if (named) at = name.end();
      int start = skip("") ? at : at - 1;
      Literal value = literal();
      if (value == null || value.isProse()) throw malformed(start, first);
      values.add(new Named(named ? name.group(1) : "", value, first));
    }
    return values;
  }

  /**
   * All answers, one a line. One that is no literal stays as prose. A count with its array, as in
   * {@code 2, nums = [1,2,_]}, is the list of that many items.
   */
  public List<Literal> answers() {
    List<Literal> answers = new ArrayList<>();
    while (skip("")) {
      int start = at;
      int first = line;
      Literal value = literal();

      Matcher prefix = PREFIX.matcher(text).region(at, text.length());
      if (value != null && value.toString().matches("\\d{1,9}") && prefix.lookingAt()) {
        int count = Integer.parseInt(value.toString());
        at = prefix.end();

        value = literal();
        if (value == null || value.size() < count) throw malformed(start, first);
        value = Literal.list(value.items().subList(0, count));
      }
      String rest = text.substring(at, endOfLine(at));
      if (value == null || !REMARK.matcher(rest).matches()) {
        if ("[\"".indexOf(text.charAt(start)) >= 0) throw malformed(start, first);
        value = Literal.of(text.substring(start, endOfLine(at)).strip());
      }
      at += rest.length();
      answers.add(value);
    }
    return answers;
  }

  private int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  /** Skips white space and these characters, and tells whether there is more. */
  private boolean skip(String also) {
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (!isBlank(c) && also.indexOf(c) < 0) return true;
      if (c == '\n') line++;
    }
    return false;
  }

  private static boolean isBlank(char c) {
    return c <= ' ' || c == '\u00A0' || c == '\u200B';
  }

  /** Null if it is malformed. */
  private Literal literal() {
    StringBuilder plain = new StringBuilder();
    int depth = 0;
    boolean due = true; // whether a value may come, rather than a comma
    do {
      if (!skip("")) return null;
      char c = text.charAt(at);
      if (c == ']' && depth > 0) {
        if (plain.charAt(plain.length() - 1) == ',') plain.setLength(plain.length() - 1);
        depth--;
        due = false;
      } else if (due == (c == ',') || c == ']') {
        return null;
      } else if (c == ',' || c == '[') {
        if (c == '[') depth++;
        due = true;
      } else {
        if (!scalar(plain)) return null;
        due = false;
        continue;
      }
      plain.append(text.charAt(at++));
    } while (depth > 0);
    return Literal.of(plain.toString());
  }

  private boolean scalar(StringBuilder plain) {
    int start = at;
    int kind = OPENERS.indexOf(text.charAt(at));
    if (kind < 0) {
      while (at < text.length()
          && !isBlank(text.charAt(at))
          && ",;[]\"".indexOf(text.charAt(at)) < 0) {
        at++;
      }
      String word = text.substring(start, at).replace('\u2212', '-');
      if (word.endsWith(".") && !word.endsWith("..")) word = word.substring(0, word.length() - 1);
      plain.append(SPELLINGS.getOrDefault(word, word));
      return !word.isEmpty();
    }
    for (at++; at < text.length() && text.charAt(at) != CLOSERS.charAt(kind); at++) {
      if (text.charAt(at) == '\n') return false;
      if (text.charAt(at) == '\\') at++;
    }
    if (at >= text.length()) return false;
    String inner = text.substring(start + 1, at++);
    try {
      plain.append(Literal.quote(kind > 0 ? inner : Literal.of('"' + inner + '"').string()));
    } catch (JsonParseException notAnEscape) {
      plain.append(Literal.quote(inner));
    }
    return true;
  }

  private BadInput malformed(int start, int first) {
    return new BadInput(
        file.matches(".*:\\d+") ? file : file + ":" + first,
        "found the malformed literal "
            + Text.show(text.substring(start, endOfLine(start)))
            + ", expected one like 7, \"a\" or [1,2]");
  }
}
