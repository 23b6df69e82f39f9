package kit.stress.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.base.Text;
import kit.leetcode.convention.Signature;
import kit.problem.Fixture;
import kit.problem.Statement;
import kit.stress.describe.Constraints;
import kit.stress.describe.Description;
import kit.stress.describe.Expr.Term;
import kit.stress.describe.Formula;
import kit.stress.describe.Made;
import kit.stress.describe.Names;
import kit.stress.format.Part.Repeat;

/**
 * A program's input as its statement describes it: named, typed values, as a method's parameters
 * are.
 *
 * @param notation writes such values down
 * @param samples how many of the problem's inputs it has been checked against
 */
public record InputFormat(
    Constraints constraints, Function<List<Made>, String> notation, int samples) {
  private static final int MAX_SAMPLE_BYTES = 1 << 16;
  private static final int MAX_SAMPLES = 10;
  private static final Pattern GRAPH =
      Pattern.compile("(?i)\\b(graph|tree|edges?|roads?|vertex|vertices|connected)\\b");

  /**
   * @throws BadInput if the format cannot be read, or a sample does not fit
   */
  public static InputFormat read(Statement statement, List<Fixture> fixtures) {
    Sections sections = Sections.of(statement);
    if (sections.blocks().isEmpty() || sections.blocks().get(0).isEmpty()) {
      throw new BadInput(
          statement.name(),
          "found no lines of a format, expected such as 'n' and 'a_1 ... a_n' under 'Format:'");
    }
    List<Data> inputs = new ArrayList<>(sections.samples());
    Candidates.prefer(fixtures, fixture -> fixture.name().contains("sample")).stream()
        .map(Fixture::input)
        .filter(input -> input.size() <= MAX_SAMPLE_BYTES)
        .limit(MAX_SAMPLES)
        .forEach(inputs::add);
    UnaryOperator<String> plain = subscripts(sections);
    Folding folding = new Folding(statement.name());
    List<List<Part>> blocks =
        sections.blocks().stream()
            .map(block -> folding.read(block.stream().map(plain).toList()))
            .toList();
    List<BadInput> misfits = new ArrayList<>();
    for (Layout layout : Layout.readings(blocks)) {
      try {
        return read(layout, sections, plain, inputs, statement.name());
      } catch (BadInput e) {
        misfits.add(e);
      }
    }
    throw misfits.get(0);
  }

  /** Makes a line plain. Where the format has a1 ... an, each ai becomes a_{i}. */
  private static UnaryOperator<String> subscripts(Sections sections) {
    String format =
        Tex.plain(sections.blocks().stream().flatMap(List::stream).collect(joining(" ")));
    String lists =
        Pattern.compile("(?<![{,\\w])([A-Za-z]+)[01]\\b(?=.*(?:\\.\\.\\.|:).*\\b\\1[A-Za-z]\\b)")
            .matcher(format)
            .results()
            .map(first -> first.group(1))
            .collect(joining("|"));
    return line -> {
      String text = Tex.plain(line);
      // In a sentence, "an" is a word, unless it ends a list.
      String index =
          text.matches(".*[a-z]{3}.*") && !text.contains(Tex.DOTS)
              ? "\\d+|[i-k]"
              : "\\d+|[A-Za-z](?:-1)?";
      return lists.isEmpty()
          ? text
          : text.replaceAll("\\b(" + lists + ")(" + index + ")\\b", "$1_{$2}");
    };
  }

  private static InputFormat read(
      Layout layout,
      Sections sections,
      UnaryOperator<String> plain,
      List<Data> inputs,
      String file) {
    Glossary glossary =
        new Glossary(layout, GRAPH.matcher(sections.prose() + sections.constraints()).find(), file);
    List<Sample> samples =
        inputs.stream().map(input -> new Sample(input, layout, glossary)).toList();
    List<String> wordings =
        sections.constraints().stream()
            .map(plain)
            .flatMap(line -> Stream.concat(Stream.of(line), Phrases.plainer(line).stream()))
            .toList();
    Types types = new Types(wordings, samples);
    Set<Repeat> glued = types.glued(glossary.lists().keySet());
    Signature signature = glossary.signature(file, types::kinds, types::examples);
    Names names = new Names(signature);
    List<String> given = new ArrayList<>();
    if (!layout.each().isEmpty()) {
      given.add(Names.CALLS + " == " + length(glossary.named(layout.cases()), names, file));
    }
    glossary
        .lists()
        .forEach(
            (repeat, list) -> {
              given.add(list.size() + " == " + length(glossary.length(repeat), names, file));
              Term item = list.item(Term.EACH);
              if (repeat.columns().size() > 1) {
                given.add(item.size() + " == " + repeat.columns().size());
              }
              if (glued.contains(repeat)) {
                given.add(names.isList(item) ? item.size() + " == 1" : "0 <= " + item + " <= 9");
              }
            });
    Dialect dialect = new Dialect(glossary, names);
    glossary.all().stream()
        .filter(each -> names.isList(each.term()))
        .forEach(each -> given.add(each.term().size() + " >= 1"));
    Constraints constraints =
        new Constraints(
            signature,
            new Description(
                sections.prose(), sections.constraints(), plain.andThen(dialect), given));
    samples.forEach(sample -> sample.check(constraints));
    return new InputFormat(constraints, calls -> layout.write(calls, glued), samples.size());
  }

  private static String length(String formula, Names names, String file) {
    try {
      Formula.expression(formula, names);
      return formula;
    } catch (Names.Unknown e) {
      throw new BadInput(
          file,
          "found the length "
              + Text.show(formula)
              + " in the format, expected one made of its numbers");
    }
  }
}
