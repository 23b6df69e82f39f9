package kit.base;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;

/**
 * Whatever keeps the kit from giving a verdict: a wrong call, a broken file, a checker that fails.
 * The message is one line: where, what was found, what is wanted.
 */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(Object where, String cause) {
    super(where + ": " + cause);
  }

  public static BadInput unreadable(Object where, IOException cause) {
    return new BadInput(
        where,
        cause instanceof CharacterCodingException
            ? "found UTF-16 or another encoding, expected UTF-8"
            : "cannot be read (" + cause.getClass().getSimpleName() + ")");
  }

  public static BadInput unwritable(Object where, IOException cause) {
    return new BadInput(where, "cannot be written (" + cause.getClass().getSimpleName() + ")");
  }
}
