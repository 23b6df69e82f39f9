package kit.problem.document;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import kit.base.BadInput;
import kit.problem.document.Document.Line;
import kit.problem.document.Document.Role;

/** Finds the samples of a program's statement. */
public final class Samples {
  /** A sentence of some length, as an explanation starts with. */
  private static final Pattern SENTENCE = Pattern.compile("[A-Z]\\S*( \\S+){4,}.*[.:]");

  /** How much of an answer's white space its source has kept. */
  public enum Fidelity {
    /** All that can be seen. */
    VISIBLE,
    /** Not where a page or a full line ends. */
    BROKEN,
    /** None for sure, nor where the sample ends. */
    COPIED
  }

  public record Sample(String input, String answer, Fidelity fidelity) {}

  private Samples() {}

  /**
   * @throws BadInput if it has samples that cannot be told for sure
   */
  public static List<Sample> in(List<Section> sections, Document.Kind kind, String file) {
    List<Section> inputs = new ArrayList<>();
    List<Section> answers = new ArrayList<>();
    boolean named = sections.stream().anyMatch(section -> section.topic() == Topic.SAMPLE_INPUT);
    boolean examples = false;
    for (Section section : sections) {
      examples |= !named && section.topic() == Topic.EXAMPLE;
      if (section.topic() == Topic.SAMPLES_IN_ONE) {
        throw unsure(file, "its inputs and outputs have run together");
      }
      // A heading with no block under it, on a page that has blocks, only speaks of a sample.
      boolean needsBlock = kind == Document.Kind.PAGE || kind == Document.Kind.PDF && !named;
      if (needsBlock
          && !section.text().isBlank()
          && section.lines().stream().noneMatch(line -> line.role() == Role.PREFORMATTED)) {
        continue;
      }
      if (section.topic() == Topic.SAMPLE_INPUT || examples && section.topic() == Topic.INPUT) {
        inputs.add(section);
      }
      if (section.topic() == Topic.SAMPLE_OUTPUT || examples && section.topic() == Topic.OUTPUT) {
        answers.add(section);
      }
    }
    if (inputs.isEmpty() && answers.size() == 1 && !named) {
      if (answers.get(0).text().matches("(?s).*\\.\\.\\..*")) {
        throw unsure(file, "it shows only a part of the output");
      }
      inputs.add(new Section(Topic.SAMPLE_INPUT, "", answers.get(0).number(), List.of()));
    }
    if (inputs.size() != answers.size()) {
      throw unsure(
          file, "it shows " + inputs.size() + " inputs and " + answers.size() + " outputs");
    }
    List<Sample> samples = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      List<Role> roles = answers.get(i).lines().stream().map(Line::role).toList();
      Fidelity fidelity =
          !roles.contains(Role.PREFORMATTED)
              ? Fidelity.COPIED
              : roles.contains(Role.BREAK) ? Fidelity.BROKEN : Fidelity.VISIBLE;
      samples.add(new Sample(body(inputs.get(i), false), body(answers.get(i), true), fidelity));
    }
    return samples;
  }

  /** The inputs alone, which serve to check a format even where the outputs are left out. */
  public static List<String> inputs(List<Section> sections) {
    return sections.stream()
        .filter(section -> section.topic() == Topic.SAMPLE_INPUT)
        .map(section -> body(section, true))
        .filter(text -> !text.isBlank())
        .toList();
  }

  private static BadInput unsure(String file, String why) {
    return new BadInput(
        file,
        "its samples cannot be told for sure, as "
            + why
            + ": save the page itself, or type them as 1.in and 1.out");
  }

  /**
   * Its first preformatted block, or else its lines. Where it may be explained, they end at a
   * sentence.
   */
  private static String body(Section section, boolean mayBeExplained) {
    List<String> lines =
        section.lines().stream()
            .dropWhile(line -> line.role() != Role.PREFORMATTED)
            .takeWhile(line -> line.role() != Role.TEXT)
            .filter(line -> line.role() == Role.PREFORMATTED)
            .map(Line::text)
            .toList();
    if (lines.isEmpty()) {
      lines =
          section.texts().stream()
              .dropWhile(line -> line.isBlank() || line.strip().equals("Copy"))
              .toList();
      boolean single = section.topic() == Topic.SAMPLE_OUTPUT && section.number() == 0;
      if (mayBeExplained
          && !single
          && !lines.isEmpty()
          && !SENTENCE.matcher(lines.get(0)).matches()) {
        lines = lines.stream().takeWhile(line -> !SENTENCE.matcher(line).matches()).toList();
      }
      if (section.topic() == Topic.OUTPUT || section.topic() == Topic.SAMPLE_OUTPUT && !single) {
        lines = lines.stream().takeWhile(line -> !line.isBlank()).toList();
      }
      return (String.join("\n", lines).stripTrailing() + "\n").replaceFirst("^\n$", "");
    }
    return lines.stream().map(line -> line + "\n").collect(joining());
  }
}
