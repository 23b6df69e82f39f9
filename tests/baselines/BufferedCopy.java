import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.StringTokenizer;

/** Copies a count's worth of ints by the usual fast means, for the benchmark. */
class BufferedCopy {
  private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
  private static StringTokenizer tokens = new StringTokenizer("");

  private static int nextInt() throws IOException {
    while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(IN.readLine());
    return Integer.parseInt(tokens.nextToken());
  }

  public static void main(String[] args) throws IOException {
    PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    for (int n = nextInt(); n > 0; n--) out.println(nextInt());
    out.flush();
  }
}
