import java.util.Arrays;
import java.util.function.Function;

/** A file that gives four characters at a time. It is read once, or once for each query. */
class Reader4 {
  private String text;
  private int given;
  private int taken;

  final Object host(Function<Object[], Object> solution, String file, int n) {
    text = file;
    char[] buffer = new char[n + 4];
    int count = (Integer) solution.apply(new Object[] {buffer, n});
    if (count < 0 || count > n || !file.startsWith(new String(buffer, 0, count), taken)) {
      throw kit.exec.run.child.Objection.wrong("the buffer does not hold the file's next " + count);
    }
    taken += count;
    return count;
  }

  final Object host(Function<Object[], Object> solution, String file, int[] queries) {
    return Arrays.stream(queries).mapToObj(n -> host(solution, file, n)).toArray();
  }

  int read4(char[] buffer) {
    int count = Math.min(4, text.length() - given);
    text.getChars(given, given + count, buffer, 0);
    given += count;
    return count;
  }
}
