/** A stretch of time. */
class Interval {
  public int start;
  public int end;

  Interval() {}

  Interval(int start, int end) {
    this.start = start;
    this.end = end;
  }
}
