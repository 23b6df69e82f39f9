package kit.problem.leetcode.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import kit.exec.Command;
import kit.exec.Jvm;
import kit.exec.compile.Classes;
import kit.exec.run.child.Loaders;
import kit.exec.run.child.Server;
import kit.problem.leetcode.convention.Api;
import kit.problem.leetcode.convention.Case;
import kit.problem.leetcode.convention.Target;

/**
 * The main class of the child JVM: it answers each case with the literal that the solution gives.
 */
public final class Driver {
  /** An order: run the case after those before it, as LeetCode does. */
  public static final char NEXT = '+';

  /** An order: run it with the static fields as new. */
  public static final char ANEW = '!';

  /** An order: list the static fields that have changed. */
  public static final char CHANGES = '?';

  /** It keeps a case as bytes and as text, and needs a little of its own. */
  private static final int COPIES = 3;

  private static final int OWN_MB = 4;

  private final Classes classes;
  private final Target target;

  private final Loaders loaders;

  private ClassLoader loader;
  private Api api;

  private Driver(Classes classes, Target target) {
    this.classes = classes;
    this.target = target;
    loaders = new Loaders(classes);
  }

  /** Takes the folder of classes, then the words of a {@link Target}. */
  public static void main(String[] args) throws IOException {
    Server.serve(
        new Driver(Classes.read(Path.of(args[0])), Target.of(List.of(args).subList(1, args.length)))
            ::handle);
  }

  /** Starts one, whose heap has room beyond the limit for its own copies of such an input. */
  public static Command command(Jvm jvm, int heapMb, long inputBytes, Path classes, Target target) {
    int room = OWN_MB + (int) (COPIES * inputBytes >> 20);
    return jvm.command(heapMb + room, classes, Driver.class.getName(), classes.toString())
        .with(target.words());
  }

  private void handle(byte[] request, OutputStream result) throws Exception {
    ClassLoader next = request[0] == ANEW ? loaders.asNew() : loaders.same();
    if (next != loader) api = target.api(next);
    loader = next;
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
