package kit.input.constraint;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/**
 * One way in which statements say a thing. The table of all of them is {@link #ALL}.
 *
 * @param regex for a whole clause, in any letter case
 * @param action adds its rules, or throws {@link NotUnderstood} to let the next phrase try
 */
record Phrase(String regex, BiConsumer<Matcher, Meaning> action) {
  static final String IS = " (?:is|are|will be|is guaranteed to be|are guaranteed to be) ";
  static final String THINGS =
      "(?:values?|integers?|elements?|numbers?|strings?|words?|characters?|letters?|pairs?|points?|rows?|digits?|tuples?|items?)";

  static final List<Phrase> ALL =
      Stream.of(
              StringPhrases.first(),
              ListPhrases.first(),
              NumberPhrases.all(),
              StringPhrases.all(),
              DistinctPhrases.all(),
              ListPhrases.all(),
              GraphPhrases.all(),
              PromisePhrases.all(),
              Conditions.all())
          .flatMap(List::stream)
          .toList();
}
