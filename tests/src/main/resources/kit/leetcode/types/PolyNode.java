/** A term of a polynomial, linked to the next. */
class PolyNode {
  public int coefficient;
  public int power;
  public PolyNode next;

  PolyNode() {}

  PolyNode(int coefficient, int power) {
    this.coefficient = coefficient;
    this.power = power;
  }

  PolyNode(int coefficient, int power, PolyNode next) {
    this.coefficient = coefficient;
    this.power = power;
    this.next = next;
  }
}
