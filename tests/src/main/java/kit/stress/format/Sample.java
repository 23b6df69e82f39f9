package kit.stress.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.leetcode.convention.Signature.Kind;
import kit.stress.describe.Constraints;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Formula;
import kit.stress.describe.Names;
import kit.stress.describe.Range;
import kit.stress.format.Part.Repeat;
import kit.stress.format.Part.Word;

/** An input of the problem's own, read by a layout. */
final class Sample {
  /** A value as it is written. */
  private record Token(Part part, String text, int line) {}

  private final String name;
  private final List<String> lines;
  private final Glossary glossary;
  private final Names names;

  /** The repeats that are seen to have blanks between their items, and those that have none. */
  final Map<Repeat, Boolean> glued = new HashMap<>();

  /** For the head, and for each test case together with the head. */
  private final List<Map<Term, Token>> calls = new ArrayList<>();

  private final Deque<String> left = new ArrayDeque<>();
  private Map<Term, Token> tokens = new LinkedHashMap<>();
  private int line;
  private boolean started;

  /**
   * @throws BadInput if it does not fit
   */
  Sample(Data input, Layout layout, Glossary glossary) {
    this.glossary = glossary;
    name = input.name();
    lines = Text.clean(new String(input.bytes(), UTF_8)).lines().map(String::strip).toList();
    names = new Names(glossary.signature(name, each -> List.of(Kind.LONG), each -> List.of()));
    read(layout.head(), glossary::term);
    calls.add(tokens);
    long cases = layout.each().isEmpty() ? 0 : count(glossary.named(layout.cases()), Term.INDEX);
    for (long done = 0; done < cases; done++) {
      tokens = new LinkedHashMap<>(calls.get(0));
      read(layout.each(), glossary::term);
      calls.add(tokens);
    }
    if (nextLine()) throw misfit("more lines", "the end of the input");
  }

  private boolean nextLine() {
    while (line < lines.size() && lines.get(line).isEmpty()) line++;
    if (line == lines.size()) return false;
    left.addAll(List.of(lines.get(line++).split("\\s+")));
    started = true;
    return true;
  }

  private void read(List<Part> parts, Function<Part, Term> places) {
    for (Part part : parts) {
      if (part instanceof Part.End end) {
        if (!left.isEmpty()) throw misfit("more values", "'" + Text.show(end.line()) + "'");
        started = false;
      } else if (part instanceof Repeat repeat) {
        read(repeat, places.apply(part));
      } else {
        require(part);
        tokens.put(places.apply(part), new Token(part, left.remove(), line));
      }
    }
  }

  private void require(Part part) {
    if (!left.isEmpty() || !started && nextLine()) return;
    throw misfit(
        started ? "too few values" : "the end of the input",
        part.words().findFirst().orElseThrow().name() + (started ? " too" : ""));
  }

  private void read(Repeat repeat, Term list) {
    long count = count(glossary.length(repeat), list);
    if (count > 1 && repeat.isLine() && repeat.body().size() == 1) {
      require(repeat);
      boolean one = left.size() < count && left.peek().length() == count;
      glued.put(repeat, one);
      if (one) {
        new StringBuilder(left.remove())
            .reverse()
            .chars()
            .forEach(c -> left.push(Character.toString(c)));
      }
    }
    boolean rows = repeat.columns().size() > 1;
    for (int i = 0; i < count; i++) {
      Term item = list.item(i);
      read(repeat.body(), part -> rows ? item.item(repeat.columns().indexOf(part)) : item);
    }
  }

  private long count(String formula, Term beside) {
    try {
      Range count =
          Formula.expression(formula, names)
              .range(
                  term -> {
                    Token token = tokens.get(term.beside(beside));
                    if (token == null) throw new Names.Unknown();
                    if (!token.text().matches("\\d{1,9}")) {
                      throw misfit(
                          "'" + Text.show(token.text()) + "'", "a count for " + token.part());
                    }
                    return Range.of(Long.parseLong(token.text()));
                  });
      return count.least();
    } catch (Names.Unknown e) {
      throw misfit("no number", "the length " + Text.show(formula));
    }
  }

  private BadInput misfit(String found, String expected) {
    return new BadInput(
        name + ":" + line, "found " + found + ", where the statement's format has " + expected);
  }

  /** The values that it has for a word of the format. */
  Stream<String> values(Word word) {
    return calls.stream()
        .flatMap(call -> call.values().stream())
        .filter(token -> token.part() == word)
        .map(Token::text);
  }

  /** Throws if it breaks a constraint, as the kit has understood that. */
  void check(Constraints constraints) {
    for (Map<Term, Token> call : calls) {
      Map<Term, Object> values = new LinkedHashMap<>();
      call.forEach(
          (place, token) -> put(place, token.text(), constraints.names().kind(place), values));
      constraints
          .understood()
          .forEach(
              (constraint, rules) ->
                  rules
                      .breach(values)
                      .ifPresent(
                          place -> {
                            Term whole = new Term(place.name(), place.path(), false);
                            Token token =
                                call.containsKey(whole)
                                    ? call.get(whole)
                                    : call.get(whole.parent());
                            throw new BadInput(
                                name + ":" + token.line(),
                                "found %s for %s, which breaks '%s' as the kit reads it"
                                    .formatted(
                                        Text.show(token.text()),
                                        token.part().words().findFirst().orElseThrow().name(),
                                        Text.show(constraint)));
                          }));
    }
  }

  private static void put(Term place, String text, Kind kind, Map<Term, Object> values) {
    if (kind == Kind.DOUBLE) return;
    values.put(
        place,
        kind.isWhole()
            ? (Object) Long.valueOf(text)
            : kind == Kind.CHAR ? (Object) text.charAt(0) : text);
    if (kind != Kind.TEXT) return;
    values.put(place.size(), (long) text.length());
    for (int i = 0; i < text.length(); i++) values.put(place.item(i), text.charAt(i));
  }
}
