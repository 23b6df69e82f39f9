package kit.hunt;

import com.google.gson.JsonPrimitive;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Folders;
import kit.base.Text;
import kit.exec.Child;
import kit.exec.Command;
import kit.exec.Limits;
import kit.exec.Run;
import kit.exec.Workspace;
import kit.exec.compile.Classes;
import kit.exec.compile.Tool;
import kit.exec.run.UserMethod;
import kit.hunt.search.Contestant;
import kit.hunt.search.Filter;
import kit.judge.LeetCodeFile;
import kit.judge.Submission;
import kit.problem.Fixture;
import kit.problem.PackagePrograms;
import kit.problem.compare.Convention;
import kit.problem.leetcode.child.LiteralCaller;
import kit.problem.leetcode.convention.Case;
import kit.problem.leetcode.literal.Literal;

/** Finds the filters that a reference and a package bring. */
final class Filters {
  private static final Limits LIMITS = Tool.limits(Duration.ofSeconds(10));
  private static final int MAX_SAMPLE_BYTES = 1 << 20;

  private Filters() {}

  /** The reference's static boolean valid, unless that is a helper of its own. */
  static Optional<Filter> method(Contestant reference, List<Fixture> samples, Workspace workspace) {
    Submission submission = reference.submission();
    Classes classes = submission.built().classes();
    List<Method> methods =
        UserMethod.find(classes, "valid", boolean.class).stream()
            .filter(each -> Modifier.isStatic(each.getModifiers()))
            .filter(
                each ->
                    submission.sources().stream()
                        .noneMatch(
                            source -> source.outline().isHelper("valid", each.getParameterCount())))
            .toList();
    if (methods.isEmpty()) return Optional.empty();
    Method valid = methods.get(0);
    Function<Data, List<Case>> cases = cases(valid, reference);
    UserMethod method = new UserMethod(classes, valid, LiteralCaller.class, true, workspace);
    Filter filter =
        new Filter(
            "valid in " + reference.name(),
            true,
            inputs -> ask(method, inputs, cases, reference.name()));
    rejected(filter, samples)
        .ifPresent(
            name -> {
              throw new BadInput(reference.name(), "its valid rejects the case " + name);
            });
    return Optional.of(filter);
  }

  private static Function<Data, List<Case>> cases(Method valid, Contestant reference) {
    List<Type> taken = List.of(valid.getGenericParameterTypes());
    if (reference.submission().built() instanceof LeetCodeFile solution && solution.takes(taken)) {
      return solution::read;
    }
    if (!taken.equals(List.of(String.class))) {
      throw new BadInput(
          reference.name(),
          "found a valid with other parameters, expected " + template(reference.submission()));
    }
    return input ->
        List.of(
            new Case(
                List.of(""),
                List.of(Literal.of(new JsonPrimitive(input.text()).toString())),
                0,
                1));
  }

  /** The method to fill in. */
  static String template(Submission submission) {
    return "static boolean valid(" + submission.built().parameters().orElse("String input") + ")";
  }

  /** An input is valid if each of its cases is. */
  private static List<Boolean> ask(
      UserMethod valid, List<Data> inputs, Function<Data, List<Case>> reader, String file) {
    List<List<Case>> cases = inputs.stream().map(reader).toList();
    Iterator<Run> runs =
        valid
            .call(cases.stream().flatMap(List::stream).map(LiteralCaller::request).toList())
            .iterator();
    List<Boolean> answers = new ArrayList<>();
    for (Data input : inputs) {
      boolean all = true;
      for (int left = cases.get(answers.size()).size(); left > 0; left--) {
        Run run = runs.next();
        // One that is too slow cannot vouch for a large input.
        if (!run.finished() && !run.ending().timedOut()) {
          throw new BadInput(
              file,
              "its valid throws on "
                  + Text.show(input.start().strip())
                  + ": "
                  + run.notes().stream().findFirst().orElse(""));
        }
        all &= run.finished() && run.output().text().equals("true");
      }
      answers.add(all);
    }
    return answers;
  }

  /** A package's input validators. The notes get each that cannot be applied. */
  static List<Filter> validators(
      PackagePrograms programs, List<Fixture> samples, List<String> notes, Workspace workspace) {
    List<Filter> filters = new ArrayList<>();
    for (Path program : programs.inputValidators()) {
      String name = "The input validator " + Folders.name(program);
      try {
        List<Command> groups =
            programs.inputValidatorArguments().stream()
                .map(Tool.build(program, workspace).command()::with)
                .toList();
        Filter filter =
            new Filter(
                name,
                false,
                inputs ->
                    inputs.stream()
                        .map(
                            input ->
                                groups.stream().anyMatch(group -> accepts(group, input, workspace)))
                        .toList());
        rejected(filter, samples)
            .ifPresentOrElse(
                sample -> notes.add(name + " is not applied, as it rejects " + sample + " here."),
                () -> filters.add(filter));
      } catch (BadInput e) {
        notes.add(name + " is not applied, as the kit cannot build it.");
      }
    }
    return filters;
  }

  private static boolean accepts(Command validator, Data input, Workspace workspace) {
    try (Workspace scratch = workspace.part()) {
      return Convention.PACKAGE.accepts(Child.run(validator, input, LIMITS, scratch).status());
    }
  }

  private static Optional<String> rejected(Filter filter, List<Fixture> samples) {
    return samples.stream()
        .filter(each -> each.input().size() < MAX_SAMPLE_BYTES)
        .limit(3)
        .filter(each -> !filter.accepts(each.input()))
        .findFirst()
        .map(each -> Text.show(each.name()));
  }
}
