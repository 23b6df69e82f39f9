package kit.input.constraint;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A pattern for the tokens of a clause. It is made of words and signs, with these marks:
 *
 * <pre>
 * is/are     one of these words         ( a b | c )   one of these parts
 * word?      it may be left out         [ a b ]       so may all of this
 * \(         a bracket itself           &#64;mark         tells the action which way it went
 * &lt;hole&gt;     one or more tokens, all of which {@link Clause} has to read as that kind of thing
 * </pre>
 *
 * <p>So each token is a word of the pattern, or is read: there is no wildcard.
 */
final class Form {
  /** The tokens that a hole has taken, or none for a word or a mark that was passed. */
  record Step(String name, List<Token> tokens) {}

  /** Tries each way to match from a place on, until what follows it succeeds. */
  private interface Part {
    boolean match(List<Token> tokens, int at, List<Step> steps, IntPredicate rest);
  }

  private final Part whole;

  Form(String pattern) {
    whole = choice(new ArrayDeque<>(List.of(pattern.strip().split("\\s+"))));
  }

  /** Whether there is a way to match that the reader accepts. */
  boolean matches(List<Token> tokens, Predicate<List<Step>> reader) {
    List<Step> steps = new ArrayList<>();
    return whole.match(tokens, 0, steps, end -> end == tokens.size() && reader.test(steps));
  }

  private static Part choice(Deque<String> words) {
    List<Part> ways = new ArrayList<>(List.of(sequence(words)));
    while ("|".equals(words.poll())) ways.add(sequence(words));
    return (tokens, at, steps, rest) ->
        ways.stream().anyMatch(way -> way.match(tokens, at, steps, rest));
  }

  private static Part sequence(Deque<String> words) {
    if (words.isEmpty() || words.peek().matches("[|)\\]]")) {
      return (tokens, at, steps, rest) -> rest.test(at);
    }
    Part first = part(words);
    Part others = sequence(words);
    return (tokens, at, steps, rest) ->
        first.match(tokens, at, steps, next -> others.match(tokens, next, steps, rest));
  }

  private static Part part(Deque<String> words) {
    String word = words.remove();
    if (word.equals("(")) return choice(words);
    if (word.equals("[")) return optional(choice(words));
    if (word.startsWith("@")) {
      return (tokens, at, steps, rest) -> passes(new Step(word, List.of()), steps, rest, at);
    }
    if (word.matches("<\\w+>")) {
      return (tokens, at, steps, rest) ->
          IntStream.rangeClosed(at + 1, tokens.size())
              .anyMatch(end -> passes(new Step(word, tokens.subList(at, end)), steps, rest, end));
    }
    return word.endsWith("?") ? optional(word(word.substring(0, word.length() - 1))) : word(word);
  }

  private static Part word(String written) {
    List<String> choices = List.of(written.replace("\\", "").split("/"));
    return (tokens, at, steps, rest) -> {
      for (String choice : at < tokens.size() ? choices : List.<String>of()) {
        if (tokens.get(at).is(choice)) {
          return passes(new Step(choice, List.of()), steps, rest, at + 1);
        }
      }
      return false;
    };
  }

  private static Part optional(Part part) {
    return (tokens, at, steps, rest) -> part.match(tokens, at, steps, rest) || rest.test(at);
  }

  private static boolean passes(Step step, List<Step> steps, IntPredicate rest, int end) {
    steps.add(step);
    boolean passes = rest.test(end);
    steps.remove(steps.size() - 1);
    return passes;
  }
}
