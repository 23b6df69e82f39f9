package kit.hunt;

import java.util.Optional;
import java.util.function.IntPredicate;
import kit.hunt.shrink.Input;

/** Makes up inputs: the same ones, in the same order, for the same seed. */
public interface Generator {
  /**
   * Nothing once there are no more.
   *
   * @param wanted the sizes to make; to pass over one changes no other input
   */
  Optional<Input> next(IntPredicate wanted);

  /** A small input, from which to tell how a file is entered. The hunt loses none by it. */
  String example();

  /** One that starts with small inputs again. */
  default Generator restarted() {
    return this;
  }
}
