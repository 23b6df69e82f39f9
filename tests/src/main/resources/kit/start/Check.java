import java.io.File;
import java.util.Scanner;

/** The statement allows several answers, so this decides whether an output is right. */
class Check {
  /**
   * Read the input and your program's output, and return whether that output is right. Read the
   * jury's answer only if you need it, such as for the best score: without it, stress needs no
   * reference.
   */
  static boolean isRight(Scanner input, Scanner output, Scanner answer) {
    // Until you write your own check here, only the jury's own answer gets a verdict.
    while (answer.hasNext() && output.hasNext()) {
      if (!answer.next().equals(output.next())) throw notWritten();
    }
    if (answer.hasNext() || output.hasNext()) throw notWritten();
    return true;
  }

  static RuntimeException notWritten() {
    return new IllegalStateException("the output is another than the answer: fill in isRight");
  }

  public static void main(String[] files) throws Exception {
    Scanner input = new Scanner(new File(files[0]));
    Scanner output = new Scanner(new File(files[1]));
    Scanner answer = new Scanner(new File(files[2]));
    System.exit(isRight(input, output, answer) ? 0 : 1);
  }
}
