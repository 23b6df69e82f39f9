import java.util.function.Function;

/** A number to guess: -1 says that it is lower than the guess, and 1 that it is higher. */
class GuessGame {
  private int picked;

  final Object host(Function<Object[], Object> solution, int n, int pick) {
    picked = pick;
    return solution.apply(new Object[] {n});
  }

  int guess(int number) {
    return Integer.compare(picked, number);
  }
}
