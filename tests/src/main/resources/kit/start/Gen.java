import java.util.Random;

class Gen {
  /**
   * One legal input, such as this list of numbers. The size rises from 1 to at most 1000. Take
   * every chance from this Random, so that a failing input can be shrunk.
   */
  static String generate(Random random, int size) {
    int n = 1 + random.nextInt(size);
    StringBuilder input = new StringBuilder(n + "\n");
    for (int i = 0; i < n; i++) {
      input.append(random.nextInt(201) - 100).append(i + 1 < n ? " " : "\n");
    }
    return input.toString();
  }
}
