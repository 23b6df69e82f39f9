package kit.hunt.repair;

import java.util.List;

/** A kind of change. */
interface ChangeKind {
  /** Of changes that are equally small, those of an earlier kind are shown first. */
  List<ChangeKind> ALL =
      List.of(
          new Operators(),
          new OffByOne(),
          new Arithmetics(),
          new Remainders(),
          new OtherConstants(),
          new OtherVariables(),
          new Opposites(),
          new Swaps(),
          new Jumps(),
          new Moves(),
          new Drops());

  /** Offers the changes of this kind that the site allows. */
  void propose(Site site);
}
