package kit.hunt.repair;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import java.util.Comparator;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/**
 * A literal for a neighbour, or for one that the program or the problem has. A variable may become
 * a constant too.
 */
final class OtherConstants implements ChangeKind {
  /** So many of the others are tried: for a number, the nearest. */
  private static final int OTHERS = 6;

  private static final int OTHER_WORDS = 10;

  @Override
  public void propose(Site site) {
    if (site.tree() instanceof IdentifierTree
        && site.isValue()
        && site.isWhole()
        && site.element() instanceof VariableElement) {
      Stream<Long> own =
          only(Number.class, site.finder().constants)
              .map(Number::longValue)
              .filter(number -> number == number.intValue());
      Stream.concat(Stream.of(0L, 1L), own)
          .distinct()
          .limit(OTHERS)
          .forEach(number -> site.offer(written(number, site)));
    }
    if (!(site.tree() instanceof LiteralTree literal) || literal.getValue() == null) return;
    Object value = literal.getValue();
    Set<Object> known = site.finder().constants;
    if (value instanceof Boolean truth) {
      if (!(site.parent().tree() instanceof ParenthesizedTree)) site.offer(String.valueOf(!truth));
    } else if (value instanceof Character letter) {
      Stream<Character> neighbours =
          Stream.of(
              (char) (letter + 1),
              (char) (letter - 1),
              Character.toUpperCase(letter),
              Character.toLowerCase(letter));
      Stream.concat(neighbours, only(Character.class, known).limit(OTHERS))
          .map(String::valueOf)
          .filter(OtherConstants::isPlain)
          .forEach(other -> site.offer("'" + other + "'"));
    } else if (value instanceof String word) {
      Stream<String> others =
          only(String.class, known)
              .sorted(Comparator.comparing(other -> !other.equalsIgnoreCase(word.strip())))
              .limit(OTHER_WORDS);
      Stream.concat(others, Stream.of(word.strip(), word + " ", " " + word))
          .filter(OtherConstants::isPlain)
          .forEach(other -> site.offer('"' + other + '"'));
    } else if (value instanceof Number number
        && !(value instanceof Float)
        && number.doubleValue() == number.longValue()) {
      numbers(number.longValue(), known)
          .filter(other -> !site.type().equals("int") || other == other.intValue())
          .forEach(other -> site.offer(written(other, site)));
    }
  }

  private static Stream<Long> numbers(long own, Set<Object> known) {
    Stream<Long> nearest =
        only(Number.class, known)
            .map(Number::longValue)
            .distinct()
            .filter(other -> Math.abs(other - own) > 1)
            .sorted(Comparator.comparing(other -> Math.abs((double) other - own)))
            .limit(OTHERS);
    Stream<Long> scaled =
        Math.abs(own) < 10 ? Stream.empty() : Stream.of(own * 10, own / 10, own * 2, own * 10 + 9);
    return Stream.of(Stream.of(own + 1, own - 1, 0L), nearest, scaled)
        .flatMap(each -> each)
        .filter(other -> other != own);
  }

  private static String written(long number, Site site) {
    String digits =
        number + (site.type().equals("long") ? "L" : site.type().equals("double") ? ".0" : "");
    boolean afterMinus = site.finder().text.charAt(site.start() - 1) == '-';
    return number < 0 && afterMinus ? "(" + digits + ")" : digits;
  }

  private static <T> Stream<T> only(Class<T> type, Set<Object> values) {
    return values.stream().filter(type::isInstance).map(type::cast);
  }

  /** Whether it can be quoted as it is. */
  private static boolean isPlain(String text) {
    return text.matches("[ -~&&[^\"'\\\\]]*");
  }
}
