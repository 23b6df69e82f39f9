import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/**
 * Times a Solution in a cold JVM. It is compiled beside it, so that no reflection is on the clock.
 * Reads one line of boards and hands; prints "timed", the nanoseconds and the answers.
 */
final class ZumaTimer {
  private ZumaTimer() {}

  public static void main(String[] args) throws Exception {
    String line = new BufferedReader(new InputStreamReader(System.in, "UTF-8")).readLine();
    StringTokenizer tokens = new StringTokenizer(line);
    String[] words = new String[tokens.countTokens()];
    for (int i = 0; i < words.length; i++) words[i] = tokens.nextToken();
    int[] answers = new int[words.length / 2];

    // Reads the class file, but runs none of it: initialisers and constructors are on the clock.
    Solution.class.getDeclaredMethods();
    long start = System.nanoTime();
    for (int i = 0; i < answers.length; i++) {
      answers[i] = new Solution().findMinStep(words[2 * i], words[2 * i + 1]);
    }
    long nanos = System.nanoTime() - start;

    StringBuilder report = new StringBuilder("\ntimed ").append(nanos);
    for (int answer : answers) report.append(' ').append(answer);
    System.out.println(report);
  }
}
