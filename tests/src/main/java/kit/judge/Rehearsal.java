package kit.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import kit.exec.Jvm;
import kit.exec.Limits;
import kit.exec.Server;
import kit.exec.Worker;
import kit.exec.Workspace;
import kit.source.Classes;
import kit.source.Compiler;
import kit.source.Outline;
import kit.source.Source;

/**
 * The main class of a JVM that runs one program over and over, each time in a new class loader. The
 * program is compiled anew for this, with the methods below in place of what would reach past the
 * run: the end of the process, and its own stdin and stdout.
 */
public final class Rehearsal {
  private static final String SELF = Rehearsal.class.getName();
  private static final Map<String, String> STAND_INS =
      Map.of(
          "System.exit", SELF + ".exit",
          "Runtime.getRuntime().exit", SELF + ".exit",
          "Runtime.getRuntime().halt", SELF + ".exit",
          "FileDescriptor.in", SELF + ".in()",
          "FileDescriptor.out", SELF + ".out()");

  /** What javac has to know of this class. */
  private static final Source STUB =
      new Source(
          "Rehearsal.java",
          "package kit.judge; public class Rehearsal { public static void exit(int status) {}"
              + " public static java.io.FileDescriptor in() { return null; }"
              + " public static String inPath() { return null; }"
              + " public static java.io.FileDescriptor out() { return null; } }");

  private static final Path STDIN = Path.of("stdin");
  private static final Path STDOUT = Path.of("stdout");

  private static volatile byte[] input;
  private static volatile FileInputStream stdin;
  private static volatile FileOutputStream stdout;
  private static volatile OutputStream printed;
  private static volatile Throwable ending;

  /** Unwinds a thread that has called exit. */
  private static final class Exit extends Error {
    private static final long serialVersionUID = 1;

    private final int status;

    Exit(int status) {
      super(null, null, false, false);
      this.status = status;
    }

    @Override
    public String toString() {
      return "exit status " + status;
    }
  }

  private Rehearsal() {}

  /** Nothing is compiled or started until the worker gets a request. */
  static Worker worker(List<Outline> files, String main, Limits limits, Workspace workspace) {
    Path[] folder = new Path[1];
    return new Worker(
        () -> {
          if (folder[0] == null) folder[0] = workspace.fill(compile(files)::write);
          return Jvm.command(
              limits.memoryMb(), Jvm.kitClassPath(), SELF, folder[0].toString(), main);
        },
        workspace);
  }

  private static Classes compile(List<Outline> files) {
    List<Source> sources = new ArrayList<>(List.of(STUB));
    for (Outline file : files) {
      Source edited =
          file.edited(
              "",
              name -> STAND_INS.getOrDefault(name.replaceFirst("^java\\.(io|lang)\\.", ""), name));
      sources.add(
          new Source(
              edited.name(), edited.text().replace("(\"/dev/stdin\"", "(" + SELF + ".inPath()")));
    }
    // Joining strings in the old way needs no classes made anew for each loader.
    Classes classes = Compiler.compile(sources, Compiler.LOCAL, "-XDstringConcat=inline");
    classes.files().remove(SELF);
    return classes;
  }

  /** Takes the folder of classes and the main class. */
  public static void main(String[] args) throws IOException {
    Classes classes = Classes.read(Path.of(args[0]));
    // Without a static field there is nothing for a new loader to reset, and the JIT's work stays.
    ClassLoader kept = classes.haveState() ? null : classes.loader();
    boolean threads =
        classes.files().values().stream()
            .anyMatch(
                file -> new String(file, StandardCharsets.ISO_8859_1).contains("java/lang/Thread"));
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, thrown) -> {
          if (!(thrown instanceof Exit)) Server.trace(thrown).forEach(Server.aside()::println);
        });
    Server.serve(
        (request, result) ->
            run(
                (kept == null ? classes.loader() : kept).loadClass(args[1]),
                threads,
                request,
                result));
  }

  private static void run(Class<?> type, boolean threads, byte[] request, OutputStream result)
      throws Throwable {
    input = request;
    printed = result;
    ending = null;
    PrintStream out = new PrintStream(result, false, UTF_8);
    System.setIn(new ByteArrayInputStream(request));
    System.setOut(out);
    System.setErr(Server.aside());
    Method main = type.getMethod("main", String[].class);
    main.setAccessible(true);
    try {
      Server.timed(
          () -> {
            main.invoke(null, (Object) new String[0]);
            if (threads) awaitThreads();
            return null;
          });
    } catch (InvocationTargetException e) {
      if (ending == null) ending = e;
    } finally {
      finish();
    }
    if (ending != null && !(ending instanceof Exit exit && exit.status == 0)) throw ending;
  }

  /** A process lasts until its last thread that is no daemon has ended, or one calls exit. */
  private static void awaitThreads() throws InterruptedException {
    Thread[] all = new Thread[Thread.activeCount() + 16];
    for (boolean waited = true; waited && ending == null; ) {
      waited = false;
      for (int i = Thread.enumerate(all) - 1; i >= 0; i--) {
        if (all[i] == Thread.currentThread() || all[i].isDaemon()) continue;
        all[i].join(50);
        waited = true;
      }
    }
  }

  /** Ends the output: what the program prints from here on, a real process would not have. */
  private static synchronized void finish() throws IOException {
    if (stdout != null) Files.copy(STDOUT, printed);
    printed.close();
    if (stdout != null) stdout.close();
    if (stdin != null) stdin.close();
    stdout = null;
    stdin = null;
  }

  public static void exit(int status) {
    if (ending == null) ending = new Exit(status);
    try {
      finish();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    throw new Exit(status);
  }

  public static synchronized FileDescriptor in() {
    try {
      if (stdin == null) {
        Files.deleteIfExists(STDIN); // a new file is quicker than a shortened one
        stdin = new FileInputStream(Files.write(STDIN, input).toFile());
      }
      return stdin.getFD();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String inPath() {
    in();
    return STDIN.toString();
  }

  public static synchronized FileDescriptor out() {
    try {
      if (stdout == null) {
        Files.deleteIfExists(STDOUT);
        stdout = new FileOutputStream(STDOUT.toFile());
      }
      return stdout.getFD();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
