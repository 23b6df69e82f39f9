package kit.exec.run.child;

import kit.exec.compile.Classes;

/** Gives each run in a reused JVM its classes with their static fields as new. */
public final class Loaders {
  private final Classes classes;
  private ClassLoader loader;

  /** Null until it is needed: to find out loads the classes, and a debugger would take those. */
  private Boolean reloads;

  public Loaders(Classes classes) {
    this.classes = classes;
  }

  /** The one of the last run, with whatever that has left behind. */
  public ClassLoader same() {
    if (loader == null) loader = classes.loader();
    return loader;
  }

  /** It is the same one if the classes reset their own fields, or have none. */
  public ClassLoader asNew() {
    if (reloads == null) reloads = !Boolean.getBoolean(Counters.RESETTING) && classes.haveState();
    if (reloads) loader = null;
    Counters.run++;
    return same();
  }
}
