package kit;

import kit.exec.Workspace;
import kit.judge.Program;
import kit.judge.Submission;
import kit.leetcode.LeetCodeSolution;
import kit.problem.Settings;
import kit.problem.Settings.Key;
import kit.source.Outline;
import kit.source.Source;

/** Decides whether a file is a program or a LeetCode solution. */
public final class Submissions {
  private Submissions() {}

  /**
   * A file without main is a LeetCode solution. So is one with the method that the problem names,
   * as LeetCode ignores a main that is there for debugging.
   */
  public static Submission compile(Source source, Settings settings, Workspace workspace) {
    Outline outline = new Outline(source);
    boolean hasMain = !outline.mainClasses().isEmpty();
    boolean program =
        settings.has(Key.METHOD)
            ? hasMain && !outline.declaresMethod(settings.get(Key.METHOD))
            : hasMain || settings.has(Key.CLASS);
    return program
        ? Program.compile(outline, settings, workspace)
        : LeetCodeSolution.compile(outline, settings, workspace);
  }
}
