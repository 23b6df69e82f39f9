package kit.puzzles.zuma;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.function.ToIntFunction;
import kit.base.BadInput;
import kit.exec.Workspace;
import kit.leetcode.Environment;
import kit.problem.Settings;
import kit.puzzles.Disagreement;
import kit.source.Outline;
import kit.source.Source;

/** A file's class Solution, compiled and loaded into this JVM, to be asked millions of times. */
final class Reference implements ToIntFunction<Position> {
  private final Constructor<?> constructor;
  private final Method findMinStep;

  Reference(Source source, Workspace workspace) {
    Path classes = Environment.compile(new Outline(source), Settings.DEFAULTS, workspace);
    try {
      Class<?> solution = Workspace.loader(classes).loadClass("Solution");
      constructor = solution.getDeclaredConstructor();
      findMinStep = solution.getDeclaredMethod("findMinStep", String.class, String.class);
    } catch (ReflectiveOperationException e) {
      throw new BadInput(source.name(), "found no class Solution with findMinStep(String, String)");
    }
    constructor.setAccessible(true);
    findMinStep.setAccessible(true);
  }

  @Override
  public int applyAsInt(Position position) {
    try {
      return (int) findMinStep.invoke(constructor.newInstance(), position.board(), position.hand());
    } catch (ReflectiveOperationException e) {
      throw new Disagreement(position.toString(), "the solution throws " + e.getCause());
    }
  }
}
