package kit.study.zuma;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.function.ToIntFunction;
import kit.base.BadInput;
import kit.exec.compile.Classes;
import kit.exec.compile.Compiler;
import kit.exec.compile.Source;
import kit.problem.leetcode.statement.Environment;
import kit.study.Disagreement;

/** A file's class Solution, compiled and loaded into this JVM, to be asked millions of times. */
final class Reference implements ToIntFunction<Position> {
  private final Constructor<?> constructor;
  private final Method findMinStep;

  Reference(Source source) {
    Classes classes = Environment.compile(source.outline(), Compiler.LOCAL, "");
    try {
      Class<?> solution = classes.loader().loadClass("Solution");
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
