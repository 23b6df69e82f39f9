package kit.cli;

import java.io.PrintWriter;
import java.util.List;
import java.util.function.UnaryOperator;
import kit.base.BadInput;
import kit.exec.compile.CompileError;
import kit.judge.Report;
import kit.study.Disagreement;

/** Turns whatever ends a command early into its line and its exit status. */
record Failures(PrintWriter out, PrintWriter err, List<String> arguments) {
  static final int FAILED = 1;

  /** A wrong call, a broken problem, or the kit's own failure: anything but a verdict. */
  static final int NO_VERDICT = 2;

  /** Whoever read the output has gone. */
  static final class NoReader extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Returns the exit status. Names turns temporary paths into those that the user knows. */
  int report(Throwable thrown, UnaryOperator<String> names) {
    if (thrown instanceof NoReader) return NO_VERDICT;
    if (thrown instanceof CompileError error) {
      Report.print(error, out);
      return FAILED;
    }
    if (thrown instanceof Disagreement) {
      out.println(thrown.getMessage());
      return FAILED;
    }
    return refuse(names.apply(BadInput.cause(thrown)));
  }

  int refuse(String message) {
    String charset = System.getProperty("sun.jnu.encoding", "UTF-8");
    boolean garbled =
        (arguments + System.getProperty("user.dir") + message).indexOf('\uFFFD') >= 0
            || message.contains("unmappable");
    String hint = " (the locale's " + charset + " cannot hold a name here: set LC_ALL=C.UTF-8)";
    err.println(BadInput.oneLine(message) + (garbled && !charset.equals("UTF-8") ? hint : ""));
    return NO_VERDICT;
  }
}
