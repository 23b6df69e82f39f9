package kit.problem.leetcode.literal;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import kit.base.Text;
import kit.problem.compare.Numbers;

/**
 * A value as LeetCode writes it: JSON without blanks, and some bare words. It is a view of a text,
 * so a list of a million items costs no memory beyond that.
 */
public record Literal(String text, int start, int end) implements Iterable<Literal> {
  public static final Literal NULL = of("null");

  /** Of a text that is in this form already; {@link LiteralReader} reads what people write. */
  public static Literal of(String text) {
    return new Literal(text, 0, text.length());
  }

  public static Literal list(List<?> items) {
    return of(items.stream().map(String::valueOf).collect(joining(",", "[", "]")));
  }

  public static String quote(String value) {
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') return new JsonPrimitive(value).toString();
    }
    return '"' + value + '"';
  }

  public boolean isList() {
    return start < end && text.charAt(start) == '[';
  }

  public boolean isString() {
    return start < end && text.charAt(start) == '"';
  }

  public boolean is(String word) {
    return end - start == word.length() && text.startsWith(word, start);
  }

  public boolean isNull() {
    return is("null");
  }

  /** Whether it is none of JSON's kinds, but a word or a sentence. */
  public boolean isProse() {
    return !isList()
        && !isString()
        && !isNull()
        && !is("true")
        && !is("false")
        && !Numbers.isNumber(toString());
  }

  /** The value of a string. */
  public String string() {
    String inner = text.substring(start + 1, end - 1);
    return inner.indexOf('\\') < 0 ? inner : JsonParser.parseString(toString()).getAsString();
  }

  /** The items of a list. */
  @Override
  public Iterator<Literal> iterator() {
    if (!isList()) throw mismatch("a list");
    return new Iterator<>() {
      private int next = start + 1;

      @Override
      public boolean hasNext() {
        return next < end - 1;
      }

      @Override
      public Literal next() {
        Literal item = new Literal(text, next, endOfItem(next));
        next = item.end + 1;
        return item;
      }
    };
  }

  private int endOfItem(int from) {
    boolean quoted = false;
    int at = from;
    for (int depth = 0; at < end - 1; at++) {
      char c = text.charAt(at);
      if (c == '"') {
        quoted = !quoted;
      } else if (quoted && c == '\\') {
        at++;
      } else if (!quoted && c == '[') {
        depth++;
      } else if (!quoted && c == ']') {
        depth--;
      } else if (!quoted && c == ',' && depth == 0) {
        break;
      }
    }
    return at;
  }

  public int size() {
    int size = 0;
    for (Iterator<Literal> items = iterator(); items.hasNext(); items.next()) size++;
    return size;
  }

  public List<Literal> items() {
    List<Literal> items = new ArrayList<>();
    forEach(items::add);
    return items;
  }

  /** A short line to print. */
  public String show() {
    return Text.show(text.substring(start, Math.min(end, start + 200)));
  }

  public Misfit mismatch(String expected) {
    return new Misfit("found " + show() + ", expected " + expected);
  }

  @Override
  public String toString() {
    return text.substring(start, end);
  }
}
