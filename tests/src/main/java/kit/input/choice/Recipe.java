package kit.input.choice;

import kit.base.BadInput;

/** Turns choices into an input. */
public interface Recipe {
  /**
   * Returns the text.
   *
   * @throws Choices.Unfit if these choices give none
   */
  String make(Choices choices, int size);

  /** The error for a recipe that makes no input at all. */
  BadInput noInputError();
}
