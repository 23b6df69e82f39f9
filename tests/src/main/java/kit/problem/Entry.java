package kit.problem;

/** How a problem's judge enters a file. An empty class name stands for any. */
public sealed interface Entry {
  /** By its main method, with the input on stdin or from an interactor. */
  record Stdin(String className) implements Entry {}

  /** By calling a method, as LeetCode does. An empty name leaves the choice to the kit. */
  record Call(String className, String method) implements Entry {}

  /** The problem does not say, so the file and the cases have to. */
  record Open() implements Entry {}

  default String className() {
    return "";
  }
}
