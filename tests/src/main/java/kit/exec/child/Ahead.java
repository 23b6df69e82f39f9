package kit.exec.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;
import java.util.StringTokenizer;
import java.util.stream.IntStream;

/** What a JVM does that is started before there is a program for it. */
final class Ahead {
  private Ahead() {}

  /** The main class. The kit holds the file locked until it has written that. */
  static String awaitOrder(String file) throws IOException {
    warmUp();
    try (FileChannel order = FileChannel.open(Path.of(file))) {
      order.lock(0, Long.MAX_VALUE, true);
    }
    return Files.readString(Path.of(file));
  }

  /** Loads the parts of the JDK that most programs start with, which is most of their time. */
  private static void warmUp() {
    Scanner in = new Scanner(new ByteArrayInputStream("1 2 3.5 a b\n".getBytes(UTF_8)), UTF_8);
    PrintWriter out = new PrintWriter(OutputStream.nullOutputStream(), true, UTF_8);
    out.printf("%d %d %.2f%n", in.nextInt(), in.nextLong(), in.nextDouble());
    out.println(new StringTokenizer(in.nextLine()).nextToken());
    out.println(IntStream.range(0, 2).boxed().map(String::valueOf).sorted().collect(joining()));
  }
}
