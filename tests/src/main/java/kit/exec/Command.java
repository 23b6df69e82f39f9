package kit.exec;

import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A program with its arguments. No shell ever reads them.
 *
 * @param echo takes all of its stderr as it comes, of which a run then keeps nothing
 */
public record Command(List<String> words, Optional<OutputStream> echo) {
  public static Command of(String... words) {
    return new Command(List.of(words), Optional.empty());
  }

  public Command with(List<?> arguments) {
    Stream<String> more = arguments.stream().map(String::valueOf);
    return new Command(Stream.concat(words.stream(), more).toList(), echo);
  }
}
