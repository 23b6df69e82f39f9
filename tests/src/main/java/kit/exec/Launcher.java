package kit.exec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** The main class of a spare JVM. */
final class Launcher {
  /** The exit status for a program that only the real launcher can start. */
  static final int UNFIT = 97;

  private Launcher() {}

  public static void main(String[] args) throws Throwable {
    warmUp();
    String[] order;
    try (InputStream in = new BufferedInputStream(new FileInputStream("/dev/fd/3"))) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      for (int b; (b = in.read()) >= 0; ) bytes.write(b);
      order = bytes.toString(UTF_8).split("\n", 2);
    }
    if (order.length < 2) return; // the kit has ended
    Method main;
    try {
      ClassLoader loader = loader(order[1]);
      Thread.currentThread().setContextClassLoader(loader);
      main = loader.loadClass(order[0]).getMethod("main", String[].class);
      if (!Modifier.isStatic(main.getModifiers())) throw new NoSuchMethodException();
    } catch (NoSuchMethodException e) {
      Runtime.getRuntime().halt(UNFIT);
      return;
    }
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) args);
    } catch (InvocationTargetException e) {
      Throwable thrown = e.getCause();
      thrown.setStackTrace(
          Arrays.stream(thrown.getStackTrace())
              .takeWhile(frame -> !frame.getClassName().startsWith("jdk.internal.reflect"))
              .toArray(StackTraceElement[]::new));
      throw thrown;
    }
  }

  private static ClassLoader loader(String folder) throws IOException {
    return new URLClassLoader(
        new URL[] {new File(folder).toURI().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  /** Loads the parts of the JDK that most programs start with, which is most of their time. */
  private static void warmUp() throws IOException {
    Scanner in =
        new Scanner(
            new BufferedReader(
                new InputStreamReader(
                    new ByteArrayInputStream("1 2 3.5 a b\n".getBytes(UTF_8)), UTF_8)));
    PrintWriter out =
        new PrintWriter(
            new BufferedWriter(new OutputStreamWriter(OutputStream.nullOutputStream(), UTF_8)));
    out.printf(
        "%d %d %.2f %s%n",
        in.nextInt(),
        in.nextLong(),
        in.nextDouble(),
        new StringTokenizer(in.nextLine()).nextToken());
    out.println(IntStream.range(0, 2).boxed().map(String::valueOf).sorted().collect(joining()));
    out.println(loader(".").getResource("none"));
    out.flush();
  }
}
