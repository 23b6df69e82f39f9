package kit.leetcode;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import kit.exec.Server;
import kit.source.Classes;

/**
 * The main class of the child JVM: it answers each case with the literal that the solution gives.
 */
final class Driver {
  /** An order: run the case after those before it, as LeetCode does. */
  static final char NEXT = '+';

  /** An order: run it with the classes loaded anew. */
  static final char ANEW = '!';

  /** An order: list the static fields that have changed. */
  static final char CHANGES = '?';

  /** How the report of a result that is wrong in itself begins. The supplied classes say so too. */
  static final String WRONG = AssertionError.class.getName() + ": wrong: ";

  private final Classes classes;
  private final Plan plan;
  private final boolean stateful;
  private ClassLoader loader;
  private Api api;

  private Driver(Classes classes, Plan plan) {
    this.classes = classes;
    this.plan = plan;
    stateful = classes.haveState();
  }

  /** Takes the folder of classes, then the words of a {@link Plan}. */
  public static void main(String[] args) throws IOException {
    Server.serve(
        new Driver(Classes.read(Path.of(args[0])), Plan.of(List.of(args).subList(1, args.length)))
            ::handle);
  }

  static AssertionError wrong(String cause) {
    return new AssertionError("wrong: " + cause);
  }

  private void handle(byte[] request, OutputStream result) throws Exception {
    if (api == null || request[0] == ANEW && stateful) {
      loader = classes.loader();
      api = plan.api(loader);
    }
    StringBuilder answer = new StringBuilder();
    PrintStream out = new PrintStream(result, false, UTF_8);
    if (request[0] == CHANGES) {
      answer.append(String.join(", ", StaticState.changed(classes, loader)));
    } else {
      api.bind(Case.of(new String(request, UTF_8)))
          .run(
              piece -> {
                if (answer.append(piece).length() < 1 << 13) return;
                out.print(answer);
                answer.setLength(0);
              });
    }
    out.print(answer);
  }
}
